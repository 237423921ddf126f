#include "annealscope/search/lookout.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace annealscope {
namespace {

constexpr std::size_t costsKept = 3;

} // namespace

Lookout::Lookout(const Problem& problem, std::optional<double> goal)
    : m_problem(problem), m_goal(goal), m_energyIsCost(problem.isExact() && !problem.uses(Penalty::Form::Slack))
{
}

double Lookout::bar() const
{
    const bool seeksSolution = !m_problem.domain().hasObjective();
    if (!seeksSolution && (!m_energyIsCost || m_costs.size() < costsKept))
        return INFINITY;
    const double cost = seeksSolution ? 0 : *m_costs.rbegin();
    return cost + 1e-9 * (std::abs(cost) + std::abs(m_problem.sampled().offset()));
}

bool Lookout::seesBetter(fast::PlainBatch& reads)
{
    m_energies.resize(reads.width());
    reads.energies(m_energies);
    const double before = m_costs.empty() ? INFINITY : *m_costs.begin();
    const bool hasObjective = m_problem.domain().hasObjective();
    State state(m_problem.sampledSize());
    for (int lane = 0; lane < reads.current().reads; ++lane) {
        if (m_energies[lane] > bar())
            continue;
        reads.current().unpack(lane, state);
        const std::optional<double> cost = m_problem.domain().hasConstraints()
                                               ? m_problem.domain().costOf(m_problem.fixing().expand(state))
                                               : m_problem.energy(state);
        if (cost)
            m_costs.insert(hasObjective ? *cost : 0);
        if (m_costs.size() > costsKept)
            m_costs.erase(std::prev(m_costs.end()));
    }
    if (!m_costs.empty())
        return *m_costs.begin() < before;
    const double lowest = std::ranges::min(m_energies);
    const bool isLower = !m_lowest || lowest < *m_lowest;
    m_lowest = isLower ? lowest : m_lowest;
    return isLower;
}

double Lookout::merit() const
{
    return m_costs.empty() ? INFINITY
                           : std::accumulate(m_costs.begin(), m_costs.end(), 0.0) / static_cast<double>(m_costs.size());
}

} // namespace annealscope
