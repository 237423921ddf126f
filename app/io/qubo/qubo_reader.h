#pragma once

#include "io/reading/input.h"

namespace annealscope {

/// Reads a model in one of the formats that are lines of numbers. Throws FileError.
[[nodiscard]] Input readQuboText(QStringView text, InputFormat format, const ReadOptions& options);

} // namespace annealscope
