#pragma once

#include "annealscope/kinds/sudoku/board.h"

// Sudoku as bits: one for each (row, column, digit), in that order, grouped into exactly-one rules.

namespace annealscope {

enum class Family : std::uint8_t { Cell, Row, Column, Block, Given };

inline constexpr std::array families{Family::Cell, Family::Row, Family::Column, Family::Block, Family::Given};

/// One number for each family.
struct PerFamily {
    std::array<double, families.size()> values{};

    [[nodiscard]] double& operator[](Family family) { return values[static_cast<std::size_t>(family)]; }
    [[nodiscard]] double operator[](Family family) const { return values[static_cast<std::size_t>(family)]; }

    bool operator==(const PerFamily&) const = default;
};

using Weights = PerFamily;
inline constexpr Weights unitWeights{{1, 1, 1, 1, 1}};

/// A given is a rule of one member, since (x - 1)^2 = 1 - x.
struct Rule {
    Family family = Family::Cell;
    int unit = 0;  ///< The row, column or block; the cell for Cell and Given.
    int digit = 0; ///< 0 for Cell.

    bool operator==(const Rule&) const = default;
};

[[nodiscard]] constexpr int bitCount(Shape shape)
{
    return shape.cellCount() * shape.side();
}

[[nodiscard]] constexpr int bitOf(Shape shape, int cell, int digit)
{
    return cell * shape.side() + digit - 1;
}

[[nodiscard]] constexpr int cellOfBit(Shape shape, int bit)
{
    return bit / shape.side();
}

[[nodiscard]] constexpr int digitOfBit(Shape shape, int bit)
{
    return bit % shape.side() + 1;
}

/// Every rule of the puzzle, family by family.
[[nodiscard]] std::vector<Rule> allRules(const Board& givens);
[[nodiscard]] std::vector<int> membersOf(Shape shape, const Rule& rule);
/// The bit's cell, row, column and block rules.
[[nodiscard]] std::array<Rule, 4> rulesOfBit(Shape shape, int bit);
/// The other bits that share a rule with this one, in ascending order.
[[nodiscard]] std::vector<int> rivalsOf(Shape shape, int bit);

} // namespace annealscope
