#include "views/plots/sweep_plot.h"

#include "io/text/format.h"
#include "views/kit/fills.h"
#include "views/kit/follow.h"
#include "views/kit/gestures.h"

#include <QMouseEvent>
#include <QPainter>

namespace annealscope {

SweepRange rangeInView(const SweepZoom& zoom, const Transport& transport)
{
    const int sweeps = transport.sweeps() > 0 ? transport.sweeps() : Settings().sweeps;
    return *zoom && (*zoom)->last <= sweeps ? **zoom : SweepRange{0, sweeps};
}

SweepPlot::SweepPlot(const char* id, const QString& name, Transport& transport, SweepZoom& zoom)
    : Plot(id, name), m_transport(transport), m_zoom(zoom)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleDescription(
        tr("Click to go to a sweep. The wheel zooms, a drag with Shift pans, and a double click shows all."));
    follow(this, {&transport}, [this] { update(); });
}

QString SweepPlot::describe(const Replay& replay, int sweep)
{
    const Timeline* timeline = replay.timeline();
    if (!timeline || sweep > timeline->recorded())
        return {};
    const QString energy = format::value(timeline->frames()[sweep].energy);
    QString text = replay.annealer().run()->followsSchedule()
                       ? tr("sweep %1: E = %2\nβ = %3, accepted %4")
                             .arg(QString::number(sweep), energy, format::rounded(timeline->beta(sweep)),
                                  format::percent(timeline->acceptance(sweep)))
                       : tr("sweep %1: E = %2").arg(QString::number(sweep), energy);
    if (const std::span splits = timeline->splits(); !splits.empty())
        text += u'\n'
                + tr("objective %1, violations %2")
                      .arg(format::value(splits[sweep].objective), format::count(splits[sweep].broken));
    return text;
}

void SweepPlot::paintOverlay(QPainter& painter, const Theme& theme)
{
    if (m_transport.sweeps() == 0)
        return;
    const QRectF inside = area();
    const double cursor = pixelOf({static_cast<double>(m_transport.sweep()), 0}).x();
    QRectF future = inside;
    future.setLeft(std::clamp(cursor, inside.left(), inside.right()));
    tint(painter, future, faded(theme.surface, 0.68));
    if (cursor >= inside.left() - 1 && cursor <= inside.right() + 1)
        painter.fillRect(QRectF(cursor - theme.scale, inside.top(), 1.6 * theme.scale, inside.height()), theme.ink);

    const QString note = m_mouse && m_describe && inside.contains(*m_mouse) ? m_describe(sweepAt(*m_mouse)) : QString();
    if (!note.isEmpty()) {
        painter.fillRect(QRectF(m_mouse->x(), inside.top(), 1, inside.height()), theme.muted);
        drawNote(painter, *m_mouse, note, theme);
    }
}

void SweepPlot::mousePressEvent(QMouseEvent* event)
{
    m_grippedSweep = valueAt(event->position()).x();
    mouseMoveEvent(event);
}

void SweepPlot::mouseMoveEvent(QMouseEvent* event)
{
    m_mouse = event->position();
    update();
    const bool left = event->buttons().testFlag(Qt::LeftButton);
    if (event->buttons().testFlag(Qt::MiddleButton) || (left && event->modifiers().testFlag(Qt::ShiftModifier))) {
        const SweepRange range = rangeInView(m_zoom, m_transport);
        const int count = range.last - range.first;
        showSweeps(m_grippedSweep - (m_mouse->x() - area().left()) / std::max(area().width(), 1.0) * count, count);
    } else if (left) {
        m_transport.setPlaying(false);
        m_transport.seek(sweepAt(*m_mouse));
    }
}

void SweepPlot::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    m_zoom.set({});
}

void SweepPlot::wheelEvent(QWheelEvent* event)
{
    zoomAbout(valueAt(event->position()).x(), zoomFactor(*event));
}

void SweepPlot::keyPressEvent(QKeyEvent* event)
{
    const SweepRange range = rangeInView(m_zoom, m_transport);
    const int stride = std::max((range.last - range.first) / 50, 1);
    if (const auto factor = zoomFactor(*event))
        zoomAbout(m_transport.sweep(), *factor);
    else if (const int step = arrowStep(*event).x(); step != 0)
        m_transport.stepSweeps(step * stride);
    else
        Plot::keyPressEvent(event);
}

void SweepPlot::leaveEvent(QEvent* /*event*/)
{
    m_mouse.reset();
    update();
}

void SweepPlot::zoomAbout(double sweep, double factor)
{
    constexpr double minSweeps = 10;
    const SweepRange range = rangeInView(m_zoom, m_transport);
    const double before = range.last - range.first;
    const double count = factor > 0 ? std::max(before / factor, minSweeps) : m_transport.sweeps();
    showSweeps(sweep - (sweep - range.first) * count / before, count);
}

void SweepPlot::showSweeps(double first, double count)
{
    const int shown = static_cast<int>(std::min<double>(std::round(count), m_transport.sweeps()));
    const int start = std::clamp(qRound(first), 0, m_transport.sweeps() - shown);
    m_zoom.set(shown < m_transport.sweeps() ? std::optional(SweepRange{start, start + shown}) : std::nullopt);
}

} // namespace annealscope
