#include "views/kit/caption.h"

#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QDesktopServices>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace annealscope {
namespace {

constexpr int mostExtraLines = 12;

} // namespace

Caption::Caption(const char* id, int lines, double scale, bool bold) : m_lines(lines)
{
    setObjectName(QLatin1String(id));
    setTextFormat(Qt::PlainText);
    setFont(sized(font(), ems(this, scale), bold));
    setFixedHeight(heightOfLines(lines));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

int Caption::heightOfLines(int lines) const
{
    return std::max(fontMetrics().height(), ems(this, 1.3)) * lines;
}

void Caption::say(const QString& words, Tone tone)
{
    if (std::exchange(m_tone, tone) != tone)
        update();
    if (words == text())
        return;
    setText(words);
    fitHeight(maximumHeight());
}

void Caption::fitWidth(bool keepsWidest)
{
    const int wanted = std::max(fontMetrics().horizontalAdvance(text()) + 2, keepsWidest ? minimumWidth() : 0);
    if (wanted == minimumWidth() && maximumHeight() == heightOfLines(m_lines))
        return; // as at nearly every frame
    setMinimumWidth(wanted);
    fitHeight(heightOfLines(m_lines));
}

Caption* Caption::atLeast(double letters)
{
    setBaseSize(ems(this, letters), 0);
    return this;
}

void Caption::setTerm(const char* term)
{
    if (std::exchange(m_term, term) == term)
        return;
    term ? setCursor(Qt::WhatsThisCursor) : unsetCursor();
    update();
}

void Caption::fitHeight(int least)
{
    const QRect room(0, 0, std::max(width(), minimumWidth()), QWIDGETSIZE_MAX);
    m_shown = withWholeWords(text());
    QRect needed = fontMetrics().boundingRect(room, Qt::TextWordWrap, m_shown);
    if (needed.width() > room.width()) { // a phrase that is wider than the room has to break after all
        m_shown = text();
        needed = fontMetrics().boundingRect(room, Qt::TextWordWrap, m_shown);
    }
    const int lines = qRound(static_cast<double>(needed.height()) / fontMetrics().lineSpacing());
    m_isCut = lines > m_lines + mostExtraLines || needed.width() > room.width();
    setFixedHeight(m_isCut || lines <= m_lines ? least : std::max({heightOfLines(lines), needed.height(), least}));
}

bool Caption::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_isCut)
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text()), this);
    return true;
}

void Caption::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        fitHeight(heightOfLines(m_lines));
}

void Caption::mousePressEvent(QMouseEvent* event)
{
    if (m_term && event->button() == Qt::LeftButton)
        QDesktopServices::openUrl(QUrl(glossaryLink(m_term)));
    else
        QLabel::mousePressEvent(event);
}

void Caption::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor ink = Theme::of(this).colour(m_tone);
    painter.setPen(ink);
    QRect drawn;
    if (m_isCut)
        painter.drawText(rect(), static_cast<int>(alignment()),
                         fontMetrics().elidedText(text().simplified(), Qt::ElideRight, width()), &drawn);
    else
        painter.drawText(rect(), static_cast<int>(alignment()) | Qt::TextWordWrap, m_shown, &drawn);
    if (m_term) {
        painter.setPen(QPen(ink, 1, Qt::DotLine));
        painter.drawLine(drawn.bottomLeft(), drawn.bottomRight());
    }
}

} // namespace annealscope
