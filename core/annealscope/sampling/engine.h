#pragma once

#include "annealscope/sampling/chain.h"
#include "annealscope/sampling/sweep_statistics.h"

#include <stop_token>

namespace annealscope {

enum class Engine : std::uint8_t { Book, Fast };

struct SampleOptions {
    int threads = 0;                          ///< For the fast engine; 0 is all cores. Results do not depend on it.
    SweepStatistics* statistics = nullptr;    ///< Filled if given; meaningless after a stop.
    std::stop_token stop{};                   ///< Looked at every sweep.
    std::vector<double>* swapRates = nullptr; ///< Filled by tempering, if given.
};

/// The number itself, or for 0 that of the cores.
[[nodiscard]] int threadsToUse(int requested);

/// Throws std::invalid_argument unless the plan has a model that its start states fit.
void checkPlan(const Plan& plan);

/// Runs the plan's reads. Returns false if stopped; the reads delivered until then are whole.
bool sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options = {});

/// The origin of a read that can be replayed before any sampling, if this is one.
[[nodiscard]] std::optional<ReadOrigin> originInAdvance(Engine engine, const Plan& plan, int read);

/// The read (from 0) at its start state. The chain does not depend on the plan's betas or reads.
[[nodiscard]] std::unique_ptr<Chain> replay(Engine engine, const Plan& plan, int read, const ReadOrigin& origin);

} // namespace annealscope
