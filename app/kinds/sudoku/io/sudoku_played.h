#pragma once

#include <QString>

#include <optional>

// Saved games hold the player's digits too. Only the givens are the puzzle.

namespace annealscope {

/// From OpenSudoku's `value|note|editable|` for each cell, in any version. Nothing if the data is not of that form.
[[nodiscard]] std::optional<QString> openSudokuGivens(QStringView data);

/// The line with a dot for each `+4`, which is how HoDoKu marks a player's digit. Nothing if it has none.
[[nodiscard]] std::optional<QString> withoutPlacedDigits(QStringView line);

} // namespace annealscope
