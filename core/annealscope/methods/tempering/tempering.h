#pragma once

#include "annealscope/methods/method.h"

namespace annealscope {

/// Parallel tempering: a state on each rung of a ladder of betas. A read ends with the lowest of them.
[[nodiscard]] const Method& tempering();

} // namespace annealscope
