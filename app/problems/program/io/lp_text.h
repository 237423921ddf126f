#pragma once

#include <QString>

#include <annealscope/problems/program/program_domain.h>

namespace annealscope {

/// The program as a CPLEX LP file, which reads back with the same variables in the same order.
[[nodiscard]] QString lpText(const IntegerProgram& program);

} // namespace annealscope
