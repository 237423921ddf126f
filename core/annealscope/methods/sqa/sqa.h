#pragma once

#include "annealscope/sampling/engine.h"
#include "annealscope/settings/parameter.h"

#include <optional>
#include <vector>

namespace annealscope {

/// Simulated quantum annealing: path-integral Monte Carlo for H = E - gamma * sum of sigma_x, on a ring of Trotter
/// slices, with gamma falling linearly. It is a classical simulation. A read ends with the lowest slice.
struct SimulatedQuantumAnnealing {
    static constexpr Choice choice{"sqa", translatable("Parameter", "Quantum (SQA)")};

    int replicas = 8;
    std::optional<double> beta{};
    std::optional<double> firstGamma{};
    std::optional<double> lastGamma{};

    [[nodiscard]] int layers() const { return replicas; }

    [[nodiscard]] static std::vector<Parameter> parameters();
    [[nodiscard]] std::optional<SimulatedQuantumAnnealing> chosenFor(const Plan& plan,
                                                                     const std::stop_token& stop = {}) const;
    bool sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options) const;
    [[nodiscard]] static std::optional<ReadOrigin> originInAdvance(Engine /*engine*/, const Plan& /*plan*/,
                                                                   int /*read*/)
    {
        return ReadOrigin();
    }
    [[nodiscard]] std::unique_ptr<Chain> replay(Engine engine, const Plan& plan, int read,
                                                const ReadOrigin& origin) const;

    bool operator==(const SimulatedQuantumAnnealing&) const = default;
};

} // namespace annealscope
