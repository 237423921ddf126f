#pragma once

#include "annealscope/problem/integer_model.h"
#include "kinds/qubo/views/grid_painter.h"

namespace annealscope {

/// The places of a RowTablePainter.
struct RowTable {
    /// The bits of an integer, or the slack bits of a row, share one square.
    struct Share {
        int place = 0;
        int count = 1;
    };

    LabelGrid grid;
    std::vector<Share> shares; ///< For each bit.
    std::vector<QPoint> placesOfRows;
};

/// A problem's integers with their values, and below them a gauge for each row, family by family.
class RowTablePainter : public GridPainter {
    Q_DECLARE_TR_FUNCTIONS(RowTablePainter)

public:
    /// `integers` has a place for each of Domain::integers(). The first `rows` get a gauge, and no other has slack
    /// bits.
    RowTablePainter(const Problem& problem, LabelGrid integers, int rows);

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override;
    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override;
    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override;

protected:
    void draw(const Canvas& canvas) const override;
    void drawBroken(const Canvas& canvas, int constraint) const override;
    [[nodiscard]] QString textOf(const Canvas& canvas, int bit) const override;

private:
    RowTablePainter(const Problem& problem, RowTable table);

    void drawInteger(const Canvas& canvas, int index, std::span<const int> values) const;
    [[nodiscard]] double loadOf(const IntegerModel::Row& row, double sum) const;
    void drawLoad(const Canvas& canvas, int index, std::span<const int> values) const;

    IntegerModel m_model;
    std::vector<RowTable::Share> m_shares;
    std::vector<QPoint> m_placesOfRows;
    int m_ownBits;
};

/// A place for each of Domain::integers(), by its name.
[[nodiscard]] LabelGrid layOutIntegers(const Domain& domain);
/// Such a table, unless the problem has no rows or too many.
[[nodiscard]] std::unique_ptr<ScenePainter> rowTablePainter(const Problem& problem);

} // namespace annealscope
