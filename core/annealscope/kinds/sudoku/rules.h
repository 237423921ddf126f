#pragma once

#include "annealscope/basics/translatable.h"
#include "annealscope/kinds/sudoku/board.h"

// Sudoku as bits: one for each (row, column, digit), in that order, grouped into exactly-one rules.

namespace annealscope {

enum class Family : std::uint8_t { Cell, Row, Column, Block, Given };

struct NamedFamily {
    const char* name;
    const char* title;
};

/// In the order of Family.
inline constexpr std::array namedFamilies{
    NamedFamily{"cell", translatable("Parameter", "Cell")}, NamedFamily{"row", translatable("Parameter", "Row")},
    NamedFamily{"column", translatable("Parameter", "Column")},
    NamedFamily{"block", translatable("Parameter", "Block")}, NamedFamily{"given", translatable("Parameter", "Given")}};

struct Weights {
    std::array<double, namedFamilies.size()> values{};

    [[nodiscard]] double operator[](Family family) const { return values[static_cast<std::size_t>(family)]; }
};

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

} // namespace annealscope
