#pragma once

#include "annealscope/methods/constrained/mover.h"
#include "annealscope/qubo/fixing.h"
#include "annealscope/sampling/chain.h"

namespace annealscope::constrained {

/// Tells a read's moves in the problem's own bits and constraints, for the inspector. It keeps sums of its own, as the
/// search has none for the rows that its moves cannot break as a whole.
class Narrator {
public:
    Narrator(const IntegerModel& model, const Fixing& fixing, std::vector<int> values);

    /// It must hear of every move, in order.
    [[nodiscard]] Proposal tell(std::span<const Step> steps, const Verdict& verdict, double beta);

private:
    Link take(Step step);

    const IntegerModel& m_model;
    const Fixing& m_fixing;
    std::vector<int> m_values;
    std::vector<double> m_sums;
    std::vector<std::vector<Coupling>> m_rowsOf;
};

} // namespace annealscope::constrained
