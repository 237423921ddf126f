#pragma once

#include "annealscope/run/method_table.h"
#include "annealscope/run/parameter_table.h"
#include "annealscope/run/tally.h"

namespace annealscope {

/// Results, with the problem and the settings that made them.
struct Run {
    std::shared_ptr<const Problem> problem;
    Settings settings;
    std::shared_ptr<const Plan> plan;
    Tally tally{};
    double seconds = 0; ///< The wall time of all sampling work.
    std::shared_ptr<const SweepStatistics> statistics{};
    std::optional<MethodChoice> chosen{}; ///< The method with all its settings filled in, once sampling has begun.
    std::vector<double> swapRates{};      ///< Of a complete run of tempering.

    /// The values of dE that one read looks at: the budget by which methods are compared.
    [[nodiscard]] double proposalsPerRead() const;
    /// True if the plan's betas are what the reads went by.
    [[nodiscard]] bool followsSchedule() const { return annealscope::followsSchedule(settings); }
    [[nodiscard]] int sweeps() const { return static_cast<int>(plan->betas.size()); }
    [[nodiscard]] bool isComplete() const { return tally.size() == plan->reads; }
    /// The feasible reads that tie with the best, within the rounding of the objective.
    [[nodiscard]] int readsAtBest() const { return tally.bestFeasible() ? tally.bestFeasible()->seen.count : 0; }
    /// Nothing while the read (from 0) depends on reads that have not finished.
    [[nodiscard]] std::optional<ReadOrigin> originOf(int read) const;
};

struct RunOptions {
    int threads = 0; ///< For the fast engine; 0 is all cores.
    bool gatherStatistics = false;
    std::stop_token stop{};
};

/// What a run has gained since it last reported.
struct RunProgress {
    Tally tally;
    double seconds = 0;
    std::shared_ptr<const SweepStatistics> statistics{}; ///< With the last report of a complete run.
    std::optional<MethodChoice> chosen{};
    std::vector<double> swapRates{};
};

/// With no more than a run needs, and so with no QUBO for a method that has no use for one.
[[nodiscard]] std::shared_ptr<const Problem> problemToRun(const SharedDomain& domain, const Settings& settings,
                                                          const std::stop_token& stop = {});
/// With its QUBO, unless that is too large and the method can do without it. `like` is as for a Problem.
[[nodiscard]] std::shared_ptr<const Problem> problemToShow(const SharedDomain& domain, const Settings& settings,
                                                           const std::stop_token& stop = {},
                                                           const Problem* like = nullptr);

/// True if problemToShow() need not build another. One that lacks its QUBO is taken to have come from there.
[[nodiscard]] inline bool canShow(const Problem& problem, const SharedDomain& domain, const Settings& settings)
{
    return problem.source() == domain
           && (problem.keepsRowsApart() ? !searchesQubo(settings) : problem.formulation() == settings.formulation);
}

/// A run with no reads yet. For a method that keeps the rows apart, its problem is one without penalties. Throws
/// std::invalid_argument if the settings do not validate, or are not those that the problem's QUBO was built with.
[[nodiscard]] Run prepareRun(std::shared_ptr<const Problem> problem, const Settings& settings);

/// Samples a prepared run, and reports about a hundred times a second and at the end.
void streamRun(const Run& run, const std::function<void(RunProgress)>& report, const RunOptions& options = {});
void applyProgress(Run& run, const RunProgress& progress);

/// A run keeps no states, so this samples its reads again, and hands over each one's. False if it is stopped.
bool forEachFinalState(const Run& run, const std::function<void(StateView sampledState)>& visit,
                       const RunOptions& options = {});

/// Prepares and samples in one call. After a stop the run holds the reads that finished; if the model was still being
/// built, Stopped is thrown.
[[nodiscard]] Run solve(std::shared_ptr<const Problem> problem, const Settings& settings,
                        const RunOptions& options = {});
[[nodiscard]] Run solve(const SharedDomain& domain, const Settings& settings = {}, const RunOptions& options = {});

} // namespace annealscope
