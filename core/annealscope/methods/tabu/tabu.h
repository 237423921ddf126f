#pragma once

#include "annealscope/sampling/engine.h"
#include "annealscope/settings/parameter.h"

#include <optional>
#include <vector>

namespace annealscope {

/// Tabu search. A sweep is one move: the cheapest flip of a bit that is not resting, or of one that beats the best so
/// far. Ties are drawn by lot. A read ends with the best state that it has seen.
struct TabuSearch {
    static constexpr Choice choice{"tabu", translatable("Parameter", "Tabu search")};

    std::optional<int> tenure{}; ///< The moves for which a flipped bit rests. One bit at least is always free.

    [[nodiscard]] static int layers() { return 1; }

    [[nodiscard]] static std::vector<Parameter> parameters();
    [[nodiscard]] std::optional<TabuSearch> chosenFor(const Plan& plan, const std::stop_token& stop = {}) const;
    bool sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options) const;
    [[nodiscard]] static std::optional<ReadOrigin> originInAdvance(Engine /*engine*/, const Plan& /*plan*/,
                                                                   int /*read*/)
    {
        return ReadOrigin();
    }
    [[nodiscard]] std::unique_ptr<Chain> replay(Engine engine, const Plan& plan, int read,
                                                const ReadOrigin& origin) const;

    bool operator==(const TabuSearch&) const = default;
};

} // namespace annealscope
