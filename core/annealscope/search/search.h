#pragma once

#include "annealscope/run/run.h"

namespace annealscope {

struct SearchProgress {
    double seconds = 0;
    double beta = 0;         ///< The one being tried.
    std::int64_t sweeps = 0; ///< Over all reads so far.
    std::optional<double> bestEnergy{};
};

struct SearchOptions {
    double timeLimit = 30; ///< In seconds.
    int threads = 0;
    std::stop_token stop{};
    std::function<void(const SearchProgress&)> progress{}; ///< Never called from two threads at once.
};

/// `--schedule auto`: finds a schedule from the model and pilot runs, and samples with the fast
/// engine until a read succeeds, time is up or it is stopped.
///
/// The outcome is an ordinary complete run: solve(problem, run.settings) gives the same reads.
/// Of `base`, the reads, sweeps, sweeps per beta, schedule and engine are replaced, and the seed is
/// counted on. A weight or an encoding that was left to the program is tuned, and the run then has a problem of its
/// own. `seconds` covers the whole search. A successful outcome does not depend on the threads. If no read succeeded,
/// it is the run with the best feasible read, or else the lowest energy. A model with no goal is sampled until the time
/// is up.
[[nodiscard]] Run search(const std::shared_ptr<const Problem>& problem, const Settings& base,
                         const SearchOptions& options = {});
/// The same, with the time to build the model counted against the limit. Throws Stopped if it is stopped before there
/// is one.
[[nodiscard]] Run search(const SharedDomain& domain, const Settings& base, SearchOptions options = {});

} // namespace annealscope
