#include "views/board/bars_painter.h"

#include "io/text/format.h"

#include <QPainter>

namespace annealscope {

BarsPainter::BarsPainter(const Problem& problem, std::vector<double> heights)
    : LaidOutPainter(problem), m_heights(std::move(heights))
{
    for (const double height : m_heights)
        m_tallest = std::max(m_tallest, height);
}

QRectF BarsPainter::bitRect(const QRectF& picture, int bit) const
{
    const double unit = picture.width() / proportions().width();
    const double pitch = barsArea.width() / static_cast<double>(m_heights.size());
    const double height = std::max(m_tallest > 0 ? barsArea.height() * m_heights[bit] / m_tallest : 0, 1.5);
    const double seam = pitch * unit < 4 ? 0 : pitch * 0.08;
    return {picture.topLeft() + QPointF(barsArea.left() + bit * pitch + seam, barsArea.bottom() - height) * unit,
            QSizeF(pitch - 2 * seam, height) * unit};
}

void BarsPainter::drawBars(const Canvas& canvas, const QString& title,
                           const std::function<QString(int bit)>& below) const
{
    canvas.write(canvas.placed({barsArea.left(), 0, barsArea.width(), 5}), title, canvas.theme.muted,
                 type * canvas.unit * 0.9, Qt::AlignLeft | Qt::AlignVCenter);
    for (int bit = 0; bit < std::ssize(m_heights); ++bit) {
        const QRectF bar = bitRect(canvas.picture, bit);
        const double pixels = std::min(type * canvas.unit, bar.width() * 0.5);
        canvas.fillBit(bit, bar, {}, pixels);
        canvas.write({bar.left(), bar.top() - 1.5 * pixels, bar.width(), 1.5 * pixels}, format::rounded(m_heights[bit]),
                     canvas.theme.ink, pixels, Qt::AlignCenter, canvas.isOn(bit));
        canvas.write({bar.bottomLeft(), QSizeF(bar.width(), 1.6 * pixels)}, below(bit), canvas.theme.muted, pixels);
    }
}

void BarsPainter::drawStack(const Canvas& canvas, const QRectF& gauge, double full, std::span<const Piece> pieces)
{
    const QRectF whole = canvas.placed(gauge);
    canvas.painter.fillRect(whole, canvas.theme.recessed);
    double left = whole.left();
    for (const auto& [amount, colour] : pieces) {
        const double width = std::min(amount / full * whole.width(), whole.right() - left);
        const QRectF piece(left, whole.top(), width > 4 ? width - 1.5 : width, whole.height());
        canvas.painter.fillRect(piece, colour);
        canvas.write(piece, format::rounded(amount), canvas.theme.inkOn(colour),
                     width > type * canvas.unit * 0.7 ? type * canvas.unit : 0);
        left += width;
    }
}

} // namespace annealscope
