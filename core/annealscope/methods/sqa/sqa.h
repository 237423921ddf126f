#pragma once

#include "annealscope/methods/method.h"

namespace annealscope {

/// A classical simulation of quantum annealing, on a ring of slices. A read ends with the lowest slice.
[[nodiscard]] const Method& simulatedQuantumAnnealing();

} // namespace annealscope
