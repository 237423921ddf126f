#include "views/kit/icons.h"

#include <QPainter>

namespace annealscope {

QIcon glyphIcon(Glyph glyph, const QColor& colour)
{
    constexpr int pixels = 64;
    QPixmap picture(pixels, pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool mirrored = glyph == Glyph::Start || glyph == Glyph::Back;
    painter.setWindow(mirrored ? 16 : 0, 0, mirrored ? -16 : 16, 16);
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    switch (glyph) {
    case Glyph::Play: painter.drawPolygon(QPolygonF({{5, 3}, {13, 8}, {5, 13}})); break;
    case Glyph::Pause:
        painter.drawRect(QRectF(4, 3, 1.5, 10));
        painter.drawRect(QRectF(10.5, 3, 1.5, 10));
        break;
    case Glyph::Start:
    case Glyph::End:
        painter.drawPolygon(QPolygonF({{4, 4.5}, {9, 8}, {4, 11.5}}));
        painter.drawLine(QLineF(12.5, 4, 12.5, 12));
        break;
    case Glyph::Back:
    case Glyph::Forward: painter.drawPolyline(QPolygonF({{6, 3.5}, {10.5, 8}, {6, 12.5}})); break;
    }
    painter.end();
    return picture;
}

} // namespace annealscope
