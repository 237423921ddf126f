#pragma once

#include <cstdint>

// The limits on files. Those on settings are in limitOf().

namespace annealscope {

inline constexpr std::int64_t maxFileBytes = std::int64_t{256} << 20U;
/// Of a table's row. The widest matrix that fits in a file needs a third of it.
inline constexpr int maxLineBytes = 1 << 20;
/// Every browser takes it, and however well it is compressed, it unpacks to less than the limit on files.
inline constexpr int maxLinkLength = 200'000;
inline constexpr int maxPuzzles = 4'000'000;
inline constexpr int maxVariables = 1'000'000;
inline constexpr int maxTerms = 10'000'000;
/// Far enough below the greatest double that sums and squares of energies stay finite.
inline constexpr double greatestCoefficient = 1e100;

} // namespace annealscope
