#pragma once

#include "annealscope/sampling/fast/batch.h"
#include "annealscope/sampling/sample_options.h"

// The fast engine runs the book engine's Markov chain with other random numbers (draws.h), in which no read depends on
// another. So many reads can share a vector (batch.h), and batches can run on several threads. The results still reach
// the sink in read order.

namespace annealscope::fast {

bool sample(const Plan& plan, const ReadSink& sink, const SampleOptions& options);
/// Makes the batch that one thread uses, again and again, for its share of the reads.
using BatchMaker = std::function<std::unique_ptr<Batch>()>;
/// Does what sample() does, with any method's batches. Returns false if it was stopped.
bool sampleBatches(const Plan& plan, const BatchMaker& makeBatch, const ReadSink& sink, const SampleOptions& options);
[[nodiscard]] std::unique_ptr<Chain> replay(const Plan& plan, int read);

} // namespace annealscope::fast
