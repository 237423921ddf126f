#pragma once

#include "annealscope/kinds/sudoku/rules.h"

#include <QRectF>

namespace annealscope {

/// Where a board's parts lie in a square picture, with room for row and column numbers at the
/// left and the top. Cells fall on whole pixels.
class SudokuGeometry {
public:
    SudokuGeometry(Shape shape, const QRectF& picture);

    [[nodiscard]] double cellSize() const { return m_cell; }
    [[nodiscard]] double rulerSize() const { return m_ruler; }
    [[nodiscard]] QRectF board() const;
    [[nodiscard]] QRectF cell(int index) const;
    [[nodiscard]] QRectF bit(int index) const;
    /// The cells that the rule speaks of.
    [[nodiscard]] QRectF area(const Rule& rule) const;
    [[nodiscard]] std::optional<int> bitAt(QPointF position) const;

private:
    [[nodiscard]] double padding() const;

    Shape m_shape;
    double m_ruler;
    double m_cell;
    QPointF m_origin;
};

} // namespace annealscope
