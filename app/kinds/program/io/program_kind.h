#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

struct IntegerProgram;

/// Throws FileError, before any QUBO is built, if the program is past a limit.
[[nodiscard]] SharedDomain instanceOfProgram(IntegerProgram program, Units units = Units::Exact);

} // namespace annealscope
