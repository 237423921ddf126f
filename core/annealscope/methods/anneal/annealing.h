#pragma once

#include "annealscope/methods/method.h"

namespace annealscope {

/// Simulated annealing: one state, swept at the plan's betas by either engine.
[[nodiscard]] const Method& annealing();

} // namespace annealscope
