#pragma once

#include "annealscope/proof/bit_model.h"

namespace annealscope {

struct Lowest {
    bool isProved = false;
    std::optional<State> state{}; ///< If it is proved that there is none, no state is feasible.
};

/// By a table for each group of bits that has nothing to do with the others, or else by GLPK. `known` is a feasible
/// state to start from, or empty. Throws Stopped.
[[nodiscard]] Lowest lowestOf(const BitModel& model, const std::stop_token& stop, StateView known = {});

} // namespace annealscope
