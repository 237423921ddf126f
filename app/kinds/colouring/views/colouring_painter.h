#pragma once

#include "views/board/map_painter.h"

namespace annealscope {

/// Each vertex is its colour, inside a ring of its bits.
class ColouringPainter : public MapPainter {
    Q_DECLARE_TR_FUNCTIONS(ColouringPainter)

public:
    explicit ColouringPainter(const Problem& problem);

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override;
    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override;
    [[nodiscard]] int neighbour(int bit, QPoint step, bool withinCell) const override;
    [[nodiscard]] int vertexOf(int bit) const override { return bit / m_colours; }
    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override;

protected:
    void draw(const Canvas& canvas) const override;
    void markBit(const Canvas& canvas, int bit, const QColor& colour) const override;

private:
    void drawRing(const Canvas& canvas, int vertex, QPointF centre) const;
    void drawVertex(const Canvas& canvas, int vertex, QPointF centre) const;

    int m_colours;
};

} // namespace annealscope
