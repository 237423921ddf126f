#pragma once

// This header and run/run.h are all that the installed library offers. The core behind them may change freely.

#include <string>
#include <string_view>

namespace annealscope::front {

/// A Sudoku of side 4, 6, 9, 12, 16 or 25, with some or all of its cells filled in.
struct Board {
    std::string line; ///< As toLine() gives it.

    auto operator<=>(const Board&) const = default;
};

/// One symbol for each cell, row by row: 1-9, then A-P, and `.` or 0 for empty. Throws std::invalid_argument for
/// anything else.
[[nodiscard]] Board boardFromLine(std::string_view line);

[[nodiscard]] inline std::string toLine(const Board& board)
{
    return board.line;
}

} // namespace annealscope::front

namespace annealscope {
using namespace front;
} // namespace annealscope
