#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// A job for each worker and a worker for each job, at the least total cost. The constraints are the
/// workers', then the jobs'. An answer has each worker's job from 1, or 0 for none or several.
class AssignmentDomain final : public Domain {
public:
    /// By worker, then by job.
    using Costs = std::vector<std::vector<double>>;

    /// Throws std::invalid_argument unless the table is square.
    explicit AssignmentDomain(Costs costs);

    [[nodiscard]] const Costs& costs() const { return m_costs; }
    [[nodiscard]] int size() const { return static_cast<int>(m_costs.size()); }

    [[nodiscard]] std::shared_ptr<const Qubo> makeObjective() const override;
    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_costs == as<AssignmentDomain>(other).m_costs;
    }
    [[nodiscard]] std::string label(int variable) const override;
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] bool accepts(const Answer& answer) const override;
    [[nodiscard]] double worth(const Answer& answer) const override;

private:
    Costs m_costs;
};

} // namespace annealscope
