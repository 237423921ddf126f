#pragma once

#include "annealscope/run/parameter_table.h"

#include <QString>

// Translated words for what the core states in numbers.

namespace annealscope {

struct QuboTooLarge;

[[nodiscard]] QString describe(const SettingsFault& fault);
[[nodiscard]] QString describe(const QuboTooLarge& error);

/// The text of a row of the table of parameters.
[[nodiscard]] QString translated(const char* parameterText);
/// Why a job failed, whatever was thrown. Call it inside a handler.
[[nodiscard]] QString describeFailure();

} // namespace annealscope
