#pragma once

#include "annealscope/engines/survey.h"
#include "annealscope/settings/parameter.h"

namespace annealscope {

// What the methods with several states a read have in common.

inline constexpr int mostReplicas = 64;

[[nodiscard]] Parameter replicasParameter();
[[nodiscard]] int replicasIn(const MethodChoice& own);
/// A positive number that is chosen from the model unless it is given.
[[nodiscard]] Parameter chosenParameter(const char* name, const char* title, const char* help, double least);

/// By the plan's own survey, or else by a new one. Nothing if it is stopped.
[[nodiscard]] std::optional<Activity> activityOf(const Plan& plan, const std::stop_token& stop);
/// For a layer's kernel: Metropolis's rule in order, with the plan's betas left out.
[[nodiscard]] Plan layerPlan(const Plan& plan, double coldest);

/// "energy_1" for layer 0, and so on.
[[nodiscard]] std::string_view energyChannel(int layer);
[[nodiscard]] std::string_view rungChannel(int origin);

} // namespace annealscope
