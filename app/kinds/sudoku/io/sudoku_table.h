#pragma once

#include "kinds/sudoku/io/sudoku_row.h"

namespace annealscope {

/// Leaves only the cells of consecutive rows: takes away borders of dashes, headings of rows and
/// columns, and a spreadsheet's margins. Throws FileError if the grid could lie in several places.
void trimToCells(std::vector<CellRow>& rows);

/// The width that most of the rows have.
[[nodiscard]] int commonWidth(const std::vector<CellRow>& rows);

} // namespace annealscope
