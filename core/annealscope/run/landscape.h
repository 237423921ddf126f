#pragma once

#include "annealscope/run/run.h"

namespace annealscope {

// The energy landscape, as energy against the distance from a reference state. All states here are of the full model.

[[nodiscard]] int distanceBetween(StateView first, StateView second);

/// The energies along a path of single flips that flips each differing bit once, with both its ends. The path is the
/// lower of two greedy ones, so its peak is only an upper bound on the barrier. Empty after a stop.
[[nodiscard]] std::vector<double> flipPath(const Problem& problem, StateView from, StateView to,
                                           const std::stop_token& stop = {});

/// The energies after each of at most `flips` flips that lead further from the reference, always by the cheapest of
/// them. They are the far side of the valley that `from` lies in.
[[nodiscard]] std::vector<double> pathAway(const Problem& problem, StateView from, StateView reference, int flips);

} // namespace annealscope
