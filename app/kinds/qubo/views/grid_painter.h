#pragma once

#include "kinds/qubo/views/label_grid.h"
#include "views/board/laid_out_painter.h"

namespace annealscope {

/// Bits as squares, under headings. A constraint that is one whole row or column has its sum at the end of that.
class GridPainter : public LaidOutPainter {
public:
    GridPainter(const Problem& problem, LabelGrid grid);
    /// Placed by their labels.
    explicit GridPainter(const Problem& problem) : GridPainter(problem, layOutLabels(problem.encoding().labels())) {}

    [[nodiscard]] QSizeF proportions() const override
    {
        return QSizeF(m_grid.size) + QSizeF(m_margins.left() + m_margins.right(), m_margins.top() + m_margins.bottom());
    }
    [[nodiscard]] int bitsAcross() const override { return std::max(m_grid.size.width(), m_grid.size.height()); }
    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override
    {
        return square(picture, m_grid.places[bit]);
    }
    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override;
    [[nodiscard]] int neighbour(int bit, QPoint step, bool withinCell) const override;

protected:
    void draw(const Canvas& canvas) const override;
    virtual void drawBit(const Canvas& canvas, int bit, const QRectF& rect) const;
    virtual void drawBroken(const Canvas& canvas, int constraint) const;
    /// Of a bit that headings name: its coefficient in the objective, if that is known apart from the penalties.
    [[nodiscard]] virtual QString textOf(const Canvas& canvas, int bit) const;
    [[nodiscard]] QRectF square(const QRectF& picture, QPoint place) const;

private:
    struct Line {
        int constraint = 0;
        QRect places;
    };

    void findLines(const Domain& domain);
    [[nodiscard]] std::optional<int> occupant(QPoint place) const;
    void drawHeadings(const Canvas& canvas) const;
    void drawSums(const Canvas& canvas) const;

    LabelGrid m_grid;
    std::vector<int> m_occupants; ///< Row by row; -1 where there is no bit.
    std::vector<Line> m_lines;
    double m_type = 0; ///< The headings' size. It and the margins are in squares.
    QMarginsF m_margins;
};

} // namespace annealscope
