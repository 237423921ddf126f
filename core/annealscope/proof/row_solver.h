#pragma once

#include "annealscope/problem/integer_model.h"

#include <stop_token>

namespace annealscope {

/// What a solver says of some rows.
struct Finding {
    std::optional<bool> isFeasible{}; ///< Nothing if it was stopped, or could not tell.
    std::vector<int> values{};        ///< If they are feasible.
    /// If they are not: some of the rows, which already cannot hold together. They need not be the fewest.
    std::vector<int> core{};
};

/// Decides whether hard rows of a model can hold together. Its model must outlive it.
class RowSolver {
public:
    virtual ~RowSolver() = default;

    /// For these rows, in ascending order, and the bounds that the variables were stated with.
    [[nodiscard]] virtual Finding solve(std::span<const int> rows, const std::stop_token& stop) = 0;
    /// Forbids this one answer from now on. The model's variables must all be bits.
    virtual void exclude(std::span<const int> values) = 0;
};

/// With CaDiCaL. Null unless each hard row is over bits, and says that at least one, at most one or exactly one of some
/// literals is true.
[[nodiscard]] std::unique_ptr<RowSolver> makeClauseSolver(const IntegerModel& model);

} // namespace annealscope
