#include "annealscope/settings/settings.h"

namespace annealscope {

void Settings::stretchList()
{
    if (schedule.kind == ScheduleKind::Listed)
        schedule.listed = BetaList(schedule.listed.stretchedTo(std::max(sweeps / sweepsPerBeta, 1)));
}

Settings defaultSettings(const Domain& domain)
{
    Settings settings;
    if (!domain.statement.weighting) {
        settings.formulation.penalty = domain.takesPenalty() ? std::optional(usualPenalty) : std::nullopt;
        return settings;
    }
    settings.engine = Engine::Fast;
    // With a constant objective, any answer that keeps the constraints is as good as can be.
    const bool hasSoft = std::ranges::any_of(domain.statement.constraints,
                                             [](const Constraint& each) { return each.softWeight.has_value(); });
    if (domain.hasObjective() && domain.statement.weighting->bound == 0 && !hasSoft)
        settings.target = domain.inOwnSense(domain.makeObjective()->offset());
    return settings;
}

} // namespace annealscope
