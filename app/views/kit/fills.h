#pragma once

#include <QPainter>

// Qt hands a tall pen stroke or translucent fill to other threads and waits for them, which takes
// milliseconds while the annealer has every core. These two stay on the calling thread.
namespace annealscope {

/// Draws an opaque line of that width along the inside of the rectangle.
void outline(QPainter& painter, const QRectF& rect, const QColor& colour, double width);
/// Lays a translucent colour over the rectangle.
void tint(QPainter& painter, const QRectF& rect, const QColor& colour);

} // namespace annealscope
