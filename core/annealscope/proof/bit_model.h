#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// A problem as bits, a cost and rows, with no penalties. Unlike its Domain, it can be given further bits and rows.
struct BitModel {
    std::shared_ptr<const Qubo> objective{}; ///< To be minimised. It is never null, and has a place for each bit.
    std::vector<Constraint> rows{};          ///< The domain's come first, in their order, but for its ties.
    std::vector<BitProduct> products{};
    double rounding = 0; ///< Costs that are this close count as equal.
    /// Costs are so many times the domain's. That makes decimals whole, so that ties are exact.
    double scale = 1;

    [[nodiscard]] static BitModel of(const Domain& domain);

    [[nodiscard]] int size() const { return objective->size(); }
    /// With so many more bits, which cost nothing.
    void grow(int bits);
    /// Sets each product to what its factors make it.
    void complete(State& state) const;
    /// The first hard row that the state breaks.
    [[nodiscard]] std::optional<int> brokenRow(StateView state) const;
    /// With the soft rows, and without the objective's constant. Nothing if it breaks a hard row.
    [[nodiscard]] std::optional<double> costOf(StateView state) const;
    /// The domain's own, with its constant, for a feasible state.
    [[nodiscard]] double energyOf(StateView state) const;
    /// The bits that are no products, and that the rows leave open. `settled` gets the values of the others.
    [[nodiscard]] std::vector<int> openBits(State& settled) const;
};

/// The row which says that the variable has a value in this range.
[[nodiscard]] Constraint rowOf(const NamedVariable& variable, double least, double most);

} // namespace annealscope
