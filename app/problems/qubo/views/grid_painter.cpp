#include "problems/qubo/views/grid_painter.h"

#include "io/text/format.h"
#include "model/text/descriptions.h"

namespace annealscope {

GridPainter::GridPainter(const Problem& problem)
    : m_subject(problem.subject()), m_grid(layOutLabels(problem.labelled()->labels))
{
    m_grid.size = m_grid.size.expandedTo({1, 1});
    m_occupants.assign(static_cast<std::size_t>(m_grid.size.width()) * m_grid.size.height(), -1);
    for (int bit = 0; bit < std::ssize(m_grid.places); ++bit)
        m_occupants[m_grid.places[bit].y() * m_grid.size.width() + m_grid.places[bit].x()] = bit;
}

double GridPainter::ruler() const
{
    return m_grid.rowNames.isEmpty() ? 0 : bitsAcross() / 16.0;
}

QSizeF GridPainter::proportions() const
{
    return QSizeF(m_grid.size) + QSizeF(ruler(), ruler());
}

QRectF GridPainter::square(const QRectF& picture, QPoint place) const
{
    const double size = squareSize(picture);
    const QPointF corner = picture.topLeft() + (place + QPointF(ruler(), ruler())) * size;
    const double seam = size < 5 ? 0 : std::ceil(size / 30);
    return {QPointF(corner.toPoint()), (corner + QPointF(size, size)).toPoint() - QPointF(seam, seam)};
}

QRectF GridPainter::bitRect(const QRectF& picture, int bit) const
{
    return square(picture, m_grid.places[bit]);
}

std::optional<int> GridPainter::occupant(QPoint place) const
{
    const int bit =
        QRect({}, m_grid.size).contains(place) ? m_occupants[place.y() * m_grid.size.width() + place.x()] : -1;
    return bit < 0 ? std::nullopt : std::optional(bit);
}

std::optional<int> GridPainter::bitAt(const QRectF& picture, const Scene& /*scene*/, QPointF position) const
{
    const QPointF place = (position - picture.topLeft()) / squareSize(picture) - QPointF(ruler(), ruler());
    return occupant({qFloor(place.x()), qFloor(place.y())});
}

int GridPainter::neighbour(int bit, QPoint step, bool /*withinCell*/) const
{
    for (QPoint place = m_grid.places[bit] + step; QRect({}, m_grid.size).contains(place); place += step) {
        if (const auto found = occupant(place))
            return *found;
    }
    return bit;
}

void GridPainter::drawSquares(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene,
                              const Theme& theme) const
{
    constexpr double minSizeWithText = 30;
    const BitColours colours(scene, theme);
    const double size = squareSize(picture);
    const bool showsCost = scene.mode == HeatmapMode::FlipCost;
    painter.setFont(sized(theme.font, std::clamp(size / 5, 9.0, 22.0)));
    for (int bit = 0; bit < std::ssize(m_grid.places); ++bit) {
        const QRectF rect = bitRect(picture, bit);
        if (!visible.intersects(rect))
            continue;
        const QColor fill = colours(bit);
        painter.fillRect(rect, fill);
        if (showsCost && scene.state[bit] && size >= 6)
            outline(painter, rect, theme.on, std::clamp(size / 10, 1.0, 4.0));
        if (size < minSizeWithText)
            continue;
        const QString text =
            showsCost ? format::rounded(scene.levels[bit]) : Descriptions::variable(*scene.problem, bit);
        painter.setPen(theme.inkOn(fill));
        painter.drawText(rect, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qFloor(rect.width())));
    }
}

void GridPainter::drawRulers(QPainter& painter, const QRectF& picture, const Theme& theme) const
{
    const double size = squareSize(picture);
    const double room = ruler() * size;
    painter.setFont(sized(theme.font, std::clamp(room * 0.45, 8.0, 20.0)));
    painter.setPen(theme.muted);
    const int every = qCeil(painter.fontMetrics().height() * 1.3 / size);
    for (int index = 0; index < m_grid.rowNames.size(); index += every)
        painter.drawText(QRectF(picture.left(), square(picture, {0, index}).center().y() - room, room, 2 * room),
                         Qt::AlignCenter, m_grid.rowNames[index]);
    for (int index = 0; index < m_grid.columnNames.size(); index += every)
        painter.drawText(QRectF(square(picture, {index, 0}).center().x() - room, picture.top(), 2 * room, room),
                         Qt::AlignCenter, m_grid.columnNames[index]);
}

void GridPainter::paint(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene,
                        const Marks& marks, const Theme& theme) const
{
    drawSquares(painter, picture, visible, scene, theme);
    drawRulers(painter, picture, theme);

    const Problem& problem = *scene.problem;
    const double stroke = std::clamp(squareSize(picture) / 8, 1.0, 3 * theme.scale);
    const auto mark = [&](int bit, const QColor& colour) {
        const QRectF rect = bitRect(picture, bit);
        if (visible.intersects(rect))
            outline(painter, rect, colour, stroke);
    };
    for (const int bit : differences(scene))
        mark(bit, theme.difference);
    for (const int constraint : scene.broken) {
        QRectF area;
        for (const int bit : problem.domain().statement.constraints[constraint].members)
            area |= bitRect(picture, bit);
        outline(painter, area, theme.broken, stroke);
    }
    if (marks.focus.constraint) {
        for (const int bit : problem.domain().statement.constraints[*marks.focus.constraint].members)
            mark(bit, theme.rival);
    }
    if (marks.focus.bit && !marks.focus.partner) {
        for (const Coupling& coupling : problem.full().neighbours(*marks.focus.bit))
            mark(coupling.variable, theme.rival);
    }
    for (const std::optional<int>& bit : {marks.cursor, marks.focus.bit, marks.focus.partner}) {
        if (bit)
            mark(*bit, theme.ink);
    }
    if (scene.proposal)
        ringProposal(painter, bitRect(picture, scene.proposal->variable), scene.proposal->accepted, theme);
}

} // namespace annealscope
