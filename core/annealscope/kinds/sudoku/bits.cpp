#include "annealscope/kinds/sudoku/bits.h"

#include <algorithm>

namespace annealscope {

std::optional<int> settlingGiven(const Board& givens, const Weights& weights, int bit)
{
    if (weights[Family::Given] == 0)
        return std::nullopt;
    const Shape shape = givens.shape();
    const auto isGiven = [&](int member) {
        return givens.digit(cellOfBit(shape, member)) == digitOfBit(shape, member);
    };
    if (isGiven(bit))
        return cellOfBit(shape, bit);
    for (const Rule& rule : rulesOfBit(shape, bit)) {
        if (weights[rule.family] == 0)
            continue;
        const std::vector<int> members = membersOf(shape, rule);
        if (const auto given = std::ranges::find_if(members, isGiven); given != members.end())
            return cellOfBit(shape, *given);
    }
    return std::nullopt;
}

Fixing fixGivens(const Board& givens, const Weights& weights)
{
    const State givenBits = toState(givens);
    std::vector<std::optional<bool>> values(givenBits.size());
    for (int bit = 0; weights[Family::Given] != 0 && bit < std::ssize(values); ++bit) {
        if (!givenBits[bit])
            continue;
        values[bit] = true;
        for (const Rule& rule : rulesOfBit(givens.shape(), bit)) {
            for (const int member : weights[rule.family] != 0 ? membersOf(givens.shape(), rule) : std::vector<int>())
                values[member] = givenBits[member] != 0;
        }
    }
    return Fixing(values);
}

State toState(const Board& board)
{
    State state(bitCount(board.shape()));
    for (int cell = 0; cell < board.shape().cellCount(); ++cell) {
        if (board.digit(cell) != 0)
            state[bitOf(board.shape(), cell, board.digit(cell))] = 1;
    }
    return state;
}

Board decode(Shape shape, StateView state)
{
    Board board(shape);
    for (int cell = 0; cell < shape.cellCount(); ++cell) {
        const StateView bits = state.subspan(bitOf(shape, cell, 1), shape.side());
        if (std::ranges::count(bits, 1) == 1)
            board.setDigit(cell, static_cast<int>(std::ranges::find(bits, 1) - bits.begin()) + 1);
    }
    return board;
}

} // namespace annealscope
