#pragma once

#include "annealscope/settings/parameter.h"

namespace annealscope {

/// Every setting that is one number, choice or switch: those that all methods share, and those that each declares.
/// A schedule and a start state are not, and have no row.
[[nodiscard]] const std::vector<Parameter>& parameters();
/// Methods may share a name, so this is the row that the settings have. Null if there is none.
[[nodiscard]] const Parameter* parameterIn(const Settings& settings, std::string_view name);
/// The first of that name. Throws std::invalid_argument if there is none.
[[nodiscard]] const Parameter& parameterNamed(std::string_view name);
/// True if it is part of the Formulation.
[[nodiscard]] bool shapesModel(const Parameter& parameter);
/// The weight of one of the problem's families, by its place among them.
[[nodiscard]] Parameter weightOf(const Domain& domain, int family);
/// Describes any one beta. Setting it holds the temperature there.
[[nodiscard]] const Parameter& heldBeta();

struct SettingsFault {
    enum class Reason : std::uint8_t {
        OutOfRange,   ///< `value` is outside `limit`, or is not a number.
        UnevenSweeps, ///< The sweeps are not a multiple of `value`, the sweeps per beta.
        EmptySchedule,
        GeometricFromZero,
        PointsOutOfOrder ///< A curve's positions do not ascend from 0 to 1.
    };

    Reason reason = Reason::OutOfRange;
    double value = 0;
    const char* noun = ""; ///< What is out of range, in English for the translators.
    Limit limit{};
};

[[nodiscard]] std::optional<SettingsFault> validate(const Parameter& parameter, double value);
[[nodiscard]] std::optional<SettingsFault> validate(const Schedule& schedule);
[[nodiscard]] std::optional<SettingsFault> validate(const Settings& settings);

} // namespace annealscope
