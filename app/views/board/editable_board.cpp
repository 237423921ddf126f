#include "views/board/editable_board.h"

#include "views/board/map_painter.h"
#include "views/kit/gestures.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>

namespace annealscope {

const MapPainter* EditableBoard::map() const
{
    return dynamic_cast<const MapPainter*>(scenePainter());
}

bool EditableBoard::allows(MapEdit::Action action) const
{
    return m_editsMap && map() && kindOf(scene().problem->domain()).editing().allows(scene().problem->domain(), action);
}

std::optional<VertexDrag> EditableBoard::drag() const
{
    if (!m_drag || !m_hasMoved)
        return {};
    const bool isStillThere = m_hasEdited ? map() && m_drag->vertex < std::ssize(map()->places())
                                          : m_dragged->source() == scene().problem->source();
    return isStillThere ? m_drag : std::nullopt;
}

void EditableBoard::cancelDrag()
{
    m_drag.reset();
    m_dragged.reset();
    m_hasEdited = false;
    update();
}

void EditableBoard::edit(MapEdit::Action action, int vertex, QPointF pixel, int other)
{
    if (allows(action))
        emit mapEdited({action, map()->places(), vertex, other, map()->placeAt(pictureRect(), pixel)},
                       m_hasEdited && action == MapEdit::Action::Move);
}

void EditableBoard::mousePressEvent(QMouseEvent* event)
{
    BitsView::mousePressEvent(event);
    const bool links = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool mayDrag =
        event->button() == Qt::LeftButton && allows(links ? MapEdit::Action::Link : MapEdit::Action::Move);
    const std::optional<int> vertex = mayDrag ? map()->vertexAt(pictureRect(), event->position()) : std::nullopt;
    m_drag = vertex ? std::optional(VertexDrag{*vertex, event->position(), links}) : std::nullopt;
    // The keys go on with the vertex that the mouse took.
    for (int bit = 0; vertex && map()->vertexOf(cursorBit()) != *vertex && bit < scene().problem->full().size();
         ++bit) {
        if (map()->vertexOf(bit) == *vertex)
            setCursorBit(bit);
    }
    m_dragged = scene().problem;
    m_hasMoved = false;
    m_hasEdited = false;
}

void EditableBoard::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        setCursor(allows(MapEdit::Action::Move) && map()->vertexAt(pictureRect(), event->position())
                      ? Qt::OpenHandCursor
                      : Qt::ArrowCursor);
        return BitsView::mouseMoveEvent(event);
    }
    if (m_hasMoved || (event->position() - m_drag->position).manhattanLength() >= QApplication::startDragDistance()) {
        m_hasMoved = true;
        m_drag->position = event->position();
        emit pointed(std::nullopt);
        update();
    }
    // A larger map's model takes longer to build than the mouse can wait.
    constexpr std::size_t mostLiveVertices = 50;
    if (const std::optional<VertexDrag> now = drag();
        now && !now->links && m_movesLive && map()->places().size() <= mostLiveVertices) {
        edit(MapEdit::Action::Move, now->vertex, now->position);
        m_hasEdited = m_drag.has_value();
    }
}

void EditableBoard::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<VertexDrag> ended = drag();
    if (!ended)
        BitsView::mouseReleaseEvent(event);
    else if (!ended->links)
        edit(MapEdit::Action::Move, ended->vertex, event->position());
    else if (const std::optional<int> other = map()->vertexAt(pictureRect(), event->position());
             other && other != ended->vertex)
        edit(MapEdit::Action::Link, ended->vertex, {}, *other);
    cancelDrag();
}

void EditableBoard::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!allows(MapEdit::Action::Add) || event->button() != Qt::LeftButton
        || !MapPainter::mapIn(pictureRect()).contains(event->position()))
        return BitsView::mouseDoubleClickEvent(event);
    const std::optional<int> vertex = map()->vertexAt(pictureRect(), event->position());
    edit(vertex ? MapEdit::Action::Remove : MapEdit::Action::Add, vertex.value_or(0), event->position());
}

void EditableBoard::keyPressEvent(QKeyEvent* event)
{
    if (!allows(MapEdit::Action::Move))
        return BitsView::keyPressEvent(event);
    const int vertex = map()->vertexOf(cursorBit());
    const QPointF pixel = map()->pixelOf(pictureRect(), vertex);
    const double stride = pictureRect().height() / 40;
    if (const QPoint step = arrowStep(*event); !step.isNull() && event->modifiers().testFlag(Qt::ShiftModifier))
        edit(MapEdit::Action::Move, vertex, pixel + QPointF(step) * stride);
    else if (event->key() == Qt::Key_Insert)
        edit(MapEdit::Action::Add, 0,
             (2 * pixel + MapPainter::mapIn(pictureRect()).center()) / 3 + QPointF(stride, stride));
    else if (event->key() == Qt::Key_Delete)
        edit(MapEdit::Action::Remove, vertex, pixel);
    else
        BitsView::keyPressEvent(event);
}

} // namespace annealscope
