#pragma once

#include "annealscope/sampling/engine.h"
#include "annealscope/settings/parameter.h"

namespace annealscope {

/// Simulated annealing: one state, swept at the plan's betas by either engine.
struct Annealing {
    static constexpr Choice choice{"anneal", translatable("Parameter", "Annealing")};

    /// For the fast engine: how far each exactly-one rule that is broken moves its Lagrange multiplier.
    std::optional<double> multiplierStep{};

    /// Its other settings are those that every method shares.
    [[nodiscard]] static std::vector<Parameter> parameters();
    [[nodiscard]] static int layers() { return 1; }
    [[nodiscard]] std::optional<Annealing> chosenFor(const Plan& /*plan*/, const std::stop_token& /*stop*/) const
    {
        return *this;
    }

    bool sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options) const;
    static constexpr auto originInAdvance = &annealscope::originInAdvance;
    [[nodiscard]] std::unique_ptr<Chain> replay(Engine engine, const Plan& plan, int read,
                                                const ReadOrigin& origin) const;

    bool operator==(const Annealing&) const = default;
};

} // namespace annealscope
