#include "annealscope/run/diagnosis.h"

#include <algorithm>

namespace annealscope {

std::vector<Breach> breachesOf(const Tally& tally)
{
    std::vector<Breach> breaches;
    for (int constraint = 0; const int reads : tally.breaches()) {
        if (reads > 0)
            breaches.push_back({constraint, reads});
        ++constraint;
    }
    std::ranges::sort(breaches, {}, [](const Breach& breach) { return std::pair(-breach.reads, breach.constraint); });
    return breaches;
}

std::optional<EarlyFreezing> earlyFreezing(const Run& run, const Timeline& read)
{
    constexpr double farAbove = 5;
    const double scale = run.problem->objectiveScale();
    const std::span splits = read.splits();
    if (!run.followsSchedule() || !read.isComplete() || splits.empty() || scale == 0)
        return std::nullopt;
    int sweep = read.sweeps();
    while (sweep > 0 && splits[sweep - 1].objective == splits.back().objective)
        --sweep;
    // One that was still moving at the end has not frozen at all.
    if (sweep == 0 || sweep > 0.95 * read.sweeps() || read.beta(sweep) * scale * farAbove > 1)
        return std::nullopt;
    return EarlyFreezing{sweep, 1 / read.beta(sweep), scale};
}

std::optional<HotEnding> hotEnding(const Run& run)
{
    const auto& histogram = run.tally.histogram();
    if (!run.followsSchedule() || !run.problem->domain().hasObjective() || histogram.size() < 2)
        return std::nullopt;
    const double best = run.tally.bestEnergy();
    const auto next = histogram.upper_bound(best + 2 * run.problem->tolerance());
    auto median = histogram.begin();
    for (int seen = median->second.count; 2 * seen < run.tally.size(); seen += median->second.count)
        ++median;
    const double temperature = 1 / run.plan->betas.back();
    // Among many reads some two are always close, so most must be within the reach of the heat too.
    if (next == histogram.end() || temperature < 2 * (next->first - best) || median->first == best
        || 10 * temperature < median->first - best)
        return std::nullopt;
    return HotEnding{temperature, next->first - best};
}

} // namespace annealscope
