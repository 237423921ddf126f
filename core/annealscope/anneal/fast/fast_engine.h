#pragma once

#include "annealscope/anneal/engine.h"

// The book engine's Markov chain with other random numbers, which let many reads share a vector
// and let the reads be spread over threads.

namespace annealscope::fast {

bool sample(const Plan& plan, const ReadSink& sink, const SampleOptions& options);
[[nodiscard]] std::unique_ptr<Chain> replay(const Plan& plan, int read);

} // namespace annealscope::fast
