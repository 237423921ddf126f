#pragma once

#include "annealscope/sampling/sample_options.h"

// The book engine: the annealer that the chapter uses. Start states come from one mt19937, and all other numbers from
// one xorshift128+ stream that runs on from each read into the next. So the reads run one after another, and a read can
// be replayed only from its origin, which is the state of that stream when the read began. docs/engines.md says when
// the reads equal those of D-Wave's annealer.

namespace annealscope::book {

bool sample(const Plan& plan, const ReadSink& sink, const SampleOptions& options);
/// The origin of read 0.
[[nodiscard]] ReadOrigin firstOrigin(std::uint32_t seed);
/// A read's origin if it is known without running the reads before it, which is so only for read 0.
[[nodiscard]] std::optional<ReadOrigin> originInAdvance(const Plan& plan, int read);
[[nodiscard]] std::unique_ptr<Chain> replay(const Plan& plan, int read, const ReadOrigin& origin);

} // namespace annealscope::book
