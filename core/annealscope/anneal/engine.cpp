#include "annealscope/anneal/engine.h"

#include "annealscope/anneal/book/book_engine.h"
#include "annealscope/anneal/fast/fast_engine.h"

#include <thread>

namespace annealscope {

int threadsToUse(int requested)
{
    return requested > 0 ? requested : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

bool sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options)
{
    return engine == Engine::Fast ? fast::sample(plan, sink, options) : book::sample(plan, sink, options);
}

std::optional<ReadOrigin> originInAdvance(Engine engine, const Plan& plan, int read)
{
    if (engine == Engine::Fast)
        return ReadOrigin{};
    return read == 0 ? std::optional(book::firstOrigin(plan.seed)) : std::nullopt;
}

std::unique_ptr<Chain> replay(Engine engine, const Plan& plan, int read, const ReadOrigin& origin)
{
    return engine == Engine::Fast ? fast::replay(plan, read) : book::replay(plan, read, origin);
}

} // namespace annealscope
