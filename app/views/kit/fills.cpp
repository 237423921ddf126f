#include "views/kit/fills.h"

#include <QPaintEngine>
#include <QThreadStorage>
#include <QtMath>

#include <map>

namespace annealscope {
namespace {

void drawDisc(QPainter& painter, QPointF centre, double radius, const QColor& fill, const QPen& rim)
{
    painter.setPen(rim);
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawEllipse(centre, radius, radius);
}

/// A picture has few different discs. Exports draw on workers, where QPixmapCache may not be used.
const QImage& discImage(double radius, const QColor& fill, QPen rim, double scale)
{
    constexpr std::size_t mostImages = 200;
    static QThreadStorage<std::map<std::tuple<double, QRgb, QRgb, double, Qt::PenStyle>, QImage>> storage;
    auto& images = storage.localData();
    if (images.size() > mostImages)
        images.clear();
    rim.setWidthF(rim.widthF() * scale);
    QImage& image = images[{radius, fill.isValid() ? fill.rgba() : 0, rim.color().rgba(), rim.widthF(), rim.style()}];
    if (image.isNull()) {
        const int half = qCeil(radius + rim.widthF() / 2) + 1;
        image = QImage(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        drawDisc(painter, QPointF(half, half), radius, fill, rim);
    }
    return image;
}

} // namespace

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
    // In strips that are too low for Qt to share out.
    const double strip = 64 / std::max(painter.deviceTransform().m22(), 1.0);
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int index = 0; index < qCeil(rect.height() / strip); ++index) {
        const double top = rect.top() + index * strip;
        painter.fillRect(QRectF(rect.left(), top, rect.width(), std::min(strip, rect.bottom() - top)), colour);
    }
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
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
    const bool isSmooth = painter.testRenderHint(QPainter::Antialiasing);
    for (int strand = 0; strand < strands; ++strand) {
        // Only those near the edge need to be blended, which costs several times as much.
        painter.setRenderHint(QPainter::Antialiasing, isSmooth && std::min(strand, strands - 1 - strand) < 2);
        const double offset = strands == 1 ? 0 : (width - pixel) * (static_cast<double>(strand) / (strands - 1) - 0.5);
        painter.drawLine(strands == 1 ? line : line.translated(normal.dx() * offset, normal.dy() * offset));
    }
}

void disc(QPainter& painter, QPointF centre, double radius, const QColor& fill, const QPen& rim)
{
    constexpr double fewestPixels = 10;
    constexpr double mostPixels = 150;
    const QTransform toPixels = painter.deviceTransform();
    const double reach = (radius + rim.widthF() / 2) * toPixels.m11();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || toPixels.type() > QTransform::TxScale
        || reach < fewestPixels || reach > mostPixels)
        return drawDisc(painter, centre, radius, fill, rim);
    const QImage& image = discImage(radius * toPixels.m11(), fill, rim, toPixels.m11());
    const QPoint corner = toPixels.map(centre).toPoint() - QPoint(image.width(), image.height()) / 2;
    painter.drawImage(toPixels.inverted().mapRect(QRectF(corner, image.size())), image);
}

} // namespace annealscope
