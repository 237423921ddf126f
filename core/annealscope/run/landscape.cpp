#include "annealscope/run/landscape.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <set>

namespace annealscope {
namespace {

/// The energies on a path from one state to the other that always takes the cheapest flip among the bits that still
/// differ. Empty after a stop.
std::vector<double> greedyPath(const Problem& problem, StateView from, StateView to, const std::stop_token& stop,
                               std::size_t mostFlips = SIZE_MAX)
{
    const Qubo& model = problem.full();
    assert(std::ssize(from) == model.size() && to.size() == from.size());
    State state(from.begin(), from.end());
    std::vector<double> costs(state.size());
    std::set<std::pair<double, int>> left;
    for (int bit = 0; bit < model.size(); ++bit) {
        if (from[bit] != to[bit])
            left.emplace(costs[bit] = model.flipCost(state, bit), bit);
    }
    std::vector<double> energies{problem.fullEnergy(from)};
    while (!left.empty() && energies.size() <= mostFlips) {
        if (stop.stop_requested())
            return {};
        const auto [cost, bit] = left.extract(left.begin()).value();
        energies.push_back(energies.back() + cost);
        state[bit] = to[bit];
        for (const auto& [other, coefficient] : model.neighbours(bit)) {
            if (left.erase({costs[other], other}) > 0)
                left.emplace(costs[other] += state[other] == state[bit] ? -coefficient : coefficient, other);
        }
    }
    energies.back() = problem.fullEnergy(state); // free of the sum's rounding
    return energies;
}

} // namespace

int distanceBetween(StateView first, StateView second)
{
    assert(first.size() == second.size());
    return std::inner_product(first.begin(), first.end(), second.begin(), 0, std::plus(), std::not_equal_to());
}

std::vector<double> flipPath(const Problem& problem, StateView from, StateView to, const std::stop_token& stop)
{
    std::vector<double> forth = greedyPath(problem, from, to, stop);
    std::vector<double> back = greedyPath(problem, to, from, stop); // NOLINT(readability-suspicious-call-argument)
    if (forth.empty() || back.empty())
        return {};
    std::ranges::reverse(back);
    return std::ranges::max(back) < std::ranges::max(forth) ? back : forth;
}

std::vector<double> pathAway(const Problem& problem, StateView from, StateView reference, int flips)
{
    State opposite(reference.begin(), reference.end());
    for (const int bit : problem.fixing().freeVariables())
        opposite[bit] ^= 1U;
    std::vector<double> energies = greedyPath(problem, from, opposite, {}, flips);
    energies.erase(energies.begin());
    return energies;
}

} // namespace annealscope
