#include "views/board/bits_view.h"

#include "views/kit/controls.h"
#include "views/kit/gestures.h"

#include <QKeyEvent>

namespace annealscope {

BitsView::BitsView(const char* id, const QString& name)
{
    setObjectName(QLatin1String(id));
    markAsPicture(this, name);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setInputMethodHints(Qt::ImhPreferLatin | Qt::ImhPreferNumbers);
}

void BitsView::setScene(Scene scene)
{
    constexpr double minBitsInView = 7;
    if (!m_painter || !m_painter->suits(*scene.problem)) {
        m_painter = painterFor(*scene.problem);
        m_cursor = 0;
        setPicture(m_painter->proportions(), m_painter->bitsAcross() / minBitsInView);
    }
    if (scene.problem != m_scene.problem)
        m_focus = {};
    m_scene = std::move(scene);
    update();
}

void BitsView::setHighlight(const Focus& focus)
{
    if (std::exchange(m_focus, focus) != focus)
        update();
}

void BitsView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(this);
    QPainter painter(this);
    painter.fillRect(rect(), theme.surface);
    if (!hasBits())
        return;
    const Marks marks{m_focus, hasFocus() ? std::optional(m_cursor) : std::nullopt};
    m_painter->paint(painter, pictureRect(), rect(), m_scene, marks, theme);
}

void BitsView::pointAt(std::optional<QPointF> position)
{
    emit pointed(position && hasBits() ? m_painter->bitAt(pictureRect(), m_scene, *position) : std::nullopt);
}

void BitsView::clickAt(QPointF position)
{
    if (const auto bit = hasBits() ? m_painter->bitAt(pictureRect(), m_scene, position) : std::nullopt) {
        m_cursor = *bit;
        m_firstFigure = 0;
        update();
        emit clicked(*bit);
    }
}

QPointF BitsView::zoomCentre() const
{
    return hasBits() ? bitRect(m_cursor).center() : ZoomView::zoomCentre();
}

void BitsView::mouseDoubleClickEvent(QMouseEvent* event)
{
    ZoomView::mousePressEvent(event);
    const auto bit = hasBits() ? m_painter->bitAt(pictureRect(), m_scene, event->position()) : std::nullopt;
    if (bit && event->button() == Qt::LeftButton)
        emit doubleClicked(*bit);
}

void BitsView::focusOutEvent(QFocusEvent* event)
{
    if (!underMouse())
        emit pointed(std::nullopt);
    ZoomView::focusOutEvent(event);
}

void BitsView::inputMethodEvent(QInputMethodEvent* event)
{
    for (const QChar symbol : event->commitString())
        type(symbol);
}

void BitsView::keyPressEvent(QKeyEvent* event)
{
    if (!hasBits() || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        ZoomView::keyPressEvent(event);
        return;
    }
    if (const QPoint step = arrowStep(*event); !step.isNull()) {
        moveCursor(step, event->modifiers().testFlag(Qt::ShiftModifier));
        return;
    }
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: emit entered(m_cursor); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        m_firstFigure = 0;
        type(u'0');
        break;
    default:
        if (event->text().size() != 1 || !type(event->text().front()))
            ZoomView::keyPressEvent(event);
    }
}

void BitsView::moveCursor(QPoint step, bool withinCell)
{
    m_firstFigure = 0;
    m_cursor = m_painter->neighbour(m_cursor, step, withinCell);
    bringIntoView(bitRect(m_cursor));
    update();
    emit pointed(m_cursor);
}

bool BitsView::type(QChar symbol)
{
    const int digits = hasBits() ? static_cast<int>(cellOf(m_cursor).size()) : 0;
    if (digits == 0)
        return false;
    const char16_t letter = symbol.toUpper().unicode();
    const int figure = letter >= u'A' && letter <= u'Z' ? letter - u'A' + 10 : symbol.digitValue();
    if (figure < 0 || (figure > digits && m_firstFigure == 0))
        return false;
    const int joined = 10 * m_firstFigure + figure;
    const bool amends = m_firstFigure > 0 && figure < 10 && joined <= digits;
    m_firstFigure = !amends && 10 * figure <= digits ? figure : 0;
    if (amends || figure <= digits)
        emit digitTyped(m_cursor, amends ? joined : figure, amends);
    return true;
}

void focusBoard(const QWidget& window)
{
    for (BitsView* board : window.findChildren<BitsView*>(QStringLiteral("board"))) {
        if (board->isVisible())
            board->setFocus(Qt::ShortcutFocusReason);
    }
}

} // namespace annealscope
