#include "kinds/qubo/views/grid_painter.h"

#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/kit/fills.h"

#include <QPainter>
#include <QtMath>

#include <set>

namespace annealscope {

GridPainter::GridPainter(const Problem& problem, LabelGrid grid) : LaidOutPainter(problem), m_grid(std::move(grid))
{
    constexpr qsizetype mostLetters = 12;
    m_grid.size = m_grid.size.expandedTo({1, 1});
    m_occupants.assign(static_cast<std::size_t>(m_grid.size.width()) * m_grid.size.height(), -1);
    for (int bit = 0; bit < std::ssize(m_grid.places); ++bit)
        m_occupants[m_grid.places[bit].y() * m_grid.size.width() + m_grid.places[bit].x()] = bit;
    if (m_grid.rowHeadings.empty())
        return;
    // In a small table the type is a larger share of the picture, so that it reads in a small picture too.
    const double side = std::max(m_grid.size.width(), m_grid.size.height());
    m_type = std::max(side / 32, std::min(side / 16, 0.5));
    qsizetype letters = 1;
    for (const auto* headings : {&m_grid.rowHeadings, &m_grid.tableNames}) {
        for (const LabelGrid::Heading& heading : *headings)
            letters = std::max(letters, std::min(heading.text.toUtf8().size(), mostLetters));
    }
    m_margins = {m_type * (1 + 0.62 * static_cast<double>(letters)), m_type * 1.7, 0, 0};
    findLines(problem.domain());
}

void GridPainter::findLines(const Domain& domain)
{
    std::set<std::pair<bool, int>> taken;
    for (int index = 0; index < std::ssize(domain.statement.constraints); ++index) {
        const std::vector<int>& members = domain.statement.constraints[index].members;
        QRect places;
        for (const int bit : members)
            places |= QRect(m_grid.places[bit], QSize(1, 1));
        const bool isRow = places.height() == 1;
        const QPoint beyond = isRow ? places.topRight() + QPoint(1, 0) : places.bottomLeft() + QPoint(0, 1);
        const bool isWhole = members.size() > 1 && std::ssize(members) == (isRow ? places.width() : places.height())
                             && (isRow || places.width() == 1) && (isRow ? places.left() : places.top()) == 0
                             && places.bottom() < m_grid.tableHeight && !occupant(beyond);
        if (!isWhole || !taken.emplace(isRow, isRow ? places.top() : places.left()).second)
            continue;
        m_lines.push_back({index, places});
        if (beyond.x() == m_grid.size.width())
            m_margins.setRight(m_type * 2.6);
        if (beyond.y() == m_grid.size.height())
            m_margins.setBottom(m_type * 1.7);
    }
}

QRectF GridPainter::square(const QRectF& picture, QPoint place) const
{
    const double size = picture.width() / proportions().width();
    const QPointF corner = picture.topLeft() + (place + QPointF(m_margins.left(), m_margins.top())) * size;
    const double seam = size < 5 ? 0 : std::ceil(size / 30);
    return {QPointF(corner.toPoint()), (corner + QPointF(size, size)).toPoint() - QPointF(seam, seam)};
}

std::optional<int> GridPainter::occupant(QPoint place) const
{
    const int bit =
        QRect({}, m_grid.size).contains(place) ? m_occupants[place.y() * m_grid.size.width() + place.x()] : -1;
    return bit < 0 ? std::nullopt : std::optional(bit);
}

std::optional<int> GridPainter::bitAt(const QRectF& picture, const Scene& /*scene*/, QPointF position) const
{
    const QPointF place = (position - picture.topLeft()) * proportions().width() / picture.width()
                          - QPointF(m_margins.left(), m_margins.top());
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

QString GridPainter::textOf(const Canvas& canvas, int bit) const
{
    const Domain& domain = canvas.domain();
    if (m_grid.places[bit].y() >= m_grid.tableHeight)
        return Descriptions::variable(*canvas.scene.problem, bit);
    const double cost = domain.hasObjective() && domain.takesPenalty() && bit < domain.statement.variables
                            ? canvas.scene.problem->objective()->linear(bit)
                            : 0;
    return cost == 0 ? QString() : format::rounded(canvas.scene.problem->inOwnSense(cost));
}

void GridPainter::drawBit(const Canvas& canvas, int bit, const QRectF& rect) const
{
    const QString text = canvas.unit < 20 ? QString() : textOf(canvas, bit);
    canvas.fillBit(bit, rect, text, std::clamp(canvas.unit * (text.size() > 3 ? 0.22 : 0.38), 8.0, 24.0));
}

void GridPainter::drawBroken(const Canvas& canvas, int constraint) const
{
    const std::vector<int>& members = canvas.domain().statement.constraints[constraint].members;
    const double width = std::clamp(canvas.unit / 12, 1.0, 3 * canvas.theme.scale);
    QRect places;
    for (const int bit : members)
        places |= QRect(m_grid.places[bit], QSize(1, 1));
    if (std::min(places.width(), places.height()) == 1
        || 2 * std::ssize(members) > std::ptrdiff_t{places.width()} * places.height())
        return outline(canvas.painter,
                       square(canvas.picture, places.topLeft()) | square(canvas.picture, places.bottomRight()),
                       canvas.theme.broken, width);
    // Around scattered members one outline would take in everything.
    const bool hasAnyOn = std::ranges::any_of(members, [&](int bit) { return canvas.isOn(bit); });
    for (const int bit : members) {
        if (canvas.isOn(bit) || !hasAnyOn)
            outline(canvas.painter, bitRect(canvas.picture, bit), canvas.theme.broken, width);
    }
}

void GridPainter::drawHeadings(const Canvas& canvas) const
{
    const double pixels = std::min(m_type * canvas.unit, 20 * canvas.theme.scale);
    const auto crowding = [&](const LabelGrid::Heading& heading, double room) {
        return qCeil(room / (heading.span * canvas.unit));
    };
    for (int index = 0; const LabelGrid::Heading& heading : m_grid.rowHeadings) {
        const QRectF first = square(canvas.picture, heading.place);
        if (index++ % crowding(heading, pixels * 1.1) == 0)
            canvas.write({canvas.picture.left(), first.top(), first.left() - canvas.picture.left() - pixels / 2,
                          heading.span * canvas.unit},
                         heading.text, canvas.theme.muted, pixels, Qt::AlignRight | Qt::AlignVCenter);
    }
    for (const LabelGrid::Heading& name : m_grid.tableNames) {
        const QRectF first = square(canvas.picture, name.place);
        canvas.write({canvas.picture.left(), first.top() - 1.6 * pixels,
                      first.left() - canvas.picture.left() - pixels / 2, 1.5 * pixels},
                     name.text, canvas.theme.ink, pixels, Qt::AlignRight | Qt::AlignVCenter, true);
    }
    for (int index = 0; const LabelGrid::Heading& heading : m_grid.columnHeadings) {
        const QRectF first = square(canvas.picture, heading.place);
        const int every = crowding(heading, pixels * 1.4);
        const double spare = (every - 1) * heading.span * canvas.unit / 2;
        if (index++ % every == 0)
            canvas.write({first.left() - spare, first.top() - 1.6 * pixels, heading.span * canvas.unit + 2 * spare,
                          1.5 * pixels},
                         heading.text, canvas.theme.muted, pixels);
    }
}

void GridPainter::drawSums(const Canvas& canvas) const
{
    const double pixels = std::min({m_type * canvas.unit, 20 * canvas.theme.scale, canvas.unit * 0.6});
    for (const auto& [constraint, places] : m_lines) {
        const QRectF last = square(canvas.picture, places.bottomRight());
        const QRectF room = places.height() == 1 ? QRectF(last.topRight(), QSizeF(2.6 * pixels, last.height()))
                                                 : QRectF(last.bottomLeft(), QSizeF(canvas.unit, 1.6 * pixels));
        const QString sum = format::rounded(canvas.domain().statement.constraints[constraint].sum(canvas.scene.state));
        const bool isBroken = canvas.isBroken(constraint);
        canvas.write(room, isBroken && room.width() > 2 * pixels ? u'✗' + sum : sum,
                     isBroken ? canvas.theme.broken : canvas.theme.muted, pixels, Qt::AlignCenter, isBroken);
    }
}

void GridPainter::draw(const Canvas& canvas) const
{
    for (int bit = 0; bit < bitCount(); ++bit) {
        if (const QRectF rect = bitRect(canvas.picture, bit); canvas.visible.intersects(rect))
            drawBit(canvas, bit, rect);
    }
    drawHeadings(canvas);
    if (!canvas.scene.state.empty())
        drawSums(canvas);
    for (const int constraint : canvas.scene.broken)
        drawBroken(canvas, constraint);
}

} // namespace annealscope
