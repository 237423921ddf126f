#pragma once

#include "annealscope/sampling/engine.h"
#include "annealscope/sampling/fast/batch.h"

// The book engine's Markov chain with other random numbers, which let many reads share a vector
// and let the reads be spread over threads.

namespace annealscope::fast {

bool sample(const Plan& plan, const ReadSink& sink, const SampleOptions& options);
/// The same for any method. Each thread makes one batch, and is given the plan's betas in turn.
using BatchMaker = std::function<std::unique_ptr<Batch>()>;
bool sampleBatches(const Plan& plan, const BatchMaker& makeBatch, const ReadSink& sink, const SampleOptions& options);
[[nodiscard]] std::unique_ptr<Chain> replay(const Plan& plan, int read);

} // namespace annealscope::fast
