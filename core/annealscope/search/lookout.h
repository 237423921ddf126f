#pragma once

#include "annealscope/problem/problem.h"
#include "annealscope/sampling/fast/batch.h"

#include <set>

namespace annealscope {

/// Watches the reads of one attempt for the best moment to stop at. A batch's energies round in their own way, so
/// they only pick the reads that are judged.
class Lookout {
public:
    Lookout(const Problem& problem, std::optional<double> goal);

    /// True if these reads are the best so far: by the best feasible one, or while there is none, the lowest.
    bool seesBetter(fast::PlainBatch& reads);
    [[nodiscard]] bool hasSucceeded() const { return m_goal && !m_costs.empty() && *m_costs.begin() <= *m_goal; }
    /// The mean of the few best costs that it has seen, and infinite if no read was feasible.
    [[nodiscard]] double merit() const;

private:
    /// No read of higher energy can be among the best.
    [[nodiscard]] double bar() const;

    const Problem& m_problem;
    std::optional<double> m_goal;
    bool m_energyIsCost;
    std::set<double> m_costs;
    std::optional<double> m_lowest;
    std::vector<double> m_energies;
};

} // namespace annealscope
