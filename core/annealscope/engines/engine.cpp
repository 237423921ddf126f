#include "annealscope/engines/engine.h"

#include "annealscope/basics/vector_state.h"
#include "annealscope/sampling/book/book_engine.h"
#include "annealscope/sampling/fast/fast_engine.h"

#include <stdexcept>

namespace annealscope {
namespace {

struct EngineFunctions {
    decltype(&book::sample) sample;
    decltype(&book::originInAdvance) originInAdvance;
    decltype(&book::replay) replay;
};

EngineFunctions functionsOf(Engine engine)
{
    switch (engine) {
    case Engine::Book: return {book::sample, book::originInAdvance, book::replay};
    case Engine::Fast:
        return {fast::sample, [](const Plan&, int) { return std::optional(ReadOrigin{}); },
                [](const Plan& plan, int read, const ReadOrigin&) { return fast::replay(plan, read); }};
    }
    throw std::invalid_argument("there is no such engine");
}

} // namespace

bool sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options)
{
    checkPlan(plan);
    clearVectorState();
    return functionsOf(engine).sample(plan, sink, options);
}

std::optional<ReadOrigin> originInAdvance(Engine engine, const Plan& plan, int read)
{
    return functionsOf(engine).originInAdvance(plan, read);
}

std::unique_ptr<Chain> replay(Engine engine, const Plan& plan, int read, const ReadOrigin& origin)
{
    checkPlan(plan);
    return functionsOf(engine).replay(plan, read, origin);
}

} // namespace annealscope
