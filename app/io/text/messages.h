#pragma once

#include "annealscope/run/problem.h"

#include <QString>

// Translated words for what the core states in numbers.

namespace annealscope {

[[nodiscard]] QString describe(const SettingsFault& fault);
/// A warning that names the clashing givens; empty if there are none.
[[nodiscard]] QString describeClashes(const Board& givens);

} // namespace annealscope
