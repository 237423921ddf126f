#pragma once

#include "io/reading/input.h"

namespace annealscope {

/// The formats that the first lines of a text fit: one, or several if only the user can tell.
[[nodiscard]] std::vector<InputFormat> fittingFormats(QStringView text, const std::stop_token& stop);

/// True for n rows of n numbers, which may be a matrix if it is no Sudoku.
[[nodiscard]] bool isSquareOfNumbers(QStringView text, const std::stop_token& stop);

} // namespace annealscope
