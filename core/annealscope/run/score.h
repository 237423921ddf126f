#pragma once

#include "annealscope/run/run.h"

namespace annealscope {

struct Interval {
    double low = 0;
    double high = 0;
};

/// The 95% Wilson score interval of a success rate.
[[nodiscard]] Interval wilsonInterval(int successes, int trials);

/// The reads it takes to succeed at least once with probability 99%: never less than 1, and
/// infinite at a rate of 0.
[[nodiscard]] double readsToSolution(double rate);

/// How well a run did for its cost.
struct Score {
    int successes = 0;
    int reads = 0;
    int sweeps = 0;
    double seconds = 0;
    double meanEnergy = 0;
    double proposals = 0; ///< In one read.
    int feasibleReads = 0;
    /// Of the feasible reads, in the model's own sense, if there is an objective.
    std::optional<double> bestObjective{};
    std::optional<double> meanObjective{};

    [[nodiscard]] double rate() const { return reads > 0 ? static_cast<double>(successes) / reads : 0; }
    [[nodiscard]] Interval rateInterval() const { return wilsonInterval(successes, reads); }

    /// To a solution at 99%. With no success only the interval's low end is finite.
    [[nodiscard]] double sweepsToSolution() const { return readsToSolution(rate()) * sweeps; }
    [[nodiscard]] Interval sweepsToSolutionInterval() const;
    /// The time that so many sweeps took in this run.
    [[nodiscard]] double secondsFor(double sweepCount) const { return sweepCount / sweeps / reads * seconds; }
    [[nodiscard]] double secondsToSolution() const { return secondsFor(sweepsToSolution()); }
};

[[nodiscard]] Score scoreOf(const Run& run);

/// The betas between which a run's energy froze, as measured over all its reads.
struct FreezingWindow {
    double hotBeta = 0;
    double coldBeta = 0;
};

/// From where a tenth of the mean energy's fall is left to where a thousandth is. Nothing if the
/// run has no statistics or did not cool right through.
[[nodiscard]] std::optional<FreezingWindow> freezingWindow(const Run& run);

} // namespace annealscope
