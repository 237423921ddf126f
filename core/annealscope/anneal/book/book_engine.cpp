#include "annealscope/anneal/book/book_engine.h"

#include "annealscope/anneal/book/rule_chain.h"

#include <random>

namespace annealscope::book {
namespace {

State startState(const Plan& plan, std::mt19937& starts)
{
    if (plan.start)
        return *plan.start;
    State state(plan.model->size());
    std::ranges::generate(state, [&] { return starts() & 1U; });
    return state;
}

std::unique_ptr<BookChain> makeChain(const std::shared_ptr<const RuleLayout>& rules, const Plan& plan, State start,
                                     const ReadOrigin& origin)
{
    if (rules)
        return std::make_unique<RuleChain>(rules, plan, std::move(start), origin);
    return std::make_unique<FieldChain>(plan, std::move(start), origin);
}

} // namespace

ReadOrigin firstOrigin(std::uint32_t seed)
{
    return {seed != 0 ? seed : ~std::uint64_t{0}, 0};
}

bool sample(const Plan& plan, const ReadSink& sink, const SampleOptions& options)
{
    const auto rules = ruleLayoutOf(plan.model);
    SweepStatistics* const statistics = options.statistics;
    std::mt19937 starts(plan.seed);
    ReadOrigin origin = firstOrigin(plan.seed);
    for (int read = 0; read < plan.reads; ++read) {
        const auto chain = makeChain(rules, plan, startState(plan, starts), origin);
        const double startEnergy = statistics ? plan.model->energy(chain->state()) : 0;
        for (int sweep = 0; sweep <= std::ssize(plan.betas); ++sweep) {
            if (options.stop.stop_requested())
                return false;
            const int flips = sweep > 0 ? chain->sweep(plan.betas[sweep - 1], nullptr) : 0;
            if (statistics && statistics->keeps(sweep))
                statistics->add(statistics->rowOfSweep(sweep), chain->state(), startEnergy + chain->energyChange(),
                                flips);
        }
        if (statistics)
            statistics->addReads(1);
        sink(chain->state(), origin);
        origin = chain->stream();
    }
    return true;
}

std::unique_ptr<Chain> replay(const Plan& plan, int read, const ReadOrigin& origin)
{
    std::mt19937 starts(plan.seed);
    if (!plan.start)
        starts.discard(static_cast<unsigned long long>(read) * plan.model->size());
    return makeChain(ruleLayoutOf(plan.model), plan, startState(plan, starts), origin);
}

} // namespace annealscope::book
