#include "annealscope/run/score.h"

#include <limits>

namespace annealscope {

Interval wilsonInterval(int successes, int trials)
{
    if (trials == 0)
        return {0, 1};
    constexpr double z = 1.959963984540054;
    const double rate = static_cast<double>(successes) / trials;
    const double centre = successes + z * z / 2;
    const double reach = z * std::sqrt(trials * rate * (1 - rate) + z * z / 4);
    const double scale = trials + z * z;
    return {successes == 0 ? 0 : (centre - reach) / scale, successes == trials ? 1 : (centre + reach) / scale};
}

double readsToSolution(double rate)
{
    if (rate <= 0)
        return std::numeric_limits<double>::infinity();
    return rate >= 0.99 ? 1 : std::log(0.01) / std::log1p(-rate);
}

Interval Score::sweepsToSolutionInterval() const
{
    const auto [low, high] = rateInterval();
    return {readsToSolution(high) * sweeps, readsToSolution(low) * sweeps};
}

Score scoreOf(const Run& run)
{
    Score score{run.tally.successes(), run.tally.size(), run.sweeps(), run.seconds};
    for (const auto& [energy, seen] : run.tally.histogram())
        score.meanEnergy += energy * seen.count;
    score.meanEnergy /= std::max(score.reads, 1);
    return score;
}

std::optional<FreezingWindow> freezingWindow(const Run& run)
{
    if (!run.statistics)
        return std::nullopt;
    constexpr double slowing = 0.05;
    constexpr double frozen = 0.001;

    // Flips of dE = 0 go on at any temperature, so the floor is measured rather than taken as 0.
    const SweepStatistics& statistics = *run.statistics;
    double floor = 1;
    for (int row = 1; row < statistics.rowCount(); ++row)
        floor = std::min(floor, statistics.acceptance(row));

    std::optional<double> hot;
    std::optional<double> cold;
    for (int row = 1; row < statistics.rowCount(); ++row) {
        const double beta = run.plan->betas[statistics.sweepOfRow(row) - 1];
        const double above = statistics.acceptance(row) - floor;
        // The first sweeps flip much at any temperature, as they leave the random start behind.
        if (statistics.sweepOfRow(row) < 10)
            continue;
        if (above >= slowing)
            hot = std::max(hot.value_or(beta), beta);
        else if (above <= frozen)
            cold = std::min(cold.value_or(beta), beta);
    }
    // A run that stopped cooling too early has a floor only because it ended.
    if (!hot || !cold || *hot >= *cold || std::ranges::max(run.plan->betas) < 1.2 * *cold)
        return std::nullopt;
    return FreezingWindow{*hot, *cold};
}

} // namespace annealscope
