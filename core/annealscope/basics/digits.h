#pragma once

#include <cmath>

namespace annealscope {

[[nodiscard]] inline bool isWholeNumber(double value)
{
    return value == std::floor(value);
}

/// Rounded to three digits, so that a chosen setting is one that a person could type.
[[nodiscard]] inline double toThreeDigits(double value)
{
    const int decimals = value > 1e-290 ? 2 - static_cast<int>(std::floor(std::log10(value))) : 0;
    const double power = std::pow(10, std::abs(decimals));
    return decimals > 0 ? std::round(value * power) / power : value > 1 ? std::round(value / power) * power : value;
}

} // namespace annealscope
