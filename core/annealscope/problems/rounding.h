#pragma once

#include <algorithm>
#include <cmath>

// The one rule for rounded numbers, which the judges, the penalties, the exact check and Python all follow.
//
// Programs that write LP files round to 12 digits, so 2/3 arrives as 0.666666666667 and three of them exceed 2.
// A whole number is therefore taken as exact, and any other as uncertain in its twelfth digit. A row holds if its
// sum misses a bound by no more than the uncertainties of that bound and of the terms in the sum.

namespace annealscope {

/// How far a coefficient or a bound may be from the number that its author meant.
[[nodiscard]] inline double uncertaintyOf(double written)
{
    const double size = std::abs(written);
    if (size == std::floor(size))
        return 0;
    // Some writers keep 12 decimal places, which for a small number are fewer than 12 digits.
    return std::max(5e-12 * size, std::min(5e-13, 1e-6 * size));
}

/// The greatest whole number that an upper bound allows, and the least that a lower bound does.
[[nodiscard]] inline double wholeAtMost(double bound)
{
    return std::floor(bound + uncertaintyOf(bound));
}
[[nodiscard]] inline double wholeAtLeast(double bound)
{
    return std::ceil(bound - uncertaintyOf(bound));
}

} // namespace annealscope
