#pragma once

#include "views/board/laid_out_painter.h"

namespace annealscope {

/// A small program, a line each: the variables with their bits, then the rows with their sums and slack bits.
class ProgramPainter : public LaidOutPainter {
    Q_DECLARE_TR_FUNCTIONS(ProgramPainter)

public:
    explicit ProgramPainter(const Problem& problem);

    [[nodiscard]] static bool canDraw(const Problem& problem);

    [[nodiscard]] QSizeF proportions() const override { return {m_width, m_lines + 0.0}; }
    [[nodiscard]] int bitsAcross() const override { return m_lines; }
    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override;
    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override;

protected:
    void draw(const Canvas& canvas) const override;

private:
    void drawRow(const Canvas& canvas, int index, int line) const;

    std::vector<std::pair<QPointF, double>> m_bits; ///< Each one's place, and what it stands for.
    double m_width = 0;
    int m_lines = 0;
};

} // namespace annealscope
