#include "kinds/sudoku/io/board_list.h"

#include "annealscope/kinds/sudoku/text.h"

namespace annealscope {

void BoardList::append(const Board& board, int line)
{
    m_entries.push_back({m_cells.size(), line, board.shape()});
    m_cells.insert(m_cells.end(), board.cells().begin(), board.cells().end());
}

Board BoardList::board(int index) const
{
    const Entry& entry = m_entries.at(index);
    const std::uint8_t* first = m_cells.data() + entry.start;
    return {entry.shape, {first, first + entry.shape.cellCount()}};
}

PuzzleList::Summary BoardList::summaryOf(int index) const
{
    const Board puzzle = board(index);
    return {QStringLiteral("%1×%1").arg(puzzle.shape().side()), puzzle.filledCount()};
}

std::string BoardList::listing(int index, bool asJson) const
{
    return listingOf(board(index), asJson);
}

std::string listingOf(const Board& board, bool asJson)
{
    if (!asJson)
        return toRows(board);
    const Shape shape = board.shape();
    std::string text = R"({"size":)" + std::to_string(shape.side()) + R"(,"box":[)" + std::to_string(shape.blockRows)
                       + ',' + std::to_string(shape.blockColumns) + R"(],"cells":[)";
    for (const std::uint8_t digit : board.cells())
        text.append(std::to_string(digit)).push_back(',');
    text.back() = ']';
    return text + '}';
}

} // namespace annealscope
