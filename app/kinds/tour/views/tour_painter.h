#pragma once

#include "views/board/map_painter.h"

namespace annealscope {

/// The map with every leg that the bits make, beside the table of cities by stops that those bits are.
class TourPainter : public MapPainter {
    Q_DECLARE_TR_FUNCTIONS(TourPainter)

public:
    explicit TourPainter(const Problem& problem);

    [[nodiscard]] QSizeF proportions() const override { return {1.36, 1}; }
    [[nodiscard]] int bitsAcross() const override { return 4 * m_others; }
    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override;
    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override;
    [[nodiscard]] int neighbour(int bit, QPoint step, bool withinCell) const override;
    [[nodiscard]] int vertexOf(int bit) const override { return bit / m_others + 1; }
    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override;

protected:
    void draw(const Canvas& canvas) const override;

private:
    /// For each two cities, the lower first: how much of a leg there is between them, on average or now.
    [[nodiscard]] std::vector<float> legsIn(const Canvas& canvas, bool isNow) const;
    void drawLegs(const Canvas& canvas, const std::vector<QPointF>& at) const;
    void drawCities(const Canvas& canvas, const std::vector<QPointF>& at) const;
    void drawTable(const Canvas& canvas) const;

    int m_others; ///< The cities but the first.
};

} // namespace annealscope
