#pragma once

#include "annealscope/kinds/sudoku/board.h"
#include "io/text/source.h"

#include <algorithm>
#include <vector>

// The grammar of one line of a Sudoku file: its cells, without their decoration.

namespace annealscope {

/// A cell as written. What it stands for depends on the puzzle's size and its other symbols.
struct Symbol {
    enum class Kind : std::uint8_t {
        Absent, ///< An empty field, which is an empty cell or a table's margin.
        Dash,   ///< An empty cell, or part of a border.
        Blank,  ///< The value is -1 if it was written so.
        Number,
        Letter, ///< A is 0.
        Foreign ///< The value is its character; 0 for a word.
    };

    Kind kind = Kind::Absent;
    int value = 0;
    int column = 0;

    [[nodiscard]] bool isValue() const { return kind >= Kind::Number; }
};

/// An X marks an empty cell, unless the board is large enough to need it as a digit.
constexpr int letterX = 'X' - 'A';

struct CellRow {
    enum class Kind : std::uint8_t {
        Gap,    ///< Nothing but spaces.
        Border, ///< Or other decoration, which neither adds to a grid nor ends it.
        Words,  ///< A title or a remark.
        Cells
    };

    Kind kind = Kind::Gap;
    int line = 0;
    std::vector<Symbol> symbols{};
    bool hasFields = false; ///< From a table, where an empty field holds its place.
    bool followsGap = false;
    std::vector<std::pair<int, QString>> foreignWords{}; ///< By column, to be quoted in a message.

    [[nodiscard]] int width() const { return static_cast<int>(symbols.size()); }
    [[nodiscard]] bool hasValue() const { return std::ranges::any_of(symbols, &Symbol::isValue); }
};

[[nodiscard]] std::optional<Shape> shapeOfCellCount(qsizetype cells);
[[nodiscard]] bool isComment(QStringView line);
[[nodiscard]] CellRow parseRow(QStringView wholeLine, int line);

/// The first stretch of the line with no separator in it that is at least `least` long, and is
/// made of cells: a puzzle, whatever stands before and after it. Empty if there is none.
[[nodiscard]] QStringView firstRunOfCells(QStringView line, int least);
void appendCharacters(std::vector<Symbol>& symbols, QStringView run, int column);

} // namespace annealscope
