#include "annealscope/kinds/sudoku/board.h"

#include <algorithm>
#include <stdexcept>

namespace annealscope {

std::optional<Shape> shapeOfSide(int side)
{
    const auto* found = std::ranges::find(knownShapes, side, &Shape::side);
    return found != knownShapes.end() ? std::optional(*found) : std::nullopt;
}

Board::Board(Shape shape, std::vector<std::uint8_t> cells) : m_shape(shape), m_cells(std::move(cells))
{
    if (std::ssize(m_cells) != shape.cellCount() || m_cells.empty() || std::ranges::max(m_cells) > shape.side())
        throw std::invalid_argument("the cells do not fit the board's shape");
}

int Board::filledCount() const
{
    return m_shape.cellCount() - static_cast<int>(std::ranges::count(m_cells, 0));
}

void Board::setDigit(int cell, int digit)
{
    if (digit < 0 || digit > m_shape.side())
        throw std::invalid_argument("the digit does not fit the board's shape");
    m_cells.at(cell) = static_cast<std::uint8_t>(digit);
}

} // namespace annealscope
