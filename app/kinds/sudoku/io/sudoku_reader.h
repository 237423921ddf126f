#pragma once

#include "io/reading/input.h"
#include "io/text/source.h"

namespace annealscope {

/// Every puzzle in the text, in whatever form. Throws FileError, also if there is none.
[[nodiscard]] Input readSudokuText(QByteArrayView text, const Watch& watch);

} // namespace annealscope
