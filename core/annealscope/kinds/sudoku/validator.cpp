#include "annealscope/kinds/sudoku/validator.h"

namespace annealscope {

std::vector<Clash> findClashes(const Board& board)
{
    const Shape shape = board.shape();
    std::vector<Clash> clashes;
    for (int first = 0; first < shape.cellCount(); ++first) {
        if (board.digit(first) == 0)
            continue;
        for (int second = first + 1; second < shape.cellCount(); ++second) {
            if (board.digit(first) == board.digit(second)
                && (shape.rowOf(first) == shape.rowOf(second) || shape.columnOf(first) == shape.columnOf(second)
                    || shape.blockOf(first) == shape.blockOf(second)))
                clashes.push_back({first, second});
        }
    }
    return clashes;
}

bool isSolution(const Board& board, const Board& givens)
{
    if (board.shape() != givens.shape())
        return false;
    for (int cell = 0; cell < board.shape().cellCount(); ++cell) {
        if (board.digit(cell) == 0 || (givens.digit(cell) != 0 && givens.digit(cell) != board.digit(cell)))
            return false;
    }
    return findClashes(board).empty();
}

} // namespace annealscope
