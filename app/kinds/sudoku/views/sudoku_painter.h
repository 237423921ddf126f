#pragma once

#include "kinds/sudoku/views/sudoku_marks.h"
#include "views/board/scene_painter.h"

#include <QStaticText>

#include <map>
#include <tuple>

namespace annealscope {

/// Numbers that have been laid out, by their size, their boldness, whether they have a sign, and their value.
using NumeralCache = std::map<std::tuple<int, bool, bool, double>, QStaticText>;

/// A board whose cells each hold a small heatmap of their candidates.
class SudokuPainter : public ScenePainter {
public:
    explicit SudokuPainter(const Problem& problem) : m_shape(givensOf(problem).shape()) {}

    [[nodiscard]] QSizeF proportions() const override { return {1, 1}; }
    [[nodiscard]] int bitsAcross() const override { return m_shape.side() * m_shape.blockColumns; }
    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override;
    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override;
    [[nodiscard]] bool suits(const Problem& problem) const override
    {
        return problem.domain().statement.kind == "sudoku" && givensOf(problem).shape() == m_shape;
    }
    [[nodiscard]] int neighbour(int bit, QPoint step, bool withinCell) const override;
    [[nodiscard]] std::vector<int> cellOf(int bit) const override
    {
        return membersOf(m_shape, {Family::Cell, cellOfBit(m_shape, bit)});
    }
    void paint(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene, const Marks& marks,
               const Theme& theme) const override;

private:
    Shape m_shape;
    mutable NumeralCache m_numerals;
};

} // namespace annealscope
