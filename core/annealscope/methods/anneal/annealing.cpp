#include "annealscope/methods/anneal/annealing.h"

#include "annealscope/methods/anneal/multipliers.h"
#include "annealscope/problem/domain.h"
#include "annealscope/sampling/fast/fast_engine.h"
#include "annealscope/settings/settings.h"

#include <algorithm>

namespace annealscope {

std::vector<Parameter> Annealing::parameters()
{
    return {{.name = "multiplier-step",
             .title = translatable("Parameter", "Multiplier step"),
             .help = translatable("Parameter",
                                  "Every eight sweeps, the bits of an exactly-one rule get some such steps cheaper if "
                                  "none is on, and dearer if several are. This drives a read out of a trap."),
             .field = Accessor::of(
                 [](auto& settings) -> auto& { return std::get<Annealing>(settings.method).multiplierStep; }),
             .limit = {0, 1e12},
             .place = Parameter::Place::Rare,
             .needs =
                 [](const Domain& domain) {
                     return !domain.isInferred()
                            && std::ranges::any_of(domain.statement.constraints, &Constraint::isExactlyOne);
                 },
             .fileVersion = 3}};
}

bool Annealing::sample(Engine engine, const Plan& plan, const ReadSink& sink, const SampleOptions& options) const
{
    if (engine != Engine::Fast || !multiplierStep)
        return annealscope::sample(engine, plan, sink, options);
    checkPlan(plan);
    const auto model = std::make_shared<const fast::LaneModel>(plan.model);
    return fast::sampleBatches(
        plan, [&] { return makeBatchWithMultipliers(model, plan, *multiplierStep); }, sink, options);
}

std::unique_ptr<Chain> Annealing::replay(Engine engine, const Plan& plan, int read, const ReadOrigin& origin) const
{
    if (engine != Engine::Fast || !multiplierStep)
        return annealscope::replay(engine, plan, read, origin);
    checkPlan(plan);
    return replayWithMultipliers(plan, read, *multiplierStep);
}

} // namespace annealscope
