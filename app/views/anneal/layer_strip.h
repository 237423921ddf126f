#pragma once

#include "model/playback/replay.h"
#include "model/state/view_state.h"
#include "views/board/scene_painter.h"
#include "views/kit/spoken_items.h"

#include <QWidget>

namespace annealscope {

/// All the states of a read side by side: the rungs of a ladder with their swaps, the Trotter slices, or a tabu
/// search's state and its best. A click puts one on the board.
class LayerStrip : public QWidget, public SpokenItems {
    Q_OBJECT

public:
    LayerStrip(const Replay& replay, Shared<Display>& display);

    [[nodiscard]] int itemCount() const override;
    [[nodiscard]] SpokenItem item(int index) const override;
    [[nodiscard]] int currentItem() const override { return m_display->layer.value_or(-1); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF slotOf(int layer) const;
    void drawLayer(QPainter& painter, int layer, const Theme& theme) const;
    void drawSwaps(QPainter& painter, const LadderInsight& ladder, const Theme& theme) const;

    const Replay& m_replay;
    Shared<Display>& m_display;
    std::unique_ptr<ScenePainter> m_painter;
};

} // namespace annealscope
