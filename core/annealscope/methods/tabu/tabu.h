#pragma once

#include "annealscope/methods/method.h"

namespace annealscope {

/// Tabu search. A sweep is one move, and a read ends with the best state that it has seen.
[[nodiscard]] const Method& tabuSearch();

} // namespace annealscope
