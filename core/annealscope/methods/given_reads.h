#pragma once

#include "annealscope/sampling/engine.h"

namespace annealscope {

/// Stands in for a method where another sampler has made the reads. They are the plan's start states, and never move.
struct GivenReads {
    static bool sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options);
    [[nodiscard]] static std::optional<ReadOrigin> originInAdvance(Engine /*engine*/, const Plan& /*plan*/,
                                                                   int /*read*/)
    {
        return ReadOrigin();
    }
    [[nodiscard]] static std::unique_ptr<Chain> replay(Engine engine, const Plan& plan, int read,
                                                       const ReadOrigin& origin);
};

} // namespace annealscope
