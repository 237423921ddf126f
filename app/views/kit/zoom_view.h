#pragma once

#include <QWidget>

#include <optional>

namespace annealscope {

/// A picture of fixed proportions that the wheel zooms and a drag pans.
class ZoomView : public QWidget {
    Q_OBJECT

public:
    /// Where the whole picture lies, which is mostly outside the widget when zoomed.
    [[nodiscard]] QRectF pictureRect() const;

protected:
    ZoomView();

    /// Other proportions or another limit zoom out.
    void setPicture(QSizeF proportions, double maxZoom);
    /// Labels lie in a strip on the right and at the bottom, and the picture pans clear of it.
    /// A strip that is kept free narrows even the whole picture.
    void setGutter(double pixels, bool isKeptFree);
    [[nodiscard]] double gutter() const { return m_gutter; }
    void bringIntoView(const QRectF& part);
    void zoomOut() { zoomAbout({}, 1 / m_zoom); }

    /// Nothing once the mouse has left.
    virtual void pointAt(std::optional<QPointF> position) = 0;
    virtual void clickAt(QPointF position) = 0;

    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

    /// Keyboard zooming keeps this place still.
    [[nodiscard]] virtual QPointF zoomCentre() const { return QRectF(rect()).center(); }

private:
    void zoomAbout(QPointF position, double factor);
    void panBy(QPointF distance);

    QSizeF m_proportions{1, 1};
    double m_maxZoom = 1;
    double m_zoom = 1;
    double m_gutter = 0;
    double m_keptFree = 0;
    QPointF m_centre{0.5, 0.5}; ///< The point in the middle of the widget, as shares of the picture.
    QPointF m_grip;
    bool m_isPanning = false;
};

} // namespace annealscope
