#pragma once

#include "annealscope/run/run.h"
#include "annealscope/run/timeline.h"

namespace annealscope {

// The energy landscape, as energy against the distance from a reference state. All states here are of the full model.

struct LandscapePoint {
    int distance = 0; ///< The number of bits that differ from the reference state.
    double energy = 0;
};

[[nodiscard]] int distanceBetween(StateView first, StateView second);

/// The trail of a complete recording: at most `most` points, at its start, its end and evenly spaced sweeps between.
/// After a stop it has only the points that were computed until then.
[[nodiscard]] std::vector<LandscapePoint> trailOf(const Problem& problem, const Timeline& timeline, StateView reference,
                                                  int most, const std::stop_token& stop = {});

/// The energies along a path of single flips that flips each differing bit once, with both its ends. The path is the
/// lower of two greedy ones, so its peak is only an upper bound on the barrier. Empty after a stop.
[[nodiscard]] std::vector<double> flipPath(const Problem& problem, StateView from, StateView to,
                                           const std::stop_token& stop = {});

} // namespace annealscope
