#include "views/board/map_painter.h"

#include "views/kit/fills.h"

#include <QPainter>
#include <QPolygonF>
#include <QtMath>

namespace annealscope {

namespace {

/// At each side, as a share of the map.
constexpr double mapMargin = 0.075;

/// The nearest pixel at which a vertex can lie.
QPointF withinMap(const QRectF& picture, QPointF pixel)
{
    const double margin = mapMargin * picture.height();
    const QRectF map = MapPainter::mapIn(picture).adjusted(margin, margin, -margin, -margin);
    return {std::clamp(pixel.x(), map.left(), map.right()), std::clamp(pixel.y(), map.top(), map.bottom())};
}

} // namespace

QColor colourOfClass(int colour, const Theme& theme)
{
    const std::array first{theme.on, theme.attention, theme.success, theme.difference, theme.muted};
    return colour < std::ssize(first)
               ? first[colour]
               : QColor::fromHsv(50 + colour * 113 % 280, 110 + colour % 3 * 50, 150 + colour % 2 * 70);
}

MapPainter::MapPainter(const Problem& problem, std::vector<Point> places, bool isGeographic)
    : LaidOutPainter(problem), m_places(std::move(places)), m_isGeographic(isGeographic)
{
    QPolygonF points;
    for (const Point& place : m_places)
        points << upright(place);
    const QRectF bounds = points.boundingRect();
    const double side = std::max(bounds.width(), bounds.height());
    m_frame.setSize(QSizeF(1, 1) * (side > 1e-9 ? side : 100));
    m_frame.moveCenter(bounds.center());
}

int MapPainter::bitsAcross() const
{
    return qCeil(3 * std::sqrt(m_places.size()));
}

void MapPainter::keepFrameOf(const MapPainter& earlier)
{
    const auto isNew = [&](const Point& place) {
        return std::ranges::find(earlier.m_places, place) == earlier.m_places.end();
    };
    const double slack = earlier.m_frame.width() / 100;
    const auto isInside = [&](const Point& place) {
        return earlier.m_frame.adjusted(-slack, -slack, slack, slack).contains(upright(place));
    };
    if (std::ranges::count_if(m_places, isNew) <= 1 && std::ranges::all_of(m_places, isInside))
        m_frame = earlier.m_frame;
}

QPointF MapPainter::pixelOf(const QRectF& picture, int vertex) const
{
    const QPointF share = (upright(m_places[vertex]) - m_frame.topLeft()) / m_frame.width();
    return picture.topLeft() + (share * (1 - 2 * mapMargin) + QPointF(mapMargin, mapMargin)) * picture.height();
}

Point MapPainter::placeAt(const QRectF& picture, QPointF pixel) const
{
    const QPointF share =
        ((withinMap(picture, pixel) - picture.topLeft()) / picture.height() - QPointF(mapMargin, mapMargin))
        / (1 - 2 * mapMargin);
    const double step = std::pow(10, std::floor(std::log10(m_frame.width() / 200)));
    const auto along = [&](double start, double part) {
        return std::round((start + part * m_frame.width()) / step) / (1 / step);
    };
    const double across = along(m_frame.left(), share.x());
    const double up = 0 - along(m_frame.top(), share.y());
    return m_isGeographic ? Point{up, across} : Point{across, up};
}

double MapPainter::radiusIn(const QRectF& picture) const
{
    return std::max(1.5, picture.height() * std::min(0.05, 0.165 / std::sqrt(m_places.size())));
}

std::optional<int> MapPainter::vertexAt(const QRectF& picture, QPointF pixel) const
{
    std::optional<int> nearest;
    double least = std::max(radiusIn(picture) * 1.1, 7.0);
    for (int vertex = 0; vertex < std::ssize(m_places); ++vertex) {
        if (const double distance = QLineF(pixel, pixelOf(picture, vertex)).length(); distance < least) {
            least = distance;
            nearest = vertex;
        }
    }
    return nearest;
}

std::vector<QPointF> MapPainter::centres(const Canvas& canvas) const
{
    std::vector<QPointF> all(m_places.size());
    for (int vertex = 0; vertex < std::ssize(all); ++vertex)
        all[vertex] = pixelOf(canvas.picture, vertex);
    if (const std::optional<VertexDrag>& drag = canvas.marks.drag; drag && !drag->links)
        all[drag->vertex] = withinMap(canvas.picture, drag->position);
    return all;
}

void MapPainter::beginEdges(const Canvas& canvas, std::size_t count) const
{
    constexpr std::size_t mostSmooth = 600;
    canvas.painter.setRenderHint(QPainter::Antialiasing, count <= mostSmooth);
    if (const std::optional<VertexDrag>& drag = canvas.marks.drag; drag && drag->links)
        stroke(canvas.painter, {pixelOf(canvas.picture, drag->vertex), drag->position}, canvas.theme.attention,
               3 * canvas.theme.scale);
}

} // namespace annealscope
