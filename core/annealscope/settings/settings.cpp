#include "annealscope/settings/settings.h"

#include "annealscope/problem/domain.h"

namespace annealscope {

using enum SettingsFault::Reason;

Settings defaultSettings(const Domain& domain)
{
    Settings settings;
    if (!domain.statement.weighting)
        return settings;
    settings.engine = Engine::Fast;
    settings.formulation.choosesPenalty = true;
    // With a constant objective, any answer that keeps the constraints is as good as can be.
    const Qubo* objective = domain.statement.objective.get();
    const bool hasSoft = std::ranges::any_of(domain.statement.constraints,
                                             [](const Constraint& each) { return each.softWeight.has_value(); });
    if (objective && domain.statement.weighting->bound == 0 && !hasSoft)
        settings.target = domain.statement.sense == Sense::Maximize ? 0 - objective->offset() : objective->offset();
    return settings;
}

std::optional<SettingsFault> validate(Setting setting, double value)
{
    if (limitOf(setting).admits(value))
        return std::nullopt;
    return SettingsFault{OutOfRange, setting, value};
}

const Parameter* parameterOutOfRange(const Settings& settings)
{
    const auto found = std::ranges::find_if(parameters(), [&](const Parameter& parameter) {
        const std::optional<double> value = parameter.isPartOf(settings) ? parameter.field.get(settings) : std::nullopt;
        // A listed schedule has a length of its own.
        const bool isUnused = parameter.setting == Setting::Sweeps && settings.schedule.kind == ScheduleKind::Listed;
        return value && !isUnused && !parameter.limit.admits(*value);
    });
    return found != parameters().end() ? &*found : nullptr;
}

std::optional<SettingsFault> validate(const Schedule& schedule)
{
    if (schedule.kind == ScheduleKind::Listed && schedule.listed.empty())
        return SettingsFault{EmptySchedule, Setting::Beta};
    for (const BetaList::Plateau& plateau : schedule.listed.plateaus()) {
        if (auto fault = validate(Setting::Beta, plateau.beta))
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
    if (const Parameter* parameter = parameterOutOfRange(settings))
        return SettingsFault{OutOfRange, parameter->setting, *parameter->field.get(settings)};
    for (const auto& [family, weight] : settings.formulation.familyWeights) {
        if (auto fault = validate(Setting::Penalty, weight))
            return fault;
    }
    if (auto fault = validate(Setting::Sweeps, static_cast<double>(settings.sweepCount())))
        return fault;
    if (settings.sweepCount() % settings.sweepsPerBeta != 0)
        return SettingsFault{UnevenSweeps, Setting::Sweeps, static_cast<double>(settings.sweepsPerBeta)};
    return std::nullopt;
}

} // namespace annealscope
