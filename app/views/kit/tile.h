#pragma once

#include <QImage>
#include <QPainter>

namespace annealscope {

/// Many small opaque rectangles, drawn as one image. A call to QPainter costs ten times what a few pixels do.
class Tile {
public:
    explicit Tile(QPainter& painter);

    /// Between these two, nothing else may be drawn in `area`.
    void begin(const QRectF& area, QRgb background);
    void end();
    void fill(const QRectF& rect, QRgb colour);

private:
    [[nodiscard]] QRect pixelsOf(const QRectF& rect) const;

    QPainter& m_painter;
    QTransform m_toPixels;
    bool m_isRaster;
    QRect m_area;
    QImage m_image;
};

} // namespace annealscope
