#include "annealscope/run/settings.h"

namespace annealscope {

using enum SettingsFault::Reason;

std::optional<SettingsFault> validate(Setting setting, double value)
{
    if (limitOf(setting).admits(value))
        return std::nullopt;
    return SettingsFault{OutOfRange, setting, value};
}

std::optional<SettingsFault> validate(const Schedule& schedule)
{
    if (schedule.kind == ScheduleKind::Listed && schedule.listed.empty())
        return SettingsFault{EmptySchedule, Setting::Beta};
    for (const double beta : schedule.listed) {
        if (auto fault = validate(Setting::Beta, beta))
            return fault;
    }
    double previous = 0;
    for (const auto& [position, beta] : schedule.points) {
        if (auto fault = validate(Setting::Beta, beta))
            return fault;
        if (beta == 0 && schedule.kind == ScheduleKind::Geometric)
            return SettingsFault{GeometricFromZero, Setting::Beta};
        if (!Limit{previous, 1}.admits(position))
            return SettingsFault{PointsOutOfOrder, Setting::Beta, position};
        previous = position;
    }
    if (!schedule.points.empty() && (schedule.points.front().position != 0 || previous != 1))
        return SettingsFault{PointsOutOfOrder, Setting::Beta, previous};
    return std::nullopt;
}

std::optional<SettingsFault> validate(const Settings& settings)
{
    if (auto fault = validate(settings.schedule))
        return fault;
    std::vector<std::pair<Setting, double>> values{{Setting::Seed, static_cast<double>(settings.seed)},
                                                   {Setting::Reads, settings.reads},
                                                   {Setting::SweepsPerBeta, settings.sweepsPerBeta},
                                                   {Setting::Sweeps, static_cast<double>(settings.sweepCount())},
                                                   {Setting::Penalty, settings.formulation.penalty},
                                                   {Setting::Target, settings.target.value_or(0)}};
    for (const double weight : settings.formulation.weights.values)
        values.emplace_back(Setting::Weight, weight);
    for (const auto& [setting, value] : values) {
        if (auto fault = validate(setting, value))
            return fault;
    }
    if (settings.sweepCount() % settings.sweepsPerBeta != 0)
        return SettingsFault{UnevenSweeps, Setting::Sweeps, static_cast<double>(settings.sweepsPerBeta)};
    return std::nullopt;
}

} // namespace annealscope
