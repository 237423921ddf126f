#include "annealscope/sampling/engine.h"

#include "annealscope/basics/vector_state.h"
#include "annealscope/sampling/book/book_engine.h"
#include "annealscope/sampling/fast/fast_engine.h"

#include <algorithm>
#include <stdexcept>
#include <thread>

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

void checkPlan(const Plan& plan)
{
    const auto misfits = [&](const State& state) { return std::ssize(state) != plan.model->size(); };
    if (!plan.model || (plan.start && misfits(*plan.start))
        || (plan.starts && (std::ssize(*plan.starts) < plan.reads || std::ranges::any_of(*plan.starts, misfits))))
        throw std::invalid_argument("the plan has no model, or a start state of another size");
}

int threadsToUse(int requested)
{
    return requested > 0 ? requested : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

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
