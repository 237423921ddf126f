#include "views/board/graph_painter.h"

#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/board/graph_layout.h"
#include "views/kit/fills.h"

#include <QPainter>

namespace annealscope {

GraphPainter::GraphPainter(const Problem& problem, Graph graph)
    : MapPainter(problem, placesOf(graph)), m_edges(std::move(graph.edges))
{
    for (const Graph::Edge& edge : m_edges)
        m_heaviest = std::max(m_heaviest, std::abs(edge.weight));
}

QRectF GraphPainter::bitRect(const QRectF& picture, int bit) const
{
    const QPointF half = QPointF(1, 1) * radiusIn(picture);
    return {pixelOf(picture, bit) - half, pixelOf(picture, bit) + half};
}

void GraphPainter::markBit(const Canvas& canvas, int bit, const QColor& colour) const
{
    const double radius = radiusIn(canvas.picture);
    disc(canvas.painter, pixelOf(canvas.picture, bit), radius + 1, {},
         QPen(colour, std::clamp(radius / 4, 1.0, 3 * canvas.theme.scale)));
}

void GraphPainter::draw(const Canvas& canvas) const
{
    constexpr std::size_t mostInFull = 60;
    const std::vector<QPointF> at = centres(canvas);
    const double radius = radiusIn(canvas.picture);
    const bool isSparse = m_edges.size() <= mostInFull;
    beginEdges(canvas, m_edges.size());
    for (const bool counts : {false, true}) {
        for (const Graph::Edge& edge : m_edges) {
            const std::optional<QColor> colour = colourOf(canvas, edge);
            if (colour.has_value() != counts)
                continue;
            const double width =
                counts && isSparse && m_heaviest > 0 ? radius * (0.07 + 0.12 * std::abs(edge.weight) / m_heaviest) : 1;
            const QColor idle = isSparse ? mix(canvas.theme.line, canvas.theme.muted, 0.3) : canvas.theme.recessed;
            stroke(canvas.painter, {at[edge.first], at[edge.second]},
                   !colour    ? idle
                   : isSparse ? *colour
                              : mix(canvas.theme.surface, *colour, 0.55),
                   width);
        }
    }
    const bool differ =
        std::ranges::any_of(m_edges, [this](const Graph::Edge& edge) { return edge.weight != m_heaviest; });
    for (const Graph::Edge& edge :
         isSparse&& differ&& radius >= 15 ? std::span(m_edges) : std::span<const Graph::Edge>()) {
        const QPointF middle = (at[edge.first] + at[edge.second]) / 2;
        disc(canvas.painter, middle, radius * 0.4, canvas.theme.surface);
        canvas.write({middle - QPointF(radius, radius), QSizeF(2, 2) * radius}, format::rounded(edge.weight),
                     colourOf(canvas, edge).value_or(canvas.theme.muted), radius * 0.55);
    }
    drawVertices(canvas, at);
}

void GraphPainter::drawVertices(const Canvas& canvas, const std::vector<QPointF>& at) const
{
    const double radius = radiusIn(canvas.picture);
    canvas.painter.setRenderHint(QPainter::Antialiasing, radius >= 4);
    for (int bit = 0; bit < bitCount(); ++bit) {
        const QColor fill = canvas.colours(bit);
        disc(canvas.painter, at[bit], radius, fill,
             QPen(canvas.isOn(bit) ? canvas.theme.on : canvas.theme.muted,
                  canvas.isOn(bit) ? std::max(radius / 5, 1.0) : 1));
        if (radius < 9)
            continue;
        const QString text = canvas.showsCost() ? format::signedValue(format::tidy(canvas.scene.levels[bit]))
                                                : Descriptions::variable(*canvas.scene.problem, bit);
        const bool fitsInside = text.size() <= 4;
        const QRectF inside(at[bit] - QPointF(2 * radius, radius), QSizeF(4, 2) * radius);
        canvas.write(fitsInside ? inside : inside.translated(0, 1.35 * radius), text,
                     fitsInside ? canvas.theme.inkOn(fill) : canvas.theme.ink,
                     radius * (text.size() <= 2 ? 0.85 : 0.6));
    }
    for (const int constraint : canvas.scene.broken) {
        for (const int bit : canvas.domain().statement.constraints[constraint].members)
            markBit(canvas, bit, canvas.theme.broken);
    }
}

} // namespace annealscope
