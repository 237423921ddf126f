#pragma once

#include "annealscope/methods/method.h"

namespace annealscope {

/// The table of methods. The first is the default.
[[nodiscard]] std::span<const Method* const> allMethods();

/// Throws std::invalid_argument if there is none of that name.
[[nodiscard]] const Method& methodOf(const Settings& settings);
/// What makes the reads: the method, or a stand-in that hands over another sampler's.
[[nodiscard]] const Method& samplerOf(const Settings& settings);

[[nodiscard]] inline int layersOf(const Settings& settings)
{
    return methodOf(settings).layers(settings.method);
}

/// False if the reads go by a method's own controls, or are another sampler's.
[[nodiscard]] inline bool followsSchedule(const Settings& settings)
{
    return samplerOf(settings).declared.followsSchedule;
}

} // namespace annealscope
