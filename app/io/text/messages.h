#pragma once

#include "annealscope/problem/problem.h"
#include "annealscope/run/scan.h"

#include <QString>

// Translated words for what the core states in numbers.

namespace annealscope {

[[nodiscard]] QString describe(const SettingsFault& fault);
/// Empty if the scan validates.
[[nodiscard]] QString faultOf(const Scan& scan, const Settings& settings);

/// The text of a row of the table of parameters.
[[nodiscard]] QString translated(const char* parameterText);
/// Why a job failed, whatever was thrown. Call it inside a handler.
[[nodiscard]] QString describeFailure();

} // namespace annealscope
