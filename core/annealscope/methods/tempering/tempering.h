#pragma once

#include "annealscope/sampling/engine.h"
#include "annealscope/settings/parameter.h"

#include <optional>
#include <vector>

namespace annealscope {

/// Parallel tempering: a state on each rung of a geometric ladder of betas. Each sweeps once, and then neighbours are
/// offered a swap, the even and the odd pairs in turn. A read ends with the lowest of them.
struct Tempering {
    static constexpr Choice choice{"tempering", translatable("Parameter", "Tempering")};

    int replicas = 8;
    std::optional<double> hotBeta{};
    std::optional<double> coldBeta{};

    [[nodiscard]] int layers() const { return replicas; }
    /// From hot to cold. Both ends must have been chosen.
    [[nodiscard]] std::vector<double> ladder() const;

    [[nodiscard]] static std::vector<Parameter> parameters();
    [[nodiscard]] std::optional<Tempering> chosenFor(const Plan& plan, const std::stop_token& stop = {}) const;
    bool sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options) const;
    [[nodiscard]] static std::optional<ReadOrigin> originInAdvance(Engine /*engine*/, const Plan& /*plan*/,
                                                                   int /*read*/)
    {
        return ReadOrigin();
    }
    [[nodiscard]] std::unique_ptr<Chain> replay(Engine engine, const Plan& plan, int read,
                                                const ReadOrigin& origin) const;

    bool operator==(const Tempering&) const = default;
};

} // namespace annealscope
