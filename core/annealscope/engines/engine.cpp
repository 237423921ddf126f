#include "annealscope/engines/engine.h"

#include "annealscope/basics/vector_state.h"
#include "annealscope/sampling/book/book_engine.h"
#include "annealscope/sampling/fast/fast_engine.h"

namespace annealscope {

bool sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options)
{
    checkPlan(plan);
    clearVectorState();
    return (engine == Engine::Book ? book::sample : fast::sample)(plan, sink, options);
}

std::optional<ReadOrigin> originInAdvance(Engine engine, const Plan& plan, int read)
{
    return engine == Engine::Book ? book::originInAdvance(plan, read) : ReadOrigin();
}

std::unique_ptr<Chain> replay(Engine engine, const Plan& plan, int read, const ReadOrigin& origin)
{
    checkPlan(plan);
    return engine == Engine::Book ? book::replay(plan, read, origin) : fast::replay(plan, read);
}

} // namespace annealscope
