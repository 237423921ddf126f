#pragma once

#include "kinds/qubo/views/grid_painter.h"

namespace annealscope {

/// A chessboard, with a line between queens that attack each other.
class QueensPainter : public GridPainter {
    Q_DECLARE_TR_FUNCTIONS(QueensPainter)

public:
    explicit QueensPainter(const Problem& problem);

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override;

protected:
    void drawBit(const Canvas& canvas, int bit, const QRectF& rect) const override;
    void drawBroken(const Canvas& canvas, int constraint) const override;

private:
    int m_side;
};

} // namespace annealscope
