#pragma once

#include <cstdint>

// The limits on files. Those on settings are in limitOf().

namespace annealscope {

inline constexpr std::int64_t mostFileBytes = std::int64_t{256} << 20U;
inline constexpr int mostPuzzles = 4'000'000;
inline constexpr int mostVariables = 1'000'000;
inline constexpr int mostTerms = 10'000'000;
/// Far enough below the greatest double that sums and squares of energies stay finite.
inline constexpr double greatestCoefficient = 1e100;

} // namespace annealscope
