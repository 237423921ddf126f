#pragma once

#include "annealscope/anneal/engine.h"
#include "annealscope/run/parameter.h"

namespace annealscope {

/// Simulated annealing: one state, swept at the plan's betas by either engine.
struct Annealing {
    static constexpr Choice choice{"anneal", translatable("Parameter", "Annealing")};

    /// Its settings are those that every method shares.
    static std::vector<Parameter> parameters() { return {}; }
    [[nodiscard]] static int layers() { return 1; }
    [[nodiscard]] std::optional<Annealing> chosenFor(const Plan& /*plan*/, const std::stop_token& /*stop*/) const
    {
        return *this;
    }

    static constexpr auto sample = &annealscope::sample;
    static constexpr auto originInAdvance = &annealscope::originInAdvance;
    static constexpr auto replay = &annealscope::replay;

    bool operator==(const Annealing&) const = default;
};

} // namespace annealscope
