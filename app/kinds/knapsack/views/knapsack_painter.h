#pragma once

#include "views/board/bars_painter.h"

namespace annealscope {

/// The items by value, above the knapsack with their weights and the slack bits stacked in it.
class KnapsackPainter : public BarsPainter {
    Q_DECLARE_TR_FUNCTIONS(KnapsackPainter)

public:
    explicit KnapsackPainter(const Problem& problem);

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override;
    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override;

protected:
    void draw(const Canvas& canvas) const override;

private:
    void drawKnapsack(const Canvas& canvas) const;

    int m_items;
    std::vector<double> m_slack; ///< The weight that each slack bit stands for.
};

} // namespace annealscope
