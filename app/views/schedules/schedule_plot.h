#pragma once

#include "annealscope/run/score.h"
#include "model/document/document.h"
#include "views/plots/plot.h"

namespace annealscope {

/// The document's schedule as a curve whose points can be dragged. A double click adds a point or
/// removes one; with the keys, arrows choose and move, Insert adds and Delete removes.
class SchedulePlot : public Plot {
    Q_OBJECT

public:
    explicit SchedulePlot(Document& document);

    void refresh(bool showsTemperature, const std::optional<FreezingWindow>& window);

    [[nodiscard]] const std::vector<SchedulePoint>& points() const { return m_curve.points; }
    [[nodiscard]] int chosen() const { return m_chosen; }
    [[nodiscard]] QPointF pixelOfPoint(int index) const;
    /// Between a point's position and the sweep, from 1, that the axis shows.
    [[nodiscard]] double sweepOf(double position) const { return 1 + position * (m_sweeps - 1); }
    [[nodiscard]] double positionOf(double sweep) const { return (sweep - 1) / std::max(m_sweeps - 1, 1); }
    /// Between beta and what the axis shows, either way.
    [[nodiscard]] double shown(double value) const { return m_showsTemperature ? 1 / value : value; }

    /// The ends stay at the ends, and other points between their neighbours.
    void moveChosen(SchedulePoint to, Document::Gesture gesture = Document::Gesture::None);
    /// Halfway from the chosen point to its neighbour, on the curve.
    void addPoint();
    void removeChosen();

signals:
    void chosenChanged();

protected:
    void paintOverlay(QPainter& painter, const Theme& theme) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<int> pointNear(QPointF pixel) const;
    [[nodiscard]] SchedulePoint pointAt(QPointF pixel) const;
    [[nodiscard]] Axis valueAxis() const;
    void insert(SchedulePoint point);
    void choose(int index);
    void apply(Schedule curve, Document::Gesture gesture = Document::Gesture::None);

    Document& m_document;
    Schedule m_curve;
    int m_sweeps = 1;
    int m_chosen = 0;
    bool m_showsTemperature = false;
    std::optional<Document::Gesture> m_drag;
};

} // namespace annealscope
