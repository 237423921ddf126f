#pragma once

#include <QPainter>
#include <QPen>

// Qt hands a tall pen stroke or translucent fill to other threads and waits for them, which takes
// milliseconds while the annealer has every core. These stay on the calling thread.
namespace annealscope {

/// Draws an opaque line of that width along the inside of the rectangle.
void outline(QPainter& painter, const QRectF& rect, const QColor& colour, double width);
/// A line of any slope.
void stroke(QPainter& painter, const QLineF& line, const QColor& colour, double width);
/// A disc, with a rim if that has a width. On a screen, its centre may move to the nearest pixel.
void disc(QPainter& painter, QPointF centre, double radius, const QColor& fill, const QPen& rim = Qt::NoPen);
/// Lays a translucent colour over the rectangle.
void tint(QPainter& painter, const QRectF& rect, const QColor& colour);

} // namespace annealscope
