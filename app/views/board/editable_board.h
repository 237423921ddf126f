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
    [[nodiscard]] bool allows(MapEdit::Action action) const;
    /// Null if the picture has no vertices.
    [[nodiscard]] const MapPainter* map() const;

signals:
    void mapEdited(const annealscope::MapEdit& edit);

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
    std::optional<VertexDrag> m_drag;
    std::shared_ptr<const Problem> m_dragged; ///< An undo or a reload may replace it under the mouse.
    bool m_hasMoved = false;
};

} // namespace annealscope
