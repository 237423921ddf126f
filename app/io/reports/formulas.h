#pragma once

#include "annealscope/problem/problem.h"

#include <QString>

namespace annealscope {

// A problem's constraints and their penalties in symbols, as plain text. A long sum is cut short.

/// Such as `2 x[1] + 3 x[2] ≤ 9`.
[[nodiscard]] QString constraintText(const Domain& domain, int constraint, std::size_t mostTerms);
/// Such as `10 × (2 x[1] + 3 x[2] + s1 + 2 s2 − 9)²`, where s1 and s2 are its slack bits.
[[nodiscard]] QString penaltyText(const Problem& problem, int constraint, std::size_t mostTerms);
/// The same with its sum in a state, and the result.
[[nodiscard]] QString penaltyValueText(const Problem& problem, int constraint, StateView state);

} // namespace annealscope
