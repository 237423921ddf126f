#include "views/anneal/layer_strip.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/fills.h"
#include "views/kit/follow.h"
#include "views/kit/gestures.h"
#include "views/kit/layout.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace annealscope {

LayerStrip::LayerStrip(const Replay& replay, Shared<Display>& display) : m_replay(replay), m_display(display)
{
    described(this, "layers", {}, tr("Click one to put it on the board, and again to let go of it."));
    markAsPicture(this, tr("The states of this read"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(ems(this, 8.8));
    follow(this, {&replay.moved, &display}, [this] { update(); });
}

int LayerStrip::itemCount() const
{
    return m_replay.moment() ? static_cast<int>(m_replay.moment()->layers.size()) : 0;
}

QRectF LayerStrip::slotOf(int layer) const
{
    const double pitch = std::min<double>(1.0 * width() / itemCount(), ems(this, 11));
    return {(width() - pitch * itemCount()) / 2 + layer * pitch, 0, pitch, height() + 0.0};
}

SpokenItem LayerStrip::item(int index) const
{
    const Moment& moment = *m_replay.moment();
    const auto* ladder = std::get_if<LadderInsight>(&moment.insight);
    const QString name = ladder ? QStringLiteral("β ") + format::rounded(ladder->betas[index])
                         : std::holds_alternative<SliceInsight>(moment.insight) ? tr("slice %1").arg(index + 1)
                         : index == 0                                           ? tr("now")
                                                                                : tr("best so far");
    return {name,
            QStringLiteral("E ") + format::value(m_replay.annealer().run()->problem->fullEnergy(moment.layers[index])),
            slotOf(index)};
}

void LayerStrip::drawLayer(QPainter& painter, int layer, const Theme& theme) const
{
    constexpr int mostBitsDrawn = 12'000;
    const Moment& moment = *m_replay.moment();
    const auto [name, energy, slot] = item(layer);
    const double line = ems(this, 1.15);
    const QRectF room = slot.adjusted(3, line + 2, -3, -2 * line - 5);
    const bool isBlurred =
        std::holds_alternative<SliceInsight>(moment.insight) && !m_display->layer && !moment.proposal;
    const bool isShown = !isBlurred && layer == shownLayer(moment, *m_display);
    if (isShown)
        painter.fillRect(slot.adjusted(0, 0, 0, -line - 3),
                         mix(theme.surface, theme.on, m_display->layer ? 0.3 : 0.14));
    if (room.width() >= 16 && std::ssize(moment.state) * itemCount() <= mostBitsDrawn) {
        Scene scene = stateScene(m_replay.annealer().run()->problem, moment.layers[layer], {.mode = HeatmapMode::Bits});
        QRectF picture({}, m_painter->proportions().scaled(room.size(), Qt::KeepAspectRatio));
        picture.moveCenter(room.center());
        painter.fillRect(picture, theme.surface);
        m_painter->paint(painter, picture, slot, scene, {}, theme);
    } else {
        painter.fillRect(room.adjusted(-2, 0, 2, 0), theme.off);
    }
    painter.setFont(sized(font(), ems(this, 0.85), isShown));
    for (const auto& [text, top] : {std::pair{name, 0.0}, {energy, room.bottom() + 1}}) {
        painter.setPen(top > 0 || isShown ? theme.ink : theme.muted);
        if (painter.fontMetrics().horizontalAdvance(text) <= slot.width() || (isShown && slot.width() < ems(this, 2)))
            painter.drawText(QRectF(slot.left(), top, slot.width(), line), Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

void LayerStrip::drawSwaps(QPainter& painter, const LadderInsight& ladder, const Theme& theme) const
{
    const double line = ems(this, 1.15);
    for (int rung = 0; rung + 1 < itemCount(); ++rung) {
        const auto offer = std::ranges::find(ladder.swaps, rung, &Swap::rung);
        const bool isTaken = offer != ladder.swaps.end() && offer->accepted && !m_replay.moment()->proposal;
        const QRectF slot = slotOf(rung);
        const QString rate =
            slot.width() < ems(this, 3.2) ? QString() : QString::number(qRound(100 * ladder.swapRates[rung])) + u'%';
        painter.setFont(sized(font(), ems(this, 0.85), isTaken));
        painter.setPen(isTaken ? theme.success : theme.muted);
        painter.drawText(QRectF(slot.center().x(), height() - line - 3, slot.width(), line), Qt::AlignCenter,
                         isTaken ? u'⇄' + rate : rate);
    }
}

void LayerStrip::paintEvent(QPaintEvent* /*event*/)
{
    if (itemCount() == 0)
        return;
    if (const Problem& problem = *m_replay.annealer().run()->problem; !m_painter || !m_painter->suits(problem))
        m_painter = painterFor(problem);
    const Theme theme = Theme::of(this);
    QPainter painter(this);
    for (int layer = 0; layer < itemCount(); ++layer)
        drawLayer(painter, layer, theme);
    if (const auto* ladder = std::get_if<LadderInsight>(&m_replay.moment()->insight))
        drawSwaps(painter, *ladder, theme);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        outline(painter, rect(), theme.ink, 1);
}

void LayerStrip::mousePressEvent(QMouseEvent* event)
{
    for (int layer = 0; layer < itemCount(); ++layer) {
        if (event->button() == Qt::LeftButton && slotOf(layer).contains(event->position()))
            return m_display.set(&Display::layer, m_display->layer == layer ? std::nullopt : std::optional(layer));
    }
}

void LayerStrip::keyPressEvent(QKeyEvent* event)
{
    const int step = arrowStep(*event).x();
    if (step == 0)
        return QWidget::keyPressEvent(event);
    // Between the last and the first, none is chosen.
    const int next = (currentItem() + 1 + step + itemCount() + 1) % (itemCount() + 1) - 1;
    m_display.set(&Display::layer, next < 0 ? std::nullopt : std::optional(next));
    announceCurrentItem(this);
}

} // namespace annealscope
