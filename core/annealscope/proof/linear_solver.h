#pragma once

#include "annealscope/proof/row_solver.h"

namespace annealscope {

/// Linear rows and a linear objective, solved by GLPK's branch and cut.
///
/// GLPK works in floating point. So each answer is checked against the rows again, and nothing is claimed of a model
/// whose numbers span too many digits for its tolerances.
class LinearSolver final : public RowSolver {
public:
    struct Minimum {
        Finding finding{}; ///< With the best values that it has seen.
        bool isOptimal = false;
        std::optional<double> bound{}; ///< No answer costs less.
    };

    explicit LinearSolver(const IntegerModel& model) : m_model(model) {}

    [[nodiscard]] Finding solve(std::span<const int> rows, const std::stop_token& stop) override;
    void exclude(std::span<const int> values) override { m_excluded.emplace_back(values.begin(), values.end()); }

    /// True if not even fractions can keep these rows.
    [[nodiscard]] bool refutesWithFractions(std::span<const int> rows, const std::stop_token& stop) const;
    /// True if the objective is linear, with no soft rows, and its numbers are within what the solver tells apart.
    [[nodiscard]] bool canMinimise() const;
    /// Over all rows. `known` is a feasible answer to start from, or empty.
    [[nodiscard]] Minimum minimise(std::span<const int> known, const std::stop_token& stop) const;

private:
    const IntegerModel& m_model;
    std::vector<std::vector<int>> m_excluded;
};

} // namespace annealscope
