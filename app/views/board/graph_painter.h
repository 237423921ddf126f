#pragma once

#include "views/board/map_painter.h"

namespace annealscope {

/// A graph with a bit at each vertex.
class GraphPainter : public MapPainter {
public:
    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override;
    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& /*scene*/,
                                           QPointF position) const override
    {
        return vertexAt(picture, position);
    }

protected:
    GraphPainter(const Problem& problem, Graph graph);

    /// Nothing for an edge that adds nothing in this state.
    [[nodiscard]] virtual std::optional<QColor> colourOf(const Canvas& canvas, const Graph::Edge& edge) const = 0;
    void draw(const Canvas& canvas) const override;
    void markBit(const Canvas& canvas, int bit, const QColor& colour) const override;

private:
    void drawVertices(const Canvas& canvas, const std::vector<QPointF>& at) const;

    std::vector<Graph::Edge> m_edges;
    double m_heaviest = 0;
};

} // namespace annealscope
