#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace annealscope {

/// A board's geometry. Rows, columns, blocks and cells count from 0, row by row.
struct Shape {
    int blockRows = 3;
    int blockColumns = 3;

    [[nodiscard]] constexpr int side() const { return blockRows * blockColumns; }
    [[nodiscard]] constexpr int cellCount() const { return side() * side(); }
    [[nodiscard]] constexpr int cellAt(int row, int column) const { return row * side() + column; }
    [[nodiscard]] constexpr int rowOf(int cell) const { return cell / side(); }
    [[nodiscard]] constexpr int columnOf(int cell) const { return cell % side(); }
    [[nodiscard]] constexpr int blockOf(int cell) const
    {
        return rowOf(cell) / blockRows * blockRows + columnOf(cell) / blockColumns;
    }
    [[nodiscard]] constexpr int cellInBlock(int block, int place) const
    {
        return cellAt(block / blockRows * blockRows + place / blockColumns,
                      block % blockRows * blockColumns + place % blockColumns);
    }

    auto operator<=>(const Shape&) const = default;
};

inline constexpr std::array<Shape, 6> knownShapes{{{2, 2}, {2, 3}, {3, 3}, {3, 4}, {4, 4}, {5, 5}}};

[[nodiscard]] std::optional<Shape> shapeOfSide(int side);

/// Digits from 1 to the side; 0 is an empty cell.
class Board {
public:
    Board() : Board(Shape{}) {}
    explicit Board(Shape shape) : m_shape(shape), m_cells(shape.cellCount()) {}
    /// Throws std::invalid_argument if the cells do not fit the shape.
    Board(Shape shape, std::vector<std::uint8_t> cells);

    [[nodiscard]] Shape shape() const { return m_shape; }
    [[nodiscard]] const std::vector<std::uint8_t>& cells() const { return m_cells; }
    [[nodiscard]] int digit(int cell) const { return m_cells[cell]; }
    [[nodiscard]] int filledCount() const;
    void setDigit(int cell, int digit);

    auto operator<=>(const Board&) const = default;

private:
    Shape m_shape;
    std::vector<std::uint8_t> m_cells;
};

} // namespace annealscope
