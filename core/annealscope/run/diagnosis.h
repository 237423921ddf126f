#pragma once

#include "annealscope/run/score.h"

namespace annealscope {

// Why a run went as it did. Each finding is measured, and the application puts it into words.

struct Breach {
    int constraint = 0;
    int reads = 0;
};

/// The constraints that some read breaks, the most broken first.
[[nodiscard]] std::vector<Breach> breachesOf(const Tally& tally);

/// One change to a run's settings that has been tried, and did better.
struct Remedy {
    enum class Cause : std::uint8_t { ShiftingEncoding, SlackWalls, WeakPenalty, StrongPenalty, HotEnding, ShortRun };

    Cause cause = Cause::ShortRun;
    Settings settings{}; ///< The run's, with the change.
    double penalty = 0;  ///< The weight that these settings give.
    Score tried{};       ///< Of their first reads, so a whole run with them does at least as well.
    int readsAtBest = 0; ///< Among those.
};

/// Tries the changes that the run's settings and results suggest, on up to 128 reads each, and returns the first that
/// finds a better answer, or the same answer far more often. Nothing if none does, or if it is stopped.
[[nodiscard]] std::optional<Remedy> findRemedy(const Run& run, const RunOptions& options = {});

} // namespace annealscope
