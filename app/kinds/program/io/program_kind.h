#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

struct IntegerProgram;

/// Throws FileError if the program is past a limit.
[[nodiscard]] SharedDomain instanceOfProgram(IntegerProgram program);

} // namespace annealscope
