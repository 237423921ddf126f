#pragma once

#include "model/playback/replay.h"
#include "model/state/view_state.h"
#include "views/kit/spoken_items.h"

#include <QWidget>

namespace annealscope {

/// The weight of each rule under the constrained method, as a bar. Pointing at one lights its rule on the board.
class WeightStrip : public QWidget, public SpokenItems {
    Q_OBJECT

public:
    WeightStrip(const Replay& replay, Shared<Focus>& focus);

    /// The bars. Where there are more rules than pixels, each stands for the heaviest of some neighbours.
    [[nodiscard]] int itemCount() const override { return static_cast<int>(m_bars.size()); }
    [[nodiscard]] SpokenItem item(int index) const override;
    [[nodiscard]] int currentItem() const override { return m_pointed.value_or(-1); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Bar {
        int constraint = 0;
        double weight = 0;
        bool isBroken = false;
    };

    void refresh();
    void point(std::optional<int> bar);
    [[nodiscard]] QRectF laneOf(int bar) const;

    const Replay& m_replay;
    Shared<Focus>& m_focus;
    std::shared_ptr<const Problem> m_problem;
    std::vector<Bar> m_bars;
    std::optional<int> m_pointed;
};

} // namespace annealscope
