#include "annealscope/encoding/penalties.h"

namespace annealscope {

int bitsOnIn(Shape shape, const Rule& rule, StateView state)
{
    int count = 0;
    for (const int member : membersOf(shape, rule))
        count += state[member];
    return count;
}

std::vector<BrokenRule> brokenRules(const Board& givens, const Weights& weights, StateView state)
{
    std::vector<BrokenRule> broken;
    for (const Rule& rule : allRules(givens)) {
        if (const int on = bitsOnIn(givens.shape(), rule, state); on != 1)
            broken.push_back({rule, on, weights[rule.family] * (on - 1) * (on - 1)});
    }
    return broken;
}

PerFamily costByFamily(std::span<const BrokenRule> broken)
{
    PerFamily costs;
    for (const BrokenRule& entry : broken)
        costs[entry.rule.family] += entry.cost;
    return costs;
}

} // namespace annealscope
