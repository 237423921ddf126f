#pragma once

#include "annealscope/run/tally.h"

namespace annealscope {

/// How final energies are grouped into bars.
struct EnergyBins {
    double first = 0; ///< The centre of bin 0.
    double width = 1;
    int count = 1;
    bool isExact = true; ///< Each bin holds one energy only.

    [[nodiscard]] int binOf(double energy) const;
    [[nodiscard]] double centre(int bin) const { return first + bin * width; }

    bool operator==(const EnergyBins&) const = default;
};

/// Bins for all the tallies at once, so that their histograms compare. They reach down to `floor`
/// if there is one: with no objective, an empty place at 0 is the result. Energies within `rounding` are one.
[[nodiscard]] EnergyBins chooseBins(std::span<const Tally* const> tallies, std::optional<double> floor,
                                    double rounding);
[[nodiscard]] std::vector<int> countByBin(const Tally& tally, const EnergyBins& bins);
[[nodiscard]] std::vector<int> readsInBin(const Tally& tally, const EnergyBins& bins, int bin);

} // namespace annealscope
