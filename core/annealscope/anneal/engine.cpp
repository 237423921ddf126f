#include "annealscope/anneal/engine.h"

#include "annealscope/anneal/book_engine.h"

namespace annealscope {

bool sample(Engine /*engine*/, const Plan& plan, const ReadSink& sink, const SampleOptions& options)
{
    return book::sample(plan, sink, options);
}

std::optional<ReadOrigin> originInAdvance(Engine /*engine*/, const Plan& plan, int read)
{
    return read == 0 ? std::optional(book::firstOrigin(plan.seed)) : std::nullopt;
}

std::unique_ptr<Chain> replay(Engine /*engine*/, const Plan& plan, int read, const ReadOrigin& origin)
{
    return book::replay(plan, read, origin);
}

} // namespace annealscope
