#pragma once

#include "annealscope/kinds/program/program_domain.h"

#include <QString>

namespace annealscope {

/// The program in MathProg, with a statement for each variable and row. Variables such as x[1], x(2) and x_3 that have
/// the same bounds become one array.
[[nodiscard]] QString modelTextOf(const IntegerProgram& program);

} // namespace annealscope
