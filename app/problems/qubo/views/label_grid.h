#pragma once

#include <QPoint>
#include <QSize>
#include <QStringList>

#include <span>
#include <string>
#include <vector>

namespace annealscope {

/// Where each variable of a QUBO goes in its heatmap.
struct LabelGrid {
    QSize size;
    std::vector<QPoint> places;
    /// The index on each row and column, if the grid is one table of pairs.
    QStringList rowNames;
    QStringList columnNames;
};

/// Labels with two indices, such as [1,2] or x[1][2], make a table; with more, the rest vary
/// within a small block of it. Tables of different names are stacked, and other labels fill rows.
[[nodiscard]] LabelGrid layOutLabels(std::span<const std::string> labels);

} // namespace annealscope
