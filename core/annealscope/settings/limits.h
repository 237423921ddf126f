#pragma once

namespace annealscope {

struct Limit {
    double least = 0;
    double most = 0;

    [[nodiscard]] constexpr bool admits(double value) const { return value >= least && value <= most; }
};

/// The limits that files and fields share with the table of settings.
namespace limits {
inline constexpr Limit seed{0, 2'147'483'647};
inline constexpr Limit reads{1, 10'000'000};
inline constexpr Limit sweeps{1, 5'000'000};
inline constexpr Limit beta{0, 1e300};
/// Of a soft constraint, or of a family in a problem that has no objective to outweigh.
inline constexpr Limit weight{0, 1'000'000};
inline constexpr Limit penalty{0, 1e50};
inline constexpr Limit threads{1, 256};
inline constexpr Limit timeLimit{0.001, 86'400};
} // namespace limits

} // namespace annealscope
