#include "annealscope/search/recipe.h"

#include "annealscope/engines/survey.h"
#include "annealscope/methods/anneal/multipliers.h"
#include "annealscope/run/parameter_table.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace annealscope {

namespace {

/// What it costs to switch a typical bit off in a state that keeps every rule.
double barrierOf(const Qubo& model)
{
    std::vector<double> sums(model.size());
    for (const ExactlyOne& rule : model.rules()) {
        for (const int member : rule.members)
            sums[member] += std::abs(rule.weight);
    }
    std::erase(sums, 0);
    assert(!sums.empty());
    const auto middle = sums.begin() + std::ssize(sums) / 2;
    std::ranges::nth_element(sums, middle);
    return std::max(*middle, 1e-200);
}

/// A power of two times the model's grain, which the 16-bit kernel holds without rounding.
double multiplierStepNear(double step, const fast::LaneModel& lanes)
{
    const double grain = lanes.grain();
    const double near = grain > 0 ? grain * std::exp2(std::round(std::log2(step / grain))) : toThreeDigits(step);
    return std::min(near, parameterNamed("multiplier-step").limit.most);
}

} // namespace

std::optional<Settings> Recipe::appliedTo(Settings settings, const Problem& problem, const fast::LaneModel& lanes,
                                          const std::stop_token& stop) const
{
    if (usesMultipliers) {
        // The multipliers keep a read moving, so it runs far colder than a survey would say.
        const double barrier = barrierOf(problem.sampled());
        const auto betaOf = [barrier](double height) { return toThreeDigits(height / barrier); };
        // Steps that shake a puzzle free would drown an objective, so there they are as large only with their gain.
        const double step = barrier / 8 / (problem.domain().hasObjective() ? multiplierGain(settings.sweeps / 2) : 1);
        settings.method = {.values = {{"multiplier-step", multiplierStepNear(step, lanes)}}};
        settings.schedule =
            holdsBeta ? Schedule::held(betaOf(16))
                      : Schedule{ScheduleKind::Geometric, {{0, betaOf(7)}, {0.9, betaOf(30)}, {1, betaOf(80)}}};
        return settings;
    }
    const Activity* measured = problem.survey()->activity(stop);
    if (!measured)
        return std::nullopt;
    const double cold = measured->betaAt(Activity::frozen);
    settings.schedule = holdsBeta ? Schedule::held(measured->betaAt(activity))
                                  : Schedule{ScheduleKind::Geometric,
                                             {{0, measured->betaAt(Activity::molten)},
                                              {0.95, cold},
                                              {1, std::max(cold, problem.survey()->widest().cold)}}};
    return settings;
}

} // namespace annealscope
