#include "views/board/bits_view.h"

#include "model/text/descriptions.h"
#include "views/board/map_painter.h"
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
        const std::unique_ptr<ScenePainter> earlier = std::exchange(m_painter, painterFor(*scene.problem));
        auto* map = dynamic_cast<MapPainter*>(m_painter.get());
        const auto* earlierMap = dynamic_cast<const MapPainter*>(earlier.get());
        if (map && earlierMap)
            map->keepFrameOf(*earlierMap);
        if (!map || m_cursor >= scene.problem->full().size())
            m_cursor = 0;
        setPicture(m_painter->proportions(), m_painter->bitsAcross() / minBitsInView);
    }
    if (!scene.state.empty() && scene.state != m_scene.state)
        m_hasTypedOn = false; // a run has begun
    if (scene.problem != m_scene.problem)
        m_focus = {};
    m_scene = std::move(scene);
    update();
}

void BitsView::setHighlight(const Focus& focus)
{
    // The scene may be a run's, from before its groups were inferred.
    const Focus shown = m_scene.problem && focus.fits(*m_scene.problem) ? focus : Focus();
    if (std::exchange(m_focus, shown) != shown)
        update();
}

void BitsView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(this);
    QPainter painter(this);
    painter.fillRect(rect(), theme.surface);
    if (!hasBits())
        return;
    const Marks marks{m_focus, hasFocus() ? std::optional(m_cursor) : std::nullopt, drag()};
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
        m_hasTypedOn = false;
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
    case Qt::Key_Enter:
        if (const int side = bitsOfItem(); m_typesThrough && side > 1) {
            const int column = currentItem() % side;
            typeOn(column == 0 && m_hasTypedOn && m_firstFigure == 0 ? 0 : side - column);
            m_hasTypedOn = false;
        }
        emit entered(m_cursor);
        break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        if (event->key() == Qt::Key_Backspace && m_hasTypedOn && m_firstFigure == 0)
            typeOn(-1);
        m_firstFigure = 0;
        if (bitsOfItem() > 1)
            emit digitTyped(m_cursor, 0, false);
        break;
    default:
        if (event->text().size() != 1 || !type(event->text().front()))
            ZoomView::keyPressEvent(event);
    }
}

void BitsView::moveCursor(QPoint step, bool withinCell)
{
    m_firstFigure = 0;
    m_hasTypedOn = false;
    m_cursor = m_painter->neighbour(m_cursor, step, withinCell);
    announceCurrentItem(this);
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
    const int figure = letter >= u'A' && letter <= u'Z' ? letter - u'A' + 10 : symbol == u'.' ? 0 : symbol.digitValue();
    if (figure < 0 || (figure > digits && m_firstFigure == 0))
        return false;
    const int joined = 10 * m_firstFigure + figure;
    const bool amends = m_firstFigure > 0 && symbol.isDigit() && joined <= digits;
    if (m_typesThrough && m_firstFigure > 0 && !amends)
        typeOn(1);
    m_firstFigure = !amends && 10 * figure <= digits ? figure : 0;
    if (amends || figure <= digits)
        emit digitTyped(m_cursor, amends ? joined : figure, amends);
    m_hasTypedOn = m_typesThrough;
    if (m_typesThrough && m_firstFigure == 0 && (amends || figure <= digits))
        typeOn(1);
    return true;
}

void BitsView::typeOn(int cells)
{
    m_cursor = (currentItem() + cells + itemCount()) % itemCount() * bitsOfItem();
    m_firstFigure = 0;
    m_hasTypedOn = true;
    bringIntoView(bitRect(m_cursor));
    update();
    announceCurrentItem(this);
}

bool BitsView::event(QEvent* event)
{
    // Among typed digits a full stop is an empty cell, and a space ends a number. Otherwise they work the transport.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const int key = isKey && m_hasTypedOn ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Space && event->type() == QEvent::KeyPress && m_firstFigure > 0)
        typeOn(1);
    if (key == Qt::Key_Space || (key == Qt::Key_Period && event->type() == QEvent::ShortcutOverride)) {
        event->accept();
        return true;
    }
    return ZoomView::event(event);
}

int BitsView::itemCount() const
{
    return hasBits() ? m_scene.problem->full().size() / bitsOfItem() : 0;
}

SpokenItem BitsView::item(int index) const
{
    const int first = index * bitsOfItem();
    const State& givens = m_scene.problem->domain().statement.givens;
    const State& state = m_scene.state.empty() ? givens : m_scene.state;
    if (bitsOfItem() == 1)
        return {Descriptions::variable(*m_scene.problem, first),
                state.empty() ? QString() : QString::number(state[first]), bitRect(first)};
    QStringList digits;
    for (int digit = 0; digit < bitsOfItem(); ++digit) {
        if (state[first + digit] != 0)
            digits << (givens[first + digit] != 0 ? tr("%1, given").arg(digit + 1) : QString::number(digit + 1));
    }
    return {tr("Row %1, column %2").arg(index / bitsOfItem() + 1).arg(index % bitsOfItem() + 1),
            digits.isEmpty() ? tr("empty") : digits.join(u", "), bitRect(first) | bitRect(first + bitsOfItem() - 1)};
}

void focusBoard(const QWidget& window)
{
    for (BitsView* board : window.findChildren<BitsView*>(QStringLiteral("board"))) {
        if (board->isVisible())
            board->setFocus(Qt::ShortcutFocusReason);
    }
}

} // namespace annealscope
