#pragma once

#include "annealscope/kinds/program/program_domain.h"

namespace annealscope {

/// Any problem as a program over its own bits, without those of slack.
[[nodiscard]] IntegerProgram programOverBits(const Domain& domain);

} // namespace annealscope
