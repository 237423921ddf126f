#pragma once

#include "annealscope/sampling/chain.h"
#include "annealscope/sampling/sweep_statistics.h"

#include <stop_token>

namespace annealscope {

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

} // namespace annealscope
