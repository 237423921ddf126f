#pragma once

#include "annealscope/methods/constrained/permutation.h"

namespace annealscope::constrained {

/// An IntegerModel laid out for the search. All reads share one, and none changes it.
struct Layout {
    /// A variable's term in a row. The entries of one variable stand together, as its column.
    struct Entry {
        int row = 0;
        int variable = 0;
        double coefficient = 0;
    };

    /// A row that some state within the bounds can break. The variables that cannot move are counted into its ends.
    struct Row {
        int constraint = 0;
        double least = 0;
        double most = 0;
        double softWeight = 0; ///< 0 for a hard row.
        double scale = 1;      ///< The mean size of its coefficients, in which its violation is measured.
        // Its places in `members`: first those of the variables with two values, then those of the wider integers.
        int first = 0;
        int firstWide = 0;
        int end = 0;
    };

    /// Each variable stays from `lowest` to `highest`.
    Layout(IntegerModel source, std::vector<int> lowest, std::vector<int> highest);

    [[nodiscard]] std::span<const Entry> column(int variable) const
    {
        return {entries.data() + columnStarts[variable], entries.data() + columnStarts[variable + 1]};
    }
    /// The objective's coefficient of the product of two different variables.
    [[nodiscard]] double pair(int first, int second) const
    {
        return table.empty() ? model.objective->quadratic(first, second)
                             : table[static_cast<std::size_t>(first) * least.size() + second];
    }

    IntegerModel model;
    std::vector<int> least;
    std::vector<int> most;
    std::vector<Row> rows;
    std::vector<Entry> entries;
    std::vector<int> columnStarts;
    std::vector<int> members; ///< Places in `entries`, row by row.
    /// Their rows always hold, and so are not among `rows`.
    std::vector<Permutation> permutations;
    std::vector<int> permutationOf; ///< For each variable, or -1.
    std::vector<int> movable;
    bool hasPairs = false;
    /// All coefficients of pairs as a square table, if the model is small enough. Otherwise it is empty.
    std::vector<double> table;
    /// True if adding a line of the table is quicker than going through a variable's pairs.
    bool isDense = false;
    /// What a step typically changes the objective by. It is 0 if no step can change it.
    double costScale = 0;
};

} // namespace annealscope::constrained
