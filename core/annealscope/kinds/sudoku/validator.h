#pragma once

#include "annealscope/kinds/sudoku/board.h"

// The rules of Sudoku, stated with no reference to the QUBO, so that they can judge its results.

namespace annealscope {

/// Two cells of one row, column or block that hold the same digit; first < second.
struct Clash {
    int first = 0;
    int second = 0;

    bool operator==(const Clash&) const = default;
};

[[nodiscard]] std::vector<Clash> findClashes(const Board& board);

/// True if the board is complete, keeps every given and has no clash.
[[nodiscard]] bool isSolution(const Board& board, const Board& givens);

} // namespace annealscope
