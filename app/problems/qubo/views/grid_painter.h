#pragma once

#include "problems/qubo/views/label_grid.h"
#include "views/board/scene_painter.h"

namespace annealscope {

/// The bits of any QUBO, placed by their labels.
class GridPainter : public ScenePainter {
public:
    explicit GridPainter(const Problem& problem);

    [[nodiscard]] QSizeF proportions() const override;
    [[nodiscard]] int bitsAcross() const override { return std::max(m_grid.size.width(), m_grid.size.height()); }
    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override;
    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override;
    [[nodiscard]] bool suits(const Problem& problem) const override { return problem.subject() == m_subject; }
    [[nodiscard]] int neighbour(int bit, QPoint step, bool withinCell) const override;
    void paint(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene, const Marks& marks,
               const Theme& theme) const override;

private:
    /// In squares: the room for the indices at the left and the top.
    [[nodiscard]] double ruler() const;
    [[nodiscard]] double squareSize(const QRectF& picture) const { return picture.width() / proportions().width(); }
    [[nodiscard]] QRectF square(const QRectF& picture, QPoint place) const;
    [[nodiscard]] std::optional<int> occupant(QPoint place) const;
    void drawSquares(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene,
                     const Theme& theme) const;
    void drawRulers(QPainter& painter, const QRectF& picture, const Theme& theme) const;

    Subject m_subject;
    LabelGrid m_grid;
    std::vector<int> m_occupants; ///< Row by row; -1 where there is no bit.
};

} // namespace annealscope
