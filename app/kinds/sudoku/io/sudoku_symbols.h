#pragma once

#include "annealscope/kinds/sudoku/board.h"
#include "kinds/sudoku/io/sudoku_row.h"

#include <span>

namespace annealscope {

struct Spelling {
    bool countsFromZero = false; ///< As in 0-F.
    bool hasCandidates = false;
};

/// The board that the rows spell, with the alphabet found from the symbols in use. Notes in
/// `spelling` what the user should be told. Throws FileError at a symbol that does not belong.
[[nodiscard]] Board boardOf(Shape shape, std::span<const CellRow> rows, Spelling& spelling);

} // namespace annealscope
