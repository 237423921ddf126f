#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// A problem as whole numbers, an objective and rows, with no penalties and no slack bits. It is what the constrained
/// method searches and what the exact check decides.
///
/// Each variable counts from 0, and stands for consecutive bits of the domain, which have the placeValues() of its
/// range.
struct IntegerModel {
    struct Variable : Domain::Integer {
        int firstBit = 0;
    };

    /// least <= the sum of the terms <= most, in units. Either end may be infinite.
    struct Row {
        std::vector<Coupling> terms{};
        double least = 0;
        double most = 0;
        double unit = 1;
        /// True if the coefficients and the ends are whole numbers, so that sums are exact. Otherwise the ends include
        /// the constraint's allowance.
        bool isWhole = true;
        /// For a soft row: what the square of its violation, in units, adds to the cost.
        std::optional<double> softWeight{};

        [[nodiscard]] double sum(std::span<const int> values) const;
        [[nodiscard]] double violation(double sum) const { return std::max({least - sum, sum - most, 0.0}); }
    };

    std::vector<Variable> variables{};
    std::vector<Row> rows{}; ///< One for each constraint of the domain, unless those were only guessed.
    /// The objective is this model's terms, with integers in the place of bits, plus the squares. It is never null.
    std::shared_ptr<const Qubo> objective{};
    std::vector<double> squares{}; ///< For each variable, the coefficient of its square. For a bit it is 0.

    /// `objective` is the domain's, or null if it has none.
    [[nodiscard]] static IntegerModel of(const Domain& domain, std::shared_ptr<const Qubo> objective);

    [[nodiscard]] int size() const { return static_cast<int>(variables.size()); }
    /// The objective with the soft rows, as it is minimised, and without its constant.
    [[nodiscard]] double cost(std::span<const int> values) const;
    [[nodiscard]] State bitsOf(std::span<const int> values) const;
    /// Any bits after the domain's own are passed over.
    [[nodiscard]] std::vector<int> valuesOf(StateView bits) const;
};

} // namespace annealscope
