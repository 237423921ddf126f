#pragma once

#include "views/board/scene_painter.h"

namespace annealscope {

/// A board whose cells each hold a small heatmap of their candidates.
class SudokuPainter : public ScenePainter {
public:
    explicit SudokuPainter(Shape shape) : m_shape(shape) {}

    [[nodiscard]] QSizeF proportions() const override { return {1, 1}; }
    [[nodiscard]] int bitsAcross() const override { return m_shape.side() * m_shape.blockColumns; }
    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override;
    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override;
    [[nodiscard]] int neighbour(int bit, QPoint step) const override;
    void paint(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene, const Marks& marks,
               const Theme& theme) const override;

private:
    Shape m_shape;
};

} // namespace annealscope
