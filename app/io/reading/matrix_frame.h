#pragma once

#include "io/reading/head.h"

namespace annealscope {

/// Where a table's matrix lies.
struct MatrixFrame {
    explicit MatrixFrame(const Head& head);

    /// The field of a row that holds the entry of a column.
    [[nodiscard]] int fieldOf(int column) const { return column + (nameField == 0 ? 1 : 0); }

    std::optional<int> nameField;
    std::span<const Row> rows;
    std::span<const Field> names; ///< Of the columns.
    int headingLine = 0;
    int size = 0;

private:
    [[nodiscard]] bool areNames(const Head& head, const Row& above) const;
};

} // namespace annealscope
