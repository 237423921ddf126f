#pragma once

#include "views/board/laid_out_painter.h"

#include "annealscope/kinds/graph.h"

namespace annealscope {

/// For the colours of a colouring, from 0. None is the colour of what is broken.
[[nodiscard]] QColor colourOfClass(int colour, const Theme& theme);

/// A picture with vertices, which lie in a square at its left.
class MapPainter : public LaidOutPainter {
public:
    /// A larger graph is a tangle, and too slow to draw.
    [[nodiscard]] static bool canDraw(int vertices, std::size_t edges) { return vertices <= 1000 && edges <= 5000; }

    [[nodiscard]] QSizeF proportions() const override { return {1, 1}; }
    [[nodiscard]] int bitsAcross() const override;
    [[nodiscard]] const std::vector<Point>& places() const { return m_places; }
    [[nodiscard]] virtual int vertexOf(int bit) const { return bit; }
    [[nodiscard]] QPointF pixelOf(const QRectF& picture, int vertex) const;
    /// The nearest place that is within the map.
    [[nodiscard]] Point placeAt(const QRectF& picture, QPointF pixel) const;
    [[nodiscard]] std::optional<int> vertexAt(const QRectF& picture, QPointF pixel) const;
    [[nodiscard]] static QRectF mapIn(const QRectF& picture)
    {
        return {picture.topLeft(), QSizeF(1, 1) * picture.height()};
    }
    /// If it is the same map after one edit, so that the other vertices stay where they are.
    void keepFrameOf(const MapPainter& earlier);

protected:
    /// Geographic places have the latitude first.
    MapPainter(const Problem& problem, std::vector<Point> places, bool isGeographic = false);

    [[nodiscard]] double radiusIn(const QRectF& picture) const;
    /// Of all vertices. One that is being dragged is at the mouse.
    [[nodiscard]] std::vector<QPointF> centres(const Canvas& canvas) const;
    /// Sets the painter up for lines, and draws the edge that is being dragged.
    void beginEdges(const Canvas& canvas, std::size_t count) const;

private:
    [[nodiscard]] QPointF upright(Point place) const
    {
        return m_isGeographic ? QPointF(place.y, -place.x) : QPointF(place.x, -place.y);
    }

    std::vector<Point> m_places;
    bool m_isGeographic;
    QRectF m_frame;
};

} // namespace annealscope
