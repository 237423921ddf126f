#pragma once

#include <QString>

#include "annealscope/kinds/program/program_domain.h"

namespace annealscope {

/// The program as a CPLEX LP file, which reads back with the same variables in the same order. It keeps to what CPLEX,
/// Gurobi, HiGHS and GLPK all take, so a name that one of them would refuse is changed: x[1] becomes x(1).
[[nodiscard]] QString lpText(const IntegerProgram& program);

} // namespace annealscope
