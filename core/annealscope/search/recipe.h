#pragma once

#include "annealscope/problem/problem.h"
#include "annealscope/sampling/fast/lane_model.h"
#include "annealscope/settings/settings.h"

#include <optional>
#include <stop_token>

namespace annealscope {

/// A kind of attempt, which the model's own scales turn into settings.
struct Recipe {
    bool holdsBeta = false;       ///< Or else it cools through the stretch in which the model freezes.
    bool usesMultipliers = false; ///< Which needs exactly-one rules.
    double activity = 0;          ///< Without multipliers, beta is held where the Activity falls to this level.

    /// With the schedule and the method set for their sweeps. Nothing if it is stopped.
    [[nodiscard]] std::optional<Settings> appliedTo(Settings settings, const Problem& problem,
                                                    const fast::LaneModel& lanes, const std::stop_token& stop) const;
};

} // namespace annealscope
