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
    bool keepsMethod = false;                              ///< It uses no method but that of the settings.
};

/// `--schedule auto`: tries methods, schedules and weights until a read succeeds, time is up or it is stopped. A
/// problem whose constraints need a penalty goes mostly to the constrained method, and any other mostly to annealing.
///
/// The outcome is an ordinary complete run: solve(run.problem, run.settings) gives the same reads. Of `base`, the
/// method, reads, sweeps, sweeps per beta, schedule, engine and seed are replaced. A weight or an encoding that was
/// left to the program is tuned. `seconds` covers the whole search. If no read succeeded, it is the run with the best
/// feasible read, or else the lowest energy. A model with no goal is sampled until the time is up.
[[nodiscard]] Run search(const std::shared_ptr<const Problem>& problem, const Settings& base,
                         const SearchOptions& options = {});
/// The same, with the time to build the model counted against the limit. Throws Stopped if it is stopped before there
/// is one.
[[nodiscard]] Run search(const SharedDomain& domain, const Settings& base, SearchOptions options = {});

} // namespace annealscope
