#pragma once

#include "views/kit/spoken_items.h"
#include "views/kit/theme.h"
#include "views/plots/chart.h"

#include <QWidget>

#include <memory>

namespace annealscope {

/// Draws a chart through QCustomPlot, once for each change. What moves over it, such as a cursor,
/// is a subclass's overlay and costs no replot.
class Plot : public QWidget, public SpokenItems {
    Q_OBJECT

public:
    Plot(const char* id, const QString& name);
    ~Plot() override;

    [[nodiscard]] const Chart& chart() const { return m_chart; }
    void setChart(Chart chart);
    /// The room beside the axes, so that plots above each other line up. Only longer labels get more.
    void setSideMargins(int left, int right);

    /// Saves room where the plot's neighbours tell what runs along its x axis.
    void setXLabelHidden(bool hidden);
    [[nodiscard]] bool isXLabelHidden() const { return m_isXLabelHidden; }

    /// The area inside the axes.
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] QPointF pixelOf(QPointF value) const;
    [[nodiscard]] QPointF valueAt(QPointF pixel) const;

    /// The points of every series.
    [[nodiscard]] int itemCount() const override;
    [[nodiscard]] SpokenItem item(int index) const override;

protected:
    virtual void paintOverlay(QPainter& /*painter*/, const Theme& /*theme*/) {}
    /// Text on a small plate, beside the place and inside the plot.
    void drawNote(QPainter& painter, QPointF place, const QString& text, const Theme& theme) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Renderer;

    Renderer& renderer() const;
    void discardPicture();
    void drawTitles(QPainter& painter, const Theme& theme) const;
    void drawCurveNames(QPainter& painter, const Theme& theme);
    void drawNotice(QPainter& painter, const Theme& theme) const;
    void drawShading(QPainter& painter, const Theme& theme) const;

    Chart m_chart;
    std::optional<std::pair<int, int>> m_sideMargins;
    std::unique_ptr<Renderer> m_renderer;
    bool m_isXLabelHidden = false;
    mutable bool m_isLoaded = false;
    QPixmap m_picture;
    std::vector<QRectF> m_namePlaces; ///< For each series, once they have been found.
};

} // namespace annealscope
