#pragma once

#include "annealscope/run/score.h"

#include <QString>

// Numbers as the window shows them, the same in every locale.

namespace annealscope::format {

/// 10,206
[[nodiscard]] QString count(std::int64_t value);
/// An energy or a coefficient: whole numbers in full, others to ten digits or more, with a true minus sign.
[[nodiscard]] QString value(double number);
/// A mean of energies: three digits, but never fewer than two decimals.
[[nodiscard]] QString mean(double number);
/// A value with a plus sign if it is positive.
[[nodiscard]] QString signedValue(double number);
/// A measured quantity such as beta, to three digits.
[[nodiscard]] QString rounded(double number);
/// Rounded to three digits, so that a value picked with the mouse is one that a person could type.
[[nodiscard]] double tidy(double number);
/// Never shows 0% or 100% for a share that is not.
[[nodiscard]] QString percent(double share);
[[nodiscard]] QString percentRange(const Interval& shares);
[[nodiscard]] QString duration(double seconds);

} // namespace annealscope::format
