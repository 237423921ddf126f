#include "views/kit/zoom_view.h"

#include "views/kit/gestures.h"
#include "views/kit/layout.h"

#include <QApplication>
#include <QWheelEvent>

namespace annealscope {

ZoomView::ZoomView()
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    elastic(this);
    setMinimumHeight(ems(this, isNarrow() ? 22 : 9));
}

QRectF ZoomView::pictureRect() const
{
    const QSizeF room = QSizeF(width() - m_keptFree, height() - m_keptFree).expandedTo({1, 1});
    const QSizeF whole = m_proportions.scaled(room, Qt::KeepAspectRatio) * m_zoom;
    const auto start = [this](double free, double length, double extent, double centre) {
        if (extent <= free || m_zoom == 1)
            return (free - extent) / 2;
        return std::min(std::max(length / 2 - centre * extent, length - m_gutter - extent), 0.0);
    };
    return {{start(room.width(), width(), whole.width(), m_centre.x()),
             start(room.height(), height(), whole.height(), m_centre.y())},
            whole};
}

void ZoomView::setGutter(double pixels, bool isKeptFree)
{
    m_gutter = pixels;
    m_keptFree = isKeptFree ? pixels : 0;
}

void ZoomView::setPicture(QSizeF proportions, double maxZoom)
{
    if (proportions != m_proportions || maxZoom != m_maxZoom)
        m_zoom = 1;
    m_proportions = proportions;
    m_maxZoom = maxZoom;
    update();
}

void ZoomView::bringIntoView(const QRectF& part)
{
    if (!QRectF(rect()).adjusted(0, 0, -m_gutter, -m_gutter).contains(part))
        panBy(QRectF(rect()).center() - part.center());
}

void ZoomView::panBy(QPointF distance)
{
    const QRectF picture = pictureRect();
    const QPointF offset = QRectF(rect()).center() - picture.topLeft() - distance;
    m_centre = {offset.x() / picture.width(), offset.y() / picture.height()};
    update();
}

void ZoomView::zoomAbout(QPointF position, double factor)
{
    const QPointF before = position - pictureRect().topLeft();
    const double old = std::exchange(m_zoom, std::clamp(m_zoom * factor, 1.0, std::max(m_maxZoom, 1.0)));
    panBy(position - before * (m_zoom / old) - pictureRect().topLeft());
}

void ZoomView::keyPressEvent(QKeyEvent* event)
{
    if (const auto factor = zoomFactor(*event))
        zoomAbout(zoomCentre(), *factor);
    else
        QWidget::keyPressEvent(event);
}

void ZoomView::wheelEvent(QWheelEvent* event)
{
    zoomAbout(event->position(), zoomFactor(*event));
    pointAt(event->position());
}

void ZoomView::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->position();
    m_isPanning = false;
}

void ZoomView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_grip;
    if (event->buttons() != Qt::NoButton && m_zoom > 1 && moved.manhattanLength() >= QApplication::startDragDistance())
        m_isPanning = true;
    if (m_isPanning)
        panBy(event->position() - std::exchange(m_grip, event->position()));
    else
        pointAt(event->position());
}

void ZoomView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!std::exchange(m_isPanning, false) && event->button() == Qt::LeftButton)
        clickAt(event->position());
}

void ZoomView::leaveEvent(QEvent* /*event*/)
{
    pointAt(std::nullopt);
}

} // namespace annealscope
