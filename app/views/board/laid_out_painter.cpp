#include "views/board/laid_out_painter.h"

#include "io/text/format.h"
#include "views/kit/fills.h"

#include <QPainter>
#include <QtMath>

namespace annealscope {

LaidOutPainter::LaidOutPainter(const Problem& problem)
    : m_instance(problem.source()), m_constraintCount(problem.domain().statement.constraints.size()),
      m_bitCount(problem.full().size()), m_formulation(problem.formulation())
{
}

bool LaidOutPainter::suits(const Problem& problem) const
{
    return problem.source() == m_instance && problem.domain().statement.constraints.size() == m_constraintCount
           && hasSameBits(problem.formulation(), m_formulation);
}

std::optional<int> LaidOutPainter::bitAt(const QRectF& picture, const Scene& /*scene*/, QPointF position) const
{
    for (int bit = 0; bit < m_bitCount; ++bit) {
        if (bitRect(picture, bit).contains(position))
            return bit;
    }
    return std::nullopt;
}

int LaidOutPainter::neighbour(int bit, QPoint step, bool /*withinCell*/) const
{
    return (bit + step.x() + step.y() + m_bitCount) % m_bitCount;
}

void LaidOutPainter::Canvas::write(const QRectF& rect, const QString& text, const QColor& colour, double pixels,
                                   Qt::Alignment alignment, bool isBold) const
{
    constexpr double legible = 7.5;
    if (pixels < legible || text.isEmpty() || !visible.intersects(rect))
        return;
    pixels = std::min(pixels, 26 * theme.scale);
    const auto setSize = [&](double size) {
        if (painter.font().pixelSize() != qRound(size) || painter.font().bold() != isBold)
            painter.setFont(sized(theme.font, size, isBold));
    };
    setSize(pixels);
    QString shown = text;
    if (const int needed = painter.fontMetrics().horizontalAdvance(text); needed > rect.width() + 1) {
        setSize(std::max(std::floor(pixels * (rect.width() - 2) / needed), std::min(pixels, 10.0)));
        shown = painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qCeil(rect.width()) + 1);
    }
    // Part of a number would be another number.
    painter.setPen(colour);
    if (shown == text || (shown.size() > 3 && text.front().isLetter()))
        painter.drawText(rect, static_cast<int>(alignment) | Qt::TextDontClip, shown);
}

void LaidOutPainter::Canvas::fillBit(int bit, const QRectF& rect, const QString& text, double pixels) const
{
    if (!visible.intersects(rect))
        return;
    if (scene.problem->fixing().isFixed(bit)) {
        outline(painter, rect, theme.recessed, 1);
        return write(rect, text, theme.line, pixels);
    }
    const QColor fill = colours(bit);
    painter.fillRect(rect, fill);
    if (showsCost() && isOn(bit) && rect.width() >= 6)
        outline(painter, rect, theme.on, std::clamp(rect.width() / 10, 1.0, 4.0));
    else if (isOn(bit) && level(bit) < 1
             && rect.width() >= 6) // the average alone would not show the state that is judged
        painter.fillRect(
            QRectF(rect.bottomLeft(), QSizeF(rect.width(), -std::min(rect.width(), rect.height()) / 6)).normalized(),
            theme.on);
    write(rect, showsCost() ? format::signedValue(format::tidy(scene.levels[bit])) : text, theme.inkOn(fill),
          showsCost() ? std::min(pixels, rect.width() / 3) : pixels);
}

void LaidOutPainter::markBit(const Canvas& canvas, int bit, const QColor& colour) const
{
    const QRectF rect = bitRect(canvas.picture, bit);
    if (canvas.visible.intersects(rect))
        outline(canvas.painter, rect, colour,
                std::clamp(std::min(rect.width(), rect.height()) / 8, 1.0, 3 * canvas.theme.scale));
}

void LaidOutPainter::markPassage(const Canvas& canvas, std::span<const int> bits) const
{
    for (const int bit : bits)
        markBit(canvas, bit, canvas.theme.attention);
}

void LaidOutPainter::paint(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene,
                           const Marks& marks, const Theme& theme) const
{
    const Canvas canvas{painter, picture, visible,        scene,
                        marks,   theme,   {scene, theme}, picture.width() / proportions().width()};
    painter.save();
    painter.setFont(theme.font);
    draw(canvas);
    for (const int bit : differences(scene))
        markBit(canvas, bit, theme.difference);
    for (const int constraint : scene.litConstraints) {
        for (const int bit : canvas.domain().statement.constraints[constraint].members)
            markBit(canvas, bit, theme.broken);
    }
    if (marks.focus.passage)
        markPassage(canvas, marks.focus.passage->bits);
    if (marks.focus.constraint) {
        for (const int bit : canvas.domain().statement.constraints[*marks.focus.constraint].members)
            markBit(canvas, bit, theme.attention);
    }
    if (marks.focus.bit && !marks.focus.partner) {
        for (const Coupling& coupling : scene.problem->full().neighbours(*marks.focus.bit))
            markBit(canvas, coupling.variable, theme.attention);
    }
    for (const std::optional<int>& bit : {marks.cursor, marks.focus.bit, marks.focus.partner}) {
        if (bit && !marks.drag)
            markBit(canvas, *bit, theme.ink);
    }
    painter.restore();
    drawMarksOfMethod(painter, scene, theme, [&](int bit) { return bitRect(picture, bit); });
}

} // namespace annealscope
