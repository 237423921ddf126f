#pragma once

#include "model/playback/replay.h"
#include "model/playback/transport.h"
#include "views/plots/plot.h"
#include "views/plots/sweep_charts.h"

namespace annealscope {

/// The sweeps that several plots show; nothing is all of them.
using SweepZoom = Shared<std::optional<SweepRange>>;

[[nodiscard]] SweepRange rangeInView(const SweepZoom& zoom, const Transport& transport);

/// A plot against the sweep, with the transport's cursor. A click or a drag seeks, the wheel zooms,
/// a drag with Shift or the middle button pans, and a double click shows everything.
class SweepPlot : public Plot {
    Q_OBJECT

public:
    SweepPlot(const char* id, const QString& name, Transport& transport, SweepZoom& zoom);

    /// Gives the values at a sweep, for the note under the mouse.
    void setDescriber(std::function<QString(int sweep)> describe) { m_describe = std::move(describe); }
    [[nodiscard]] static QString describe(const Replay& replay, int sweep);

protected:
    void paintOverlay(QPainter& painter, const Theme& theme) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] int sweepAt(QPointF pixel) const { return qRound(valueAt(pixel).x()); }
    void zoomAbout(double sweep, double factor);
    void showSweeps(double first, double count);

    Transport& m_transport;
    SweepZoom& m_zoom;
    std::function<QString(int)> m_describe;
    std::optional<QPointF> m_mouse;
    double m_grippedSweep = 0;
};

} // namespace annealscope
