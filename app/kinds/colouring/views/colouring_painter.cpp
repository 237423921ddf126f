#include "io/kinds/vertex_names.h"
#include "kinds/qubo/views/grid_painter.h"
#include "views/board/graph_layout.h"
#include "views/board/map_painter.h"
#include "views/kit/fills.h"

#include <QPainter>

#include "annealscope/kinds/colouring/colouring_domain.h"

#include <numbers>

namespace annealscope {

namespace {

constexpr int wholeTurn = 360 * 16;
/// Of the vertex's radius.
constexpr double ringRadius = 0.86;

QRectF around(QPointF centre, double radius)
{
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// Each vertex is its colour, inside a ring of its bits.
class ColouringPainter : public MapPainter {
    Q_DECLARE_TR_FUNCTIONS(ColouringPainter)

public:
    explicit ColouringPainter(const Problem& problem)
        : MapPainter(problem, placesOf(as<ColouringDomain>(problem.domain()).graph())),
          m_colours(as<ColouringDomain>(problem.domain()).colours())
    {
    }

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override
    {
        const double angle = 2 * std::numbers::pi * (bit % m_colours + 0.5) / m_colours;
        const double radius = radiusIn(picture);
        return around(pixelOf(picture, vertexOf(bit))
                          + QPointF(std::sin(angle), -std::cos(angle)) * radius * ringRadius,
                      radius * 0.28);
    }

    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& /*scene*/,
                                           QPointF position) const override
    {
        const std::optional<int> vertex = vertexAt(picture, position);
        if (!vertex)
            return std::nullopt;
        const QPointF offset = position - pixelOf(picture, *vertex);
        const double turn = std::atan2(offset.x(), -offset.y()) / (2 * std::numbers::pi) + 1;
        return *vertex * m_colours + static_cast<int>(turn * m_colours) % m_colours;
    }

    [[nodiscard]] int neighbour(int bit, QPoint step, bool /*withinCell*/) const override
    {
        return (bit + step.x() + step.y() * m_colours + bitCount()) % bitCount();
    }

    [[nodiscard]] int vertexOf(int bit) const override { return bit / m_colours; }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        return {{u"●", theme.on, tr("its colour, in a ring of its bits")},
                {u"━", theme.broken, tr("the same at both ends")},
                {u"◎", theme.broken, tr("none or several")}};
    }

protected:
    void draw(const Canvas& canvas) const override
    {
        const Graph& graph = as<ColouringDomain>(canvas.domain()).graph();
        const std::vector<QPointF> at = centres(canvas);
        const double radius = radiusIn(canvas.picture);
        const bool isSparse = graph.edges.size() <= 100;
        beginEdges(canvas, graph.edges.size());
        for (const Graph::Edge& edge : graph.edges)
            stroke(canvas.painter, {at[edge.first], at[edge.second]},
                   isSparse ? mix(canvas.theme.line, canvas.theme.muted, 0.5) : canvas.theme.line,
                   isSparse ? radius / 16 : 1);
        for (int last = -1; const int constraint : canvas.scene.broken) {
            const int index = (constraint - graph.vertices) / m_colours;
            if (constraint >= graph.vertices && std::exchange(last, index) != index)
                stroke(canvas.painter, {at[graph.edges[index].first], at[graph.edges[index].second]},
                       canvas.theme.broken, canvas.scene.broken.size() < 200 ? std::max(radius / 5, 2.0) : 1);
        }
        canvas.painter.setRenderHint(QPainter::Antialiasing, radius >= 4);
        for (int vertex = 0; vertex < graph.vertices; ++vertex) {
            if (canvas.visible.intersects(around(at[vertex], 2 * radius)))
                drawVertex(canvas, vertex, at[vertex]);
        }
    }

    void markBit(const Canvas& canvas, int bit, const QColor& colour) const override
    {
        const QRectF rect = bitRect(canvas.picture, bit);
        disc(canvas.painter, rect.center(), rect.width() / 2, {}, QPen(colour, std::max(rect.width() / 6, 1.0)));
    }

private:
    void drawRing(const Canvas& canvas, int vertex, QPointF centre) const
    {
        const double radius = radiusIn(canvas.picture);
        disc(canvas.painter, centre, radius, canvas.theme.surface);
        for (int colour = 0; colour < m_colours; ++colour) {
            const int bit = vertex * m_colours + colour;
            const QColor fill = canvas.showsCost() ? canvas.colours(bit)
                                                   : mix(canvas.theme.surface, colourOfClass(colour, canvas.theme),
                                                         0.2 + 0.8 * canvas.level(bit));
            canvas.painter.setPen(QPen(fill, 2 * (1 - ringRadius) * radius, Qt::SolidLine, Qt::FlatCap));
            canvas.painter.drawArc(around(centre, radius * ringRadius), wholeTurn / 4 - colour * wholeTurn / m_colours,
                                   -wholeTurn / m_colours * 9 / 10);
        }
        const std::vector<std::string>& names = as<ColouringDomain>(canvas.domain()).graph().names;
        // A name is too wide for the corner in which a number fits.
        const QRectF place = names.empty() ? around(centre - QPointF(1, 1) * radius * 0.98, radius)
                                           : around(centre - QPointF(0, 1.35 * radius), 1.5 * radius);
        canvas.write(place, vertexName(names, vertex), canvas.theme.muted, radius * 0.5);
    }

    void drawVertex(const Canvas& canvas, int vertex, QPointF centre) const
    {
        const double radius = radiusIn(canvas.picture);
        const bool hasRing = radius >= 11 && radius >= 1.5 * m_colours;
        const double core = hasRing ? radius * 0.62 : radius;
        if (hasRing)
            drawRing(canvas, vertex, centre);
        std::vector<int> worn;
        for (int colour = 0; colour < m_colours; ++colour) {
            if (canvas.isOn(vertex * m_colours + colour))
                worn.push_back(colour);
        }
        if (worn.size() == 1) {
            const QColor fill = colourOfClass(worn.front(), canvas.theme);
            disc(canvas.painter, centre, core, fill);
            return canvas.write(around(centre, core), QString::number(worn.front() + 1), canvas.theme.inkOn(fill),
                                core * 1.15, Qt::AlignCenter, true);
        }
        disc(canvas.painter, centre, core, canvas.theme.off);
        const auto slices = static_cast<int>(std::min<std::size_t>(worn.size(), core < 6 ? 0 : 4));
        canvas.painter.setPen(Qt::NoPen);
        for (int slice = 0; slice < slices; ++slice) {
            canvas.painter.setBrush(colourOfClass(worn[slice], canvas.theme));
            canvas.painter.drawPie(around(centre, core), wholeTurn / 4 - slice * wholeTurn / slices,
                                   -wholeTurn / slices);
        }
        if (canvas.isBroken(vertex))
            disc(canvas.painter, centre, core, {}, QPen(canvas.theme.broken, std::max(radius / 7, 1.0)));
    }

    int m_colours;
};

} // namespace

std::unique_ptr<ScenePainter> colouringPainter(const Problem& problem)
{
    const Graph& graph = as<ColouringDomain>(problem.domain()).graph();
    if (!MapPainter::canDraw(graph.vertices, graph.edges.size()))
        return std::make_unique<GridPainter>(problem);
    return std::make_unique<ColouringPainter>(problem);
}

} // namespace annealscope
