#include "views/kit/caption.h"

#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace annealscope {

Caption::Caption(const char* id, int lines, double scale, bool bold)
{
    setObjectName(QLatin1String(id));
    setTextFormat(Qt::PlainText);
    setFont(sized(font(), ems(this, scale), bold));
    setFixedHeight(std::max(fontMetrics().height(), ems(this, 1.3)) * lines);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Caption::say(const QString& words, Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
    setText(words);
}

bool Caption::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_isCut)
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text()), this);
    return true;
}

void Caption::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double minScale = 0.72;
    QPainter painter(this);
    painter.setPen(Theme::of(this).colour(m_tone));
    const int flags = static_cast<int>(alignment()) | Qt::TextWordWrap;
    m_isCut = false;
    for (int pixels = ems(this, 1); pixels >= ems(this, minScale); --pixels) {
        painter.setFont(sized(font(), pixels, font().bold()));
        const QRect needed = painter.boundingRect(rect(), flags, text());
        if (needed.width() <= width() && needed.height() <= height() + 2) {
            painter.drawText(rect(), flags, text());
            return;
        }
    }
    m_isCut = true;
    painter.drawText(rect(), static_cast<int>(alignment()),
                     painter.fontMetrics().elidedText(text().simplified(), Qt::ElideRight, width()));
}

} // namespace annealscope
