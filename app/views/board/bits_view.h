#pragma once

#include "views/board/scene_painter.h"
#include "views/kit/spoken_items.h"
#include "views/kit/zoom_view.h"

namespace annealscope {

/// Shows a scene, and reports what the user does to it. It changes nothing itself.
class BitsView : public ZoomView, public SpokenItems {
    Q_OBJECT

public:
    BitsView(const char* id, const QString& name);

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    void setScene(Scene scene);
    void setHighlight(const Focus& focus);
    /// The cursor then moves on after each digit, and Enter goes to the next row, so a puzzle is typed as it is read.
    void setTypesThrough(bool typesThrough) { m_typesThrough = typesThrough; }

    /// The cells, or the bits if the picture has no cells.
    [[nodiscard]] int itemCount() const override;
    [[nodiscard]] SpokenItem item(int index) const override;
    [[nodiscard]] int currentItem() const override { return hasBits() ? m_cursor / bitsOfItem() : -1; }
    [[nodiscard]] QRectF bitRect(int bit) const { return m_painter->bitRect(pictureRect(), bit); }
    [[nodiscard]] std::vector<int> cellOf(int bit) const { return m_painter->cellOf(bit); }

    /// Null until there is a scene.
    [[nodiscard]] const ScenePainter* scenePainter() const { return m_painter.get(); }

signals:
    void pointed(std::optional<int> bit);
    void clicked(int bit);
    void doubleClicked(int bit);
    /// Enter on the bit at the cursor.
    void entered(int bit);
    /// 0 clears the cell. `amends` is true for the second figure of a number past 9.
    void digitTyped(int bitInCell, int digit, bool amends);

protected:
    [[nodiscard]] int cursorBit() const { return m_cursor; }
    void setCursorBit(int bit) { m_cursor = bit; }
    [[nodiscard]] virtual std::optional<VertexDrag> drag() const { return {}; }
    void pointAt(std::optional<QPointF> position) override;
    void clickAt(QPointF position) override;
    [[nodiscard]] QPointF zoomCentre() const override;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    [[nodiscard]] bool hasBits() const { return m_scene.problem && m_scene.problem->full().size() > 0; }
    void moveCursor(QPoint step, bool withinCell);
    bool type(QChar symbol);
    void typeOn(int cells);
    [[nodiscard]] int bitsOfItem() const { return std::max(static_cast<int>(cellOf(0).size()), 1); }

    Scene m_scene;
    Focus m_focus;
    std::unique_ptr<ScenePainter> m_painter;
    int m_cursor = 0;
    bool m_typesThrough = false;
    bool m_hasTypedOn = false; ///< The cursor is where typing has left it.
    int m_firstFigure = 0;     ///< Just typed, and the possible start of a larger digit.
};

/// Gives the keyboard to the board that is in view, if there is one.
void focusBoard(const QWidget& window);

} // namespace annealscope
