#include "kinds/sudoku/views/sudoku_geometry.h"

#include <algorithm>
#include <cmath>

namespace annealscope {
namespace {

constexpr double minWidthWithRulers = 230;

} // namespace

SudokuGeometry::SudokuGeometry(Shape shape, const QRectF& picture)
    : m_shape(shape),
      m_ruler(picture.width() < minWidthWithRulers ? 0 : std::round(std::clamp(picture.width() / 30, 12.0, 30.0))),
      m_cell(std::max(1.0, std::floor((picture.width() - m_ruler - 4) / shape.side())))
{
    const double inset = m_ruler + (picture.width() - m_ruler - m_cell * shape.side()) / 2;
    m_origin = (picture.topLeft() + QPointF(inset, inset)).toPoint();
}

double SudokuGeometry::padding() const
{
    return m_cell < 20 ? 0 : std::round(m_cell / 22);
}

QRectF SudokuGeometry::board() const
{
    return {m_origin, QSizeF(m_cell, m_cell) * m_shape.side()};
}

QRectF SudokuGeometry::cell(int index) const
{
    return {m_origin + QPointF(m_shape.columnOf(index), m_shape.rowOf(index)) * m_cell, QSizeF(m_cell, m_cell)};
}

QRectF SudokuGeometry::bit(int index) const
{
    // The first pixel of a cell is its grid line.
    const QPointF corner = cell(cellOfBit(m_shape, index)).topLeft() + QPointF(1, 1) * (padding() + 1);
    const double room = m_cell - 2 * padding();
    const double seam = room >= 5 * m_shape.blockColumns ? 1 : 0;
    const auto edge = [&](int place, int places) { return std::round(room * place / places); };
    const int place = digitOfBit(m_shape, index) - 1;
    const int across = place % m_shape.blockColumns;
    const int down = place / m_shape.blockColumns;
    return {corner + QPointF(edge(across, m_shape.blockColumns), edge(down, m_shape.blockRows)),
            corner + QPointF(edge(across + 1, m_shape.blockColumns) - seam, edge(down + 1, m_shape.blockRows) - seam)};
}

QRectF SudokuGeometry::area(const Rule& rule) const
{
    const std::vector<int> members = membersOf(m_shape, rule);
    return cell(cellOfBit(m_shape, members.front())) | cell(cellOfBit(m_shape, members.back()));
}

std::optional<int> SudokuGeometry::bitAt(QPointF position) const
{
    const QPointF place = (position - m_origin) / m_cell;
    if (std::min(place.x(), place.y()) < 0 || std::max(place.x(), place.y()) >= m_shape.side())
        return std::nullopt;
    const int across = static_cast<int>(place.x() * m_shape.blockColumns);
    const int down = static_cast<int>(place.y() * m_shape.blockRows);
    return bitOf(m_shape, m_shape.cellAt(down / m_shape.blockRows, across / m_shape.blockColumns),
                 down % m_shape.blockRows * m_shape.blockColumns + across % m_shape.blockColumns + 1);
}

} // namespace annealscope
