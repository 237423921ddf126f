#pragma once

#include "annealscope/methods/method.h"

namespace annealscope {

/// Stands in for a method where another sampler has made the reads. They are the plan's start states, and never move.
[[nodiscard]] const Method& givenReads();

} // namespace annealscope
