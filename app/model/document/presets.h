#pragma once

#include "annealscope/sampling/schedule.h"

#include <array>

namespace annealscope {

enum class Preset : std::uint8_t { Book, Linear, Constant, Quench, Reheat };
inline constexpr std::array presets{Preset::Book, Preset::Linear, Preset::Constant, Preset::Quench, Preset::Reheat};

/// Scaled to the model's default range, so that each suits any model.
[[nodiscard]] Schedule presetSchedule(Preset preset, BetaRange usual);

} // namespace annealscope
