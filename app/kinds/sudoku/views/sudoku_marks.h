#pragma once

#include "annealscope/kinds/sudoku/sudoku_domain.h"
#include "kinds/sudoku/views/sudoku_geometry.h"
#include "views/board/scene_painter.h"

namespace annealscope {

[[nodiscard]] inline const Board& givensOf(const Problem& problem)
{
    return as<SudokuDomain>(problem.domain()).givens();
}

/// The digit that fills the cell in place of its candidates, or 0: a given that stands as it is
/// fixed, or the one digit that is on, when digits are shown or its average has settled.
[[nodiscard]] int largeDigit(const Scene& scene, int cell);
/// The bit's own square, or its whole cell if it is drawn that large.
[[nodiscard]] QRectF shownRect(const SudokuGeometry& geometry, const Scene& scene, int bit);

/// Draws broken rules, differences, the flip in hand and what the user points at.
void drawSudokuMarks(QPainter& painter, const SudokuGeometry& geometry, const Scene& scene, const Marks& marks,
                     const Theme& theme);

} // namespace annealscope
