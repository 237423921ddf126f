#include "views/kit/fills.h"

#include <QPaintEngine>

namespace annealscope {

void outline(QPainter& painter, const QRectF& rect, const QColor& colour, double width)
{
    painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), width), colour);
    painter.fillRect(QRectF(rect.left(), rect.bottom() - width, rect.width(), width), colour);
    painter.fillRect(QRectF(rect.left(), rect.top(), width, rect.height()), colour);
    painter.fillRect(QRectF(rect.right() - width, rect.top(), width, rect.height()), colour);
}

void tint(QPainter& painter, const QRectF& rect, const QColor& colour)
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.fillRect(rect, colour);
        return;
    }
    // Not a single pixel, which Qt would turn back into a fill.
    QImage swatch(2, 2, QImage::Format_ARGB32_Premultiplied);
    swatch.fill(colour);
    painter.drawImage(rect, swatch);
}

} // namespace annealscope
