#pragma once

#include "views/board/laid_out_painter.h"

namespace annealscope {

/// A bar for each of the first bits, above gauges in which the chosen ones are stacked.
class BarsPainter : public LaidOutPainter {
public:
    [[nodiscard]] QSizeF proportions() const override { return {100, 92}; }
    [[nodiscard]] int bitsAcross() const override { return static_cast<int>(m_heights.size()); }
    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override;

protected:
    struct Piece {
        double amount = 0;
        QColor colour;
    };
    /// In units.
    static constexpr double type = 3;
    static constexpr QRectF barsArea{2, 10, 96, 34};

    BarsPainter(const Problem& problem, std::vector<double> heights);

    /// Each has its height above it, and `below` under it.
    void drawBars(const Canvas& canvas, const QString& title, const std::function<QString(int bit)>& below) const;
    /// `full` is the amount that the gauge's width stands for.
    static void drawStack(const Canvas& canvas, const QRectF& gauge, double full, std::span<const Piece> pieces);

private:
    std::vector<double> m_heights;
    double m_tallest = 0;
};

} // namespace annealscope
