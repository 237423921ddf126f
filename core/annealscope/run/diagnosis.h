#pragma once

#include "annealscope/run/timeline.h"

namespace annealscope {

// Why a run went as it did. Each finding is measured; what to do about it is for the application to word.

struct Breach {
    int constraint = 0;
    int reads = 0;
};

/// The constraints that some read breaks, the most broken first.
[[nodiscard]] std::vector<Breach> breachesOf(const Tally& tally);

/// The objective last changed at a temperature far above its own coefficients, so it had no say in the outcome.
struct EarlyFreezing {
    int sweep = 0;
    double temperature = 0;
    double objectiveScale = 0;
};

/// Of one read of annealing, recorded to its end.
[[nodiscard]] std::optional<EarlyFreezing> earlyFreezing(const Run& run, const Timeline& read);

/// The last sweep is too hot to prefer the best energy found to the next.
struct HotEnding {
    double temperature = 0;
    double difference = 0; ///< Between those two.
};

[[nodiscard]] std::optional<HotEnding> hotEnding(const Run& run);

} // namespace annealscope
