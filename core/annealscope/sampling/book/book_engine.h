#pragma once

#include "annealscope/sampling/engine.h"

// The annealer that the chapter uses: start states come from one mt19937, and all other numbers
// from one xorshift128+ stream that runs on across the reads. docs/engines.md says where the two are equal.

namespace annealscope::book {

bool sample(const Plan& plan, const ReadSink& sink, const SampleOptions& options);
[[nodiscard]] ReadOrigin firstOrigin(std::uint32_t seed);
[[nodiscard]] std::optional<ReadOrigin> originInAdvance(const Plan& plan, int read);
[[nodiscard]] std::unique_ptr<Chain> replay(const Plan& plan, int read, const ReadOrigin& origin);

} // namespace annealscope::book
