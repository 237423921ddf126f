#include "views/plots/energy_bins.h"

#include <utility>

namespace annealscope {
namespace {

constexpr int maxBins = 40;
constexpr int minBins = 7;

/// The greatest step that divides both, allowing for rounding.
double commonStep(double first, double second, double tolerance)
{
    while (second > tolerance)
        first = std::exchange(second, std::abs(std::remainder(first, second)));
    return first;
}

} // namespace

int EnergyBins::binOf(double energy) const
{
    return static_cast<int>(std::clamp(std::floor((energy - first) / width + 0.5), 0.0, count - 1.0));
}

EnergyBins chooseBins(std::span<const Tally* const> tallies, std::optional<double> floor, double rounding)
{
    std::optional<double> lowest = floor;
    std::optional<double> highest = floor;
    for (const Tally* tally : tallies) {
        if (tally->size() == 0)
            continue;
        const double worst = tally->values().rbegin()->first;
        const double best = tally->values().begin()->first;
        lowest = std::min(lowest.value_or(best), best);
        highest = std::max(highest.value_or(worst), worst);
    }
    const double range = highest.value_or(0) - lowest.value_or(0);
    const double tolerance = std::max(1e-9 * range, rounding);
    if (range <= tolerance)
        return {lowest.value_or(0), std::max(2.0, 1e-15 * std::abs(lowest.value_or(0))), minBins};

    double step = range;
    for (const Tally* tally : tallies) {
        for (const auto& [energy, seen] : tally->values()) {
            step = commonStep(step, energy - *lowest, tolerance);
            if (range / step > 1e6)
                break;
        }
    }
    // A bin a whole number of steps wide holds as many possible energies as its neighbours.
    const double steps = std::round(range / step);
    const double stepsPerBin = std::ceil((steps + 1) / maxBins);
    const int count = static_cast<int>(std::ceil((steps + 1) / stepsPerBin));
    return {*lowest + step * (stepsPerBin - 1) / 2, step * stepsPerBin, std::max(count, 3), stepsPerBin == 1};
}

std::vector<int> countByBin(const Tally& tally, const EnergyBins& bins)
{
    std::vector<int> counts(bins.count);
    for (const auto& [energy, seen] : tally.values())
        counts[bins.binOf(energy)] += seen.count;
    return counts;
}

std::vector<int> readsInBin(const Tally& tally, const EnergyBins& bins, int bin)
{
    std::vector<int> reads;
    for (int read = 0; read < tally.size(); ++read) {
        if (bins.binOf(tally.value(read)) == bin)
            reads.push_back(read);
    }
    return reads;
}

} // namespace annealscope
