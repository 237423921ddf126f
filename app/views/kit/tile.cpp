#include "views/kit/tile.h"

#include <QPaintEngine>

namespace annealscope {

Tile::Tile(QPainter& painter)
    : m_painter(painter), m_toPixels(painter.deviceTransform()),
      m_isRaster(painter.paintEngine()->type() == QPaintEngine::Raster)
{
    Q_ASSERT(m_toPixels.type() <= QTransform::TxScale);
}

QRect Tile::pixelsOf(const QRectF& rect) const
{
    const auto across = [this](double x) { return qRound(x * m_toPixels.m11() + m_toPixels.dx()); };
    const auto down = [this](double y) { return qRound(y * m_toPixels.m22() + m_toPixels.dy()); };
    return {QPoint(across(rect.left()), down(rect.top())), QPoint(across(rect.right()) - 1, down(rect.bottom()) - 1)};
}

void Tile::begin(const QRectF& area, QRgb background)
{
    if (!m_isRaster)
        return m_painter.fillRect(area, QColor(background));
    m_area = pixelsOf(area);
    if (m_image.size() != m_area.size())
        m_image = QImage(m_area.size(), QImage::Format_RGB32);
    m_image.fill(background);
}

void Tile::fill(const QRectF& rect, QRgb colour)
{
    if (!m_isRaster)
        return m_painter.fillRect(rect, QColor(colour));
    const QRect pixels = pixelsOf(rect).translated(-m_area.topLeft());
    const int left = std::max(pixels.left(), 0);
    const int width = std::min(pixels.right() + 1, m_area.width()) - left;
    const int bottom = std::min(pixels.bottom() + 1, m_area.height());
    auto* const image = reinterpret_cast<QRgb*>(m_image.bits());
    for (qsizetype line = std::max(pixels.top(), 0); line < bottom && width > 0; ++line)
        std::fill_n(image + line * m_area.width() + left, width, colour);
}

void Tile::end()
{
    if (m_isRaster)
        m_painter.drawImage(m_toPixels.inverted().mapRect(QRectF(m_area)), m_image);
}

} // namespace annealscope
