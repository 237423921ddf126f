#include "views/kit/fills.h"

#include <QPaintEngine>
#include <QtMath>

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

void stroke(QPainter& painter, const QLineF& line, const QColor& colour, double width)
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(line);
        return;
    }
    // Hairlines side by side, since those alone are drawn straight into the image.
    const double pixel = 1 / painter.deviceTransform().m11();
    const int strands = width <= pixel || line.isNull() ? 1 : qCeil((width - pixel) / (0.6 * pixel)) + 1;
    const QLineF normal = line.normalVector().unitVector();
    painter.setPen(QPen(colour, 0));
    for (int strand = 0; strand < strands; ++strand) {
        const double offset = strands == 1 ? 0 : (width - pixel) * (static_cast<double>(strand) / (strands - 1) - 0.5);
        painter.drawLine(strands == 1 ? line : line.translated(normal.dx() * offset, normal.dy() * offset));
    }
}

void disc(QPainter& painter, QPointF centre, double radius, const QColor& fill, const QPen& rim)
{
    painter.setPen(rim);
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawEllipse(centre, radius, radius);
}

} // namespace annealscope
