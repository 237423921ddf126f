#pragma once

#include "annealscope/kinds/sudoku/board.h"

#include <QString>

namespace annealscope::fixtures {

/// The path of a file in fixtures/.
QString path(const QString& fileName);

Board standard();
Board unsat();
Board multiple();
/// The standard puzzle's solution, as the chapter prints it.
Board standardSolution();

} // namespace annealscope::fixtures
