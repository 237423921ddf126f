#include "annealscope/run/race.h"

#include <algorithm>
#include <cmath>

namespace annealscope {

Settings withMethod(Settings settings, const MethodChoice& method)
{
    const double work = sweepsOfAllLayers(settings);
    const double share = 1.0 * settings.reads / methodOf(settings).declared.usualReads;
    settings.method = method;
    settings.reads = static_cast<int>(
        std::clamp(std::round(share * methodOf(settings).declared.usualReads), 1.0, limits::reads.most));
    settings.sweeps = static_cast<int>(std::clamp(std::round(work / layersOf(settings)), 1.0, limits::sweeps.most));
    if (settings.sweeps % settings.sweepsPerBeta != 0)
        settings.sweepsPerBeta = 1;
    settings.stretchList();
    return settings;
}

std::optional<int> readsWithin(const std::shared_ptr<const Problem>& problem, Settings settings, double seconds,
                               const RunOptions& options)
{
    // A few reads leave most lanes and cores idle, so the trial grows until its time follows its size.
    for (settings.reads = 1;; settings.reads *= 4) {
        const Run trial = solve(problem, settings, options);
        if (!trial.isComplete())
            return std::nullopt;
        const double fitting = std::clamp(settings.reads * seconds / trial.seconds, 1.0, limits::reads.most);
        if (trial.seconds > seconds / 4 || 4 * settings.reads > limits::reads.most)
            return static_cast<int>(fitting);
    }
}

Standings standingsOf(std::span<const Run* const> runs, Budget budget)
{
    Standings standings;
    const Problem& problem = *runs.front()->problem;
    std::optional<double> bar;
    for (const Run* run : runs) {
        if (const auto& best = run->tally.bestFeasible(); best && !problem.goalEnergy(run->settings.target))
            bar = std::min(bar.value_or(best->cost), best->cost);
    }
    if (bar)
        standings.bestFound = problem.inOwnSense(*bar);
    for (const Run* run : runs) {
        Score score = scoreOf(*run);
        for (int read = 0; bar && read < score.reads; ++read)
            score.successes += run->tally.isFeasible(read)
                               && problem.inOwnSense(run->tally.objective(read)) <= *bar + 2 * problem.tolerance();
        const double perSweep = budget == Budget::Seconds ? score.secondsFor(1) : score.proposals / score.sweeps;
        const auto [low, high] = score.sweepsToSolutionInterval();
        standings.entries.push_back({score, score.sweepsToSolution() * perSweep, {low * perSweep, high * perSweep}});
    }
    const auto leader = std::ranges::min_element(standings.entries, {}, &Standings::Entry::cost);
    if (leader->score.successes == 0)
        return standings;
    standings.leader = static_cast<int>(leader - standings.entries.begin());
    for (int index = 0; const Standings::Entry& entry : standings.entries) {
        if (index != standings.leader && entry.interval.low <= leader->interval.high)
            standings.withinNoise.push_back(index);
        ++index;
    }
    return standings;
}

} // namespace annealscope
