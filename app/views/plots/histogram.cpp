#include "views/plots/histogram.h"

#include "io/text/format.h"
#include "views/kit/fills.h"
#include "views/kit/gestures.h"
#include "views/kit/layout.h"

#include <QMouseEvent>
#include <QPainter>

#include <bit>

namespace annealscope {
namespace {

struct Label {
    QRectF rect;
    QString text;
    QColor colour;
};

/// Leaves out a label that would run into a bar or an earlier label. The first, the best energy's, always shows.
void drawWhereFree(QPainter& painter, std::span<const Label> labels, std::vector<QRectF> taken)
{
    for (const Label& label : labels) {
        const auto overlaps = [&](const QRectF& other) { return other.intersects(label.rect.adjusted(0, 2, 0, -2)); };
        if (&label != labels.data() && std::ranges::any_of(taken, overlaps))
            continue;
        painter.setPen(label.colour);
        painter.drawText(label.rect, Qt::AlignCenter | Qt::TextDontClip, label.text);
        const double apart = label.rect.height() / 3; // or two counts would read as one
        taken.push_back(label.rect.adjusted(-apart, 0, apart, 0));
    }
}

} // namespace

HistogramScale HistogramScale::of(std::span<const Run* const> runs, std::optional<double> reference)
{
    std::vector<const Tally*> tallies;
    std::optional<double> floor = reference;
    double rounding = 0;
    for (const Run* run : runs) {
        if (!run)
            continue;
        tallies.push_back(&run->tally);
        rounding = std::max(rounding, 2 * run->problem->tolerance());
        if (!run->problem->domain().hasObjective())
            floor = 0;
    }
    HistogramScale scale{chooseBins(tallies, floor, rounding), 0, reference};
    for (const Tally* tally : tallies)
        scale.tallest = std::max(scale.tallest, std::ranges::max(countByBin(*tally, scale.bins)));
    // While reads come in, the axis grows in leaps: each change has the whole plot drawn anew.
    if (std::ranges::any_of(runs, [](const Run* run) { return run && !run->isComplete(); }))
        scale.tallest = static_cast<int>(std::bit_ceil(static_cast<unsigned>(scale.tallest)));
    return scale;
}

Histogram::Histogram() : Plot("histogram", tr("Final energies"))
{
    setMouseTracking(true);
}

void Histogram::onChosen(std::function<void(int)> choose)
{
    m_choose = std::move(choose);
    setFocusPolicy(Qt::StrongFocus);
}

void Histogram::setRun(const Run* run, const HistogramScale& scale, std::optional<int> watchedRead,
                       const QString& notice)
{
    m_bins = scale.bins;
    m_bars.assign(m_bins.count, {});
    m_watchedBin.reset();
    m_showsObjective = run && run->problem->hasObjectiveAndConstraints() && !run->problem->onlySeeksFeasibility();
    m_reference = m_showsObjective ? scale.reference : std::nullopt;
    if (run) {
        const Tally& tally = run->tally;
        fillBars(*run);
        if (watchedRead && *watchedRead < tally.size())
            m_watchedBin = m_bins.binOf(tally.value(*watchedRead));
    }

    Chart chart{{m_showsObjective ? tr("Final objective") : tr("Final energy"), m_bins.centre(0) - 0.6 * m_bins.width,
                 m_bins.centre(m_bins.count - 1) + 0.6 * m_bins.width},
                {tr("Reads"), 0, std::max(scale.tallest, 4) * 1.3, Axis::Scale::Count}};
    for (int bin = 0; m_bins.isExact && bin < m_bins.count; ++bin)
        chart.x.ticks.push_back(m_bins.centre(bin));
    chart.notice = notice;
    setChart(std::move(chart));
}

void Histogram::fillBars(const Run& run)
{
    const Tally& tally = run.tally;
    std::vector<bool> hasFeasible(m_bars.size());
    for (const auto& [energy, seen] : tally.values()) {
        const int bin = m_bins.binOf(energy);
        Bar& bar = m_bars[bin];
        const auto feasible = tally.feasibleValues().find(energy);
        const Sightings kept =
            feasible != tally.feasibleValues().end() ? feasible->second : Sightings{0, seen.firstRead};
        if (bar.count == 0 || (kept.count > 0 && !hasFeasible[bin]))
            bar.firstRead = kept.firstRead;
        hasFeasible[bin] = hasFeasible[bin] || kept.count > 0;
        bar.count += seen.count;
        bar.successes += tally.reads()[kept.firstRead].outcome == Outcome::Success ? kept.count : 0;
        bar.broken += run.problem->domain().hasObjective() || energy <= 0 ? seen.count - kept.count : 0;
    }
}

void Histogram::paintOverlay(QPainter& painter, const Theme& theme)
{
    const int pointed = m_mouse ? binAt(*m_mouse).value_or(-1) : -1;
    const QRectF inside = area();
    std::vector<Label> labels;
    std::vector<QRectF> bars;
    for (int bin = 0; bin < std::ssize(m_bars); ++bin) {
        const Bar& bar = m_bars[bin];
        if (bar.count == 0)
            continue;
        const double centre = m_bins.centre(bin);
        QRectF rect(pixelOf({centre - 0.42 * m_bins.width, static_cast<double>(bar.count)}),
                    pixelOf({centre + 0.42 * m_bins.width, 0}));

        const QRectF lane(rect.left(), inside.top(), rect.width(), inside.height());
        if (bin == pointed || bin == m_watchedBin)
            tint(painter, lane, faded(theme.on, 0.1));
        // Each kind of read has its own part of the bar, the best at the bottom.
        const std::array<std::tuple<int, QColor, QString>, 3> parts{
            {{bar.successes, theme.success, QStringLiteral("✓")},
             {bar.count - bar.successes - bar.broken,
              bin == m_watchedBin ? theme.on : mix(theme.surface, theme.on, 0.55),
              {}},
             {bar.broken, theme.broken, QStringLiteral("✗")}}};
        const double perRead = (rect.bottom() - pixelOf({centre, static_cast<double>(bar.count)}).y()) / bar.count;
        rect.setTop(rect.bottom());
        QStringList counts;
        for (const auto& [count, colour, mark] : parts) {
            if (count == 0)
                continue;
            // The rare result is the one that matters, so it is never too thin to see.
            const double height = std::max(count * perRead, 3 * theme.scale);
            rect.setTop(rect.top() - height);
            painter.fillRect(QRectF(rect.topLeft(), QSizeF(rect.width(), height)), colour);
            counts << mark + format::count(count);
        }
        const QString text = counts.join(u' ');
        const QRectF above(lane.topLeft(), rect.topRight());
        QRectF place = painter.boundingRect(above, Qt::AlignHCenter | Qt::AlignBottom, text);
        place.moveLeft(std::max(std::min(place.left(), width() - place.width()), inside.left()));
        labels.push_back({place, text,
                          bar.successes > 0         ? theme.success
                          : bar.broken == bar.count ? theme.broken
                                                    : theme.ink});
        bars.push_back(rect);
    }
    if (m_reference) {
        const double x = pixelOf({m_bins.isExact ? m_bins.centre(m_bins.binOf(*m_reference)) : *m_reference, 0}).x();
        const QString text = tr("constrained search: %1").arg(format::value(*m_reference));
        // It stands in the line of the axis's title, where no bar's count can reach.
        QRectF rect = painter.boundingRect(QRectF(), Qt::AlignLeft, text);
        const double afterTitle = painter.fontMetrics().horizontalAdvance(chart().y.title()) + ems(this, 1);
        rect.moveTopLeft({std::max(std::min(x - rect.width() / 2, width() - rect.width()), afterTitle), 0});
        const double foot = m_bars[m_bins.binOf(*m_reference)].count > 0 ? inside.top() + 3 : inside.bottom();
        painter.fillRect(QRectF(QPointF(x - theme.scale, rect.bottom()), QPointF(x + theme.scale, foot)),
                         theme.difference);
        painter.setPen(theme.difference);
        painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
        bars.push_back(rect);
    }
    drawWhereFree(painter, labels, bars);
    if (pointed >= 0)
        drawNote(painter, *m_mouse, noteOn(pointed), theme);
}

QString Histogram::noteOn(int bin) const
{
    const Bar& bar = m_bars[bin];
    const QString energy = m_bins.isExact ? format::value(m_bins.centre(bin)) : u'≈' + format::mean(m_bins.centre(bin));
    QString note = (m_showsObjective ? tr("objective %1, reads: %2") : tr("energy %1, reads: %2"))
                       .arg(energy, format::count(bar.count));
    if (bar.broken > 0)
        note += u'\n' + tr("✗ %1 break a rule").arg(format::count(bar.broken));
    return m_choose ? note + u'\n' + tr("Click to replay read %1").arg(bar.firstRead + 1) : note;
}

std::optional<int> Histogram::binAt(QPointF pixel) const
{
    if (m_bars.empty() || pixel.x() < area().left() || pixel.x() > area().right())
        return std::nullopt;
    const int bin = m_bins.binOf(valueAt(pixel).x());
    return m_bars[bin].count > 0 ? std::optional(bin) : std::nullopt;
}

void Histogram::mousePressEvent(QMouseEvent* event)
{
    if (const auto bin = binAt(event->position()); bin && m_choose && event->button() == Qt::LeftButton)
        m_choose(m_bars[*bin].firstRead);
}

void Histogram::mouseMoveEvent(QMouseEvent* event)
{
    m_mouse = event->position();
    setCursor(m_choose && binAt(*m_mouse) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void Histogram::keyPressEvent(QKeyEvent* event)
{
    const int step = arrowStep(*event).x();
    if (step == 0 || !m_choose) {
        Plot::keyPressEvent(event);
        return;
    }
    for (int bin = m_watchedBin.value_or(-1) + step; bin >= 0 && bin < std::ssize(m_bars); bin += step) {
        if (m_bars[bin].count > 0) {
            m_choose(m_bars[bin].firstRead);
            return;
        }
    }
}

void Histogram::leaveEvent(QEvent* /*event*/)
{
    m_mouse.reset();
    update();
}

SpokenItem Histogram::item(int index) const
{
    const double centre = m_bins.centre(index);
    const QPointF corner = pixelOf({centre - m_bins.width / 2, chart().y.high});
    return {noteOn(index).section(u'\n', 0, 0),
            format::count(m_bars[index].count),
            {corner, pixelOf({centre + m_bins.width / 2, 0})}};
}

} // namespace annealscope
