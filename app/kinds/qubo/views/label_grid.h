#pragma once

#include <QPoint>
#include <QSize>
#include <QString>

#include <span>
#include <string>
#include <vector>

namespace annealscope {

/// Where each variable of a QUBO goes in its heatmap.
struct LabelGrid {
    /// It stands at the left of a row, or above a column, whose first place this is.
    struct Heading {
        QPoint place;
        QString text;
        int span = 1;
    };

    QSize size{0, 0};
    std::vector<QPoint> places{};
    std::vector<Heading> rowHeadings{};
    std::vector<Heading> columnHeadings{};
    std::vector<Heading> tableNames{}; ///< If there are several tables. Each stands above the headings of its rows.
    int tableHeight = 0; ///< The rows from the top in which headings, and not their labels, tell the variables apart.
    int inTables = 0;
};

/// Labels with two indices, such as [1,2], x[A][Mon] or x_1_2, make a table; with more, the rest vary within a small
/// block of it. Tables of different names are stacked, and other labels fill rows.
[[nodiscard]] LabelGrid layOutLabels(std::span<const std::string> labels);

} // namespace annealscope
