#pragma once

#include "annealscope/kinds/sudoku/board.h"

#include <string>
#include <string_view>

namespace annealscope {

/// A row a line, with 0 for empty. Past side 9 the numbers are parted by spaces.
[[nodiscard]] std::string toRows(const Board& board);

/// One symbol a cell on one line: 1-9, then A-P, and `.` for empty.
[[nodiscard]] std::string toLine(const Board& board);

/// The inverse of toLine, which also takes 0 for empty. Throws std::invalid_argument for anything
/// else: files as people write them are the application's business.
[[nodiscard]] Board boardFromLine(std::string_view line);

} // namespace annealscope
