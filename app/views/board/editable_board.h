#pragma once

#include "io/kinds/problem_kind.h"
#include "views/board/bits_view.h"

namespace annealscope {

class MapPainter;

/// A board whose vertices, if it has any, can be moved, added, removed and joined.
class EditableBoard : public BitsView {
    Q_OBJECT

public:
    using BitsView::BitsView;

    void setEditsMap(bool editsMap) { m_editsMap = editsMap; }
    /// If so, a vertex is moved in the problem while it is dragged, and not only when it is dropped.
    void setMovesLive(bool movesLive) { m_movesLive = movesLive; }
    void cancelDrag();
    [[nodiscard]] bool allows(MapEdit::Action action) const;
    /// Null if the picture has no vertices.
    [[nodiscard]] const MapPainter* map() const;

signals:
    /// It amends the edit before it if both are of one drag.
    void mapEdited(const annealscope::MapEdit& edit, bool amends);

protected:
    [[nodiscard]] std::optional<VertexDrag> drag() const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void edit(MapEdit::Action action, int vertex, QPointF pixel, int other = 0);

    bool m_editsMap = false;
    bool m_movesLive = false;
    std::optional<VertexDrag> m_drag;
    std::shared_ptr<const Problem> m_dragged; ///< An undo or a reload may replace it under the mouse.
    bool m_hasMoved = false;
    bool m_hasEdited = false; ///< The drag itself has replaced the problem.
};

} // namespace annealscope
