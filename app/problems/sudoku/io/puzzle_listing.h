#pragma once

#include "io/reading/input.h"

#include <QIODevice>

namespace annealscope {

/// Writes the puzzles from `first` to before `last`, as `show` prints them.
void listPuzzles(QIODevice& out, bool asJson, const PuzzleList& puzzles, int first, int last);

} // namespace annealscope
