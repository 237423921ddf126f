#pragma once

#include "annealscope/problem/integer_model.h"

namespace annealscope::constrained {

/// A square of bits whose only rows say that each item has exactly one place, and each place exactly one item. Its
/// moves lead from one permutation to another, so those rows always hold.
struct Permutation {
    int size = 0;
    std::vector<int> variables{}; ///< By place, then by item.

    /// Filled if the objective only adds up what each item costs after the one before it, by the earlier item and then
    /// the later. A run of places can then be reversed or shifted at the cost of a few look-ups. The item numbered
    /// `size` stands before the first place and after the last, unless the places form a ring.
    std::vector<double> links{};
    /// With links: for each item, the `nearCount` others that cost the least after it, from the cheapest on.
    std::vector<int> nearest{};
    int nearCount = 0;
    bool isRing = false;
    bool isSymmetric = false;

    [[nodiscard]] int variable(int place, int item) const { return variables[place * size + item]; }
    [[nodiscard]] double link(int earlier, int later) const { return links[earlier * (size + 1) + later]; }
};

/// `rows` are the model's, with only the terms of the variables that can move between `least` and `most`.
[[nodiscard]] std::vector<Permutation> findPermutations(const IntegerModel& model,
                                                        std::span<const IntegerModel::Row> rows,
                                                        std::span<const int> least, std::span<const int> most);

} // namespace annealscope::constrained
