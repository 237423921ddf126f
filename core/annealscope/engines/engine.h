#pragma once

#include "annealscope/sampling/sample_options.h"

namespace annealscope {

/// Runs the plan's reads. Returns false if stopped; the reads delivered until then are whole.
bool sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options = {});

/// The origin of a read that can be replayed before any sampling, if this is one.
[[nodiscard]] std::optional<ReadOrigin> originInAdvance(Engine engine, const Plan& plan, int read);

/// The read (from 0) at its start state. The chain does not depend on the plan's betas or reads.
[[nodiscard]] std::unique_ptr<Chain> replay(Engine engine, const Plan& plan, int read, const ReadOrigin& origin);

} // namespace annealscope
