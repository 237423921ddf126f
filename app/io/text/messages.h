#pragma once

#include "annealscope/run/parameter_table.h"

#include <QString>

// Translated words for what the core states in numbers.

namespace annealscope {

struct QuboTooLarge;
namespace mathprog {
struct Remark;
}

[[nodiscard]] QString describe(const SettingsFault& fault);
[[nodiscard]] QString describe(const QuboTooLarge& error);
/// With its line and column in the model's text, if that is given and the remark has a place.
[[nodiscard]] QString describe(const mathprog::Remark& remark, std::string_view text);

/// The text of a row of the table of parameters.
[[nodiscard]] QString translated(const char* parameterText);
/// Why a job failed, whatever was thrown. Call it inside a handler.
[[nodiscard]] QString describeFailure();

} // namespace annealscope
