#include "annealscope/kinds/sudoku/text.h"

#include <algorithm>
#include <stdexcept>

namespace annealscope {
namespace {

constexpr std::string_view symbols = ".123456789ABCDEFGHIJKLMNOP";

} // namespace

std::string toRows(const Board& board)
{
    const int side = board.shape().side();
    std::string text;
    for (int cell = 0; cell < board.shape().cellCount(); ++cell) {
        if (side > 9 && board.digit(cell) < 10)
            text += ' ';
        text += std::to_string(board.digit(cell));
        if (board.shape().columnOf(cell) == side - 1)
            text += '\n';
        else if (side > 9)
            text += ' ';
    }
    return text;
}

std::string toLine(const Board& board)
{
    std::string line;
    for (const std::uint8_t digit : board.cells())
        line += symbols[digit];
    return line;
}

Board boardFromLine(std::string_view line)
{
    const auto* shape = std::ranges::find(knownShapes, std::ssize(line), &Shape::cellCount);
    if (shape == knownShapes.end())
        throw std::invalid_argument("no board has " + std::to_string(line.size()) + " cells");
    Board board(*shape);
    for (int cell = 0; cell < shape->cellCount(); ++cell)
        board.setDigit(cell, line[cell] == '0' ? 0 : static_cast<int>(symbols.find(line[cell])));
    return board;
}

} // namespace annealscope
