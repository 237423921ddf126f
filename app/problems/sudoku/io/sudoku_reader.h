#pragma once

#include "io/reading/input.h"

namespace annealscope {

/// Every puzzle in the text, in whatever form. Throws FileError, also if there is none.
[[nodiscard]] Input readSudokuText(const QString& text, const std::stop_token& stop);

} // namespace annealscope
