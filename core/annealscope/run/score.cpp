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
    score.proposals = run.proposalsPerRead();
    score.feasibleReads = run.tally.feasibleReads();
    if (run.problem->domain().hasObjective() && run.tally.bestFeasible()) {
        double sum = 0;
        for (int read = 0; read < score.reads; ++read)
            sum += run.tally.isFeasible(read) ? run.tally.objective(read) : 0;
        score.bestObjective = run.tally.bestFeasible()->objective;
        score.meanObjective = sum / score.feasibleReads;
    }
    return score;
}

std::optional<FreezingWindow> freezingWindow(const Run& run)
{
    if (!run.statistics)
        return std::nullopt;
    const SweepStatistics& statistics = *run.statistics;
    double highest = statistics.meanEnergy(0);
    double lowest = highest;
    for (int row = 1; row < statistics.rowCount(); ++row) {
        highest = std::max(highest, statistics.meanEnergy(row));
        lowest = std::min(lowest, statistics.meanEnergy(row));
    }
    const auto betaOnReaching = [&](double shareLeft) {
        int row = statistics.rowCount() - 1;
        while (row > 1 && statistics.meanEnergy(row - 1) - lowest <= shareLeft * (highest - lowest))
            --row;
        return run.plan->betas[statistics.sweepOfRow(row) - 1];
    };
    const FreezingWindow window{betaOnReaching(0.1), betaOnReaching(0.001)};
    // A run that stops cooling early has a lowest energy only because it ended.
    if (window.hotBeta >= window.coldBeta || run.plan->betas.back() < 1.1 * window.coldBeta)
        return std::nullopt;
    return window;
}

} // namespace annealscope
