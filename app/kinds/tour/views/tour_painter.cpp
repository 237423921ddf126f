#include "io/text/format.h"
#include "views/board/graph_layout.h"
#include "views/board/map_painter.h"
#include "views/kit/fills.h"

#include <QPainter>
#include <QtMath>

#include "annealscope/kinds/tour/tour_domain.h"

namespace annealscope {

namespace {

constexpr QRectF tourTable(1.05, 0.3, 0.3, 0.3);

std::vector<Point> placesOfCities(const Cities& cities)
{
    return cities.places.empty()
               ? placesByDistance(cities.size(), [&](int from, int to) { return cities.distance(from, to); })
               : cities.places;
}

/// The map with every leg that the bits make, beside the table of cities by stops that those bits are.
class TourPainter : public MapPainter {
    Q_DECLARE_TR_FUNCTIONS(TourPainter)

public:
    explicit TourPainter(const Problem& problem)
        : MapPainter(problem, placesOfCities(as<TourDomain>(problem.domain()).cities()),
                     as<TourDomain>(problem.domain()).cities().areOnGlobe()),
          m_others(static_cast<int>(places().size()) - 1)
    {
    }

    [[nodiscard]] QSizeF proportions() const override { return {1.36, 1}; }
    [[nodiscard]] int bitsAcross() const override { return 4 * m_others; }

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override
    {
        const double size = tourTable.width() * picture.height() / m_others;
        const QPointF corner = picture.topLeft() + tourTable.topLeft() * picture.height()
                               + QPointF(QPoint(bit % m_others, bit / m_others)) * size;
        const double seam = size < 5 ? 0 : 1;
        return {QPointF(corner.toPoint()), (corner + QPointF(size, size)).toPoint() - QPointF(seam, seam)};
    }

    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& /*scene*/,
                                           QPointF position) const override
    {
        const QPointF place =
            ((position - picture.topLeft()) / picture.height() - tourTable.topLeft()) / tourTable.width() * m_others;
        const QPoint square(qFloor(place.x()), qFloor(place.y()));
        return QRect(0, 0, m_others, m_others).contains(square) ? std::optional(square.y() * m_others + square.x())
                                                                : std::nullopt;
    }

    [[nodiscard]] int neighbour(int bit, QPoint step, bool /*withinCell*/) const override
    {
        return (bit + step.x() + step.y() * m_others + bitCount()) % bitCount();
    }

    [[nodiscard]] int vertexOf(int bit) const override { return bit / m_others + 1; }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        return {{u"━", theme.on, tr("leg")},
                {u"─", mix(theme.off, theme.on, 0.5), tr("at times")},
                {u"■", theme.ink, tr("start")},
                {u"◎", theme.broken, tr("not visited exactly once")}};
    }

protected:
    void draw(const Canvas& canvas) const override
    {
        const std::vector<QPointF> at = centres(canvas);
        drawLegs(canvas, at);
        drawCities(canvas, at);
        drawTable(canvas);
    }

private:
    /// For each two cities, the lower first: how much of a leg there is between them, on average or now.
    [[nodiscard]] std::vector<float> legsIn(const Canvas& canvas, bool isNow) const
    {
        using Visits = std::vector<std::pair<int, float>>;
        const int count = m_others + 1;
        std::vector<float> legs(static_cast<std::size_t>(count) * count);
        Visits before{{0, 1}};
        for (int stop = 0; stop <= m_others; ++stop) {
            Visits now = stop == m_others ? Visits{{0, 1}} : Visits();
            for (int city = 0; city < m_others && stop < m_others; ++city) {
                if (const auto level = static_cast<float>(isNow ? canvas.isOn(city * m_others + stop)
                                                                : canvas.level(city * m_others + stop));
                    level > 0)
                    now.emplace_back(city + 1, level);
            }
            for (const auto& [from, first] : before) {
                for (const auto& [to, second] : now)
                    legs[std::min(from, to) * count + std::max(from, to)] += from == to ? 0 : first * second;
            }
            before = std::move(now);
        }
        return legs;
    }

    void drawLegs(const Canvas& canvas, const std::vector<QPointF>& at) const
    {
        constexpr std::size_t mostLegs = 500;
        std::vector<std::pair<float, int>> legs;
        const bool isOneState = !canvas.scene.isBlurred && canvas.scene.mode != HeatmapMode::AllReads;
        const std::vector<float> now = legsIn(canvas, isOneState);
        for (int pair = 0; const float share : legsIn(canvas, false)) {
            if (const float shown = !isOneState ? share : now[pair] > 0 ? 1 : std::min(share, 0.5F); shown > 0.04F)
                legs.emplace_back(shown, pair);
            ++pair;
        }
        std::ranges::sort(legs);
        const auto strongest = std::span(legs).last(std::min(legs.size(), mostLegs));
        const double widest =
            std::ranges::count_if(strongest, [](const auto& leg) { return leg.first > 0.5F; }) > 3 * std::ssize(at)
                ? 1
                : std::max(radiusIn(canvas.picture) / 5, 1.5);
        beginEdges(canvas, strongest.size());
        for (const auto& [share, pair] : strongest) {
            const double level = std::min(share, 1.0F);
            stroke(canvas.painter, {at[pair / at.size()], at[pair % at.size()]},
                   mix(canvas.theme.off, canvas.theme.on, level), widest * level);
        }
    }

    void drawCities(const Canvas& canvas, const std::vector<QPointF>& at) const
    {
        const double radius = radiusIn(canvas.picture) * 0.72;
        const std::optional<int> pointed = canvas.marks.focus.bit ? canvas.marks.focus.bit : canvas.marks.cursor;
        const std::vector<std::string>& names = as<TourDomain>(canvas.domain()).cities().names;
        canvas.painter.setRenderHint(QPainter::Antialiasing);
        for (int city = 0; city <= m_others; ++city) {
            const QRectF rect(at[city] - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
            const bool isBroken = city > 0 && canvas.isBroken(city - 1);
            if (pointed && vertexOf(*pointed) == city)
                disc(canvas.painter, at[city], radius * 1.4, faded(canvas.theme.attention, 0.5));
            if (city == 0)
                canvas.painter.fillRect(rect, canvas.theme.ink);
            else
                disc(canvas.painter, at[city], radius, canvas.theme.surface,
                     QPen(isBroken ? canvas.theme.broken : canvas.theme.ink,
                          std::max(radius / (isBroken ? 4 : 10), 1.0)));
            canvas.write(rect, QString::number(city + 1), city == 0 ? canvas.theme.surface : canvas.theme.ink,
                         radius * 1.05);
            if (!names.empty())
                canvas.write(rect.adjusted(-2 * radius, 0, 2 * radius, 0).translated(0, 1.6 * radius),
                             QString::fromStdString(names[city]), canvas.theme.ink, radius * 0.85);
            if (isBroken)
                canvas.write(rect.translated(1.5 * radius, -1.3 * radius),
                             QStringLiteral("×%1").arg(
                                 canvas.domain().statement.constraints[city - 1].bitsOn(canvas.scene.state)),
                             canvas.theme.broken, radius, Qt::AlignCenter, true);
        }
        canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    }

    void drawTable(const Canvas& canvas) const
    {
        const Theme& theme = canvas.theme;
        const double type = canvas.unit * 0.03;
        for (int bit = 0; bit < bitCount(); ++bit) {
            const QRectF rect = bitRect(canvas.picture, bit);
            canvas.fillBit(bit, rect, {}, rect.width() / 3);
        }
        for (const int constraint : canvas.scene.broken) {
            const std::vector<int>& members = canvas.domain().statement.constraints[constraint].members;
            outline(canvas.painter, bitRect(canvas.picture, members.front()) | bitRect(canvas.picture, members.back()),
                    theme.broken, m_others < 20 ? 2 : 1);
        }
        const double pitch = tourTable.width() / m_others;
        for (int line = 0; line < m_others; ++line) {
            const double pixels = std::min(type, pitch * canvas.unit * 0.7);
            canvas.write(canvas.placed({tourTable.left() - 0.045, tourTable.top() + line * pitch, 0.04, pitch}),
                         QString::number(line + 2), theme.muted, pixels, Qt::AlignRight | Qt::AlignVCenter);
            canvas.write(canvas.placed({tourTable.left() + line * pitch, tourTable.top() - 0.04, pitch, 0.04}),
                         QString::number(line + 2), theme.muted, pixels);
        }
        const auto line = [&](double top) {
            return canvas.placed({tourTable.left() - 0.04, top, tourTable.width() + 0.05, 0.06});
        };
        canvas.write(line(tourTable.top() - 0.1), tr("city ↓ by stop →"), theme.muted, type);
        if (canvas.scene.state.empty())
            return;
        const std::optional<double> length = canvas.scene.problem->domain().costOf(canvas.scene.state);
        canvas.write(line(tourTable.bottom() + 0.03),
                     length ? tr("length %1").arg(format::value(*length)) : tr("not a tour"),
                     length ? theme.ink : theme.broken, type * 1.3, Qt::AlignCenter, true);
    }

    int m_others; ///< The cities but the first.
};

} // namespace

std::unique_ptr<ScenePainter> tourPainter(const Problem& problem)
{
    return std::make_unique<TourPainter>(problem);
}

} // namespace annealscope
