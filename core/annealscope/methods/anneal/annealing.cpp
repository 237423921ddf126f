#include "annealscope/engines/engine.h"
#include "annealscope/methods/anneal/multipliers.h"
#include "annealscope/methods/method.h"
#include "annealscope/sampling/fast/fast_engine.h"

namespace annealscope {
namespace {

class Annealing final : public Method {
public:
    Annealing()
        : Method({.choice = {"anneal", translatable("Parameter", "Annealing")},
                  .followsSchedule = true,
                  .control = Control::Temperature})
    {
    }

    [[nodiscard]] std::vector<Parameter> parameters() const override
    {
        using enum Parameter::Place;
        return {
            {.name = "engine",
             .title = translatable("Parameter", "Engine"),
             .help = translatable("Parameter", "Which random numbers the reads draw."),
             .field = Accessor::of(&Settings::engine),
             .choices = {{"book", translatable("Parameter", "Book"),
                          translatable("Parameter", "The chapter's annealer. It gives the chapter's own numbers.")},
                         {"fast", translatable("Parameter", "Fast"),
                          translatable("Parameter", "The same Markov chain, with many reads at once on all cores.")}}},
            {.name = "sweeps-per-beta",
             .title = translatable("Parameter", "Sweeps per β"),
             .help = translatable("Parameter", "How many sweeps to make at each temperature."),
             .field = Accessor::of(&Settings::sweepsPerBeta),
             .limit = limits::sweeps,
             .place = Rare,
             .noun = translatable("Parameter", "The number of sweeps per beta")},
            {.name = "acceptance",
             .title = translatable("Parameter", "Acceptance"),
             .help = translatable("Parameter", "The rule that turns ΔE into the probability of a flip."),
             .field = Accessor::of(&Settings::acceptance),
             .choices = {{"metropolis", translatable("Parameter", "Metropolis")},
                         {"gibbs", translatable("Parameter", "Gibbs")}},
             .place = Rare},
            {.name = "order",
             .title = translatable("Parameter", "Order"),
             .help = translatable("Parameter", "The order in which a sweep visits the bits."),
             .field = Accessor::of(&Settings::order),
             .choices = {{"sequential", translatable("Parameter", "Sequential")},
                         {"random", translatable("Parameter", "Random")}},
             .place = Rare},
            {.name = "multiplier-step",
             .title = translatable("Parameter", "Multiplier step"),
             .help = translatable("Parameter",
                                  "Every eight sweeps, the bits of an exactly-one rule get some such steps cheaper if "
                                  "none is on, and dearer if several are. This drives a read out of a trap."),
             .field = Accessor::ofMethod("multiplier-step", Accessor::Type::OptionalReal),
             .limit = {0, 1e12},
             .place = Rare,
             .needs =
                 [](const Domain& domain) {
                     return !domain.isInferred()
                            && std::ranges::any_of(domain.statement.constraints, &Constraint::isExactlyOne);
                 },
             .isInEffect = [](const Settings& settings) { return settings.engine == Engine::Fast; },
             .scanRange =
                 [](const ModelScales& model) { return std::pair(0.01 / model.betas.cold, 10 / model.betas.cold); }}};
    }

    bool sample(const Settings& settings, const Plan& plan, const ReadSink& sink,
                const SampleOptions& options) const override
    {
        const std::optional<double> step = multiplierStepOf(settings);
        if (!step)
            return annealscope::sample(settings.engine, plan, sink, options);
        checkPlan(plan);
        const auto model = std::make_shared<const fast::LaneModel>(plan.model);
        return fast::sampleBatches(plan, [&] { return makeBatchWithMultipliers(model, plan, *step); }, sink, options);
    }

    [[nodiscard]] std::optional<ReadOrigin> originInAdvance(const Settings& settings, const Plan& plan,
                                                            int read) const override
    {
        return annealscope::originInAdvance(settings.engine, plan, read);
    }

    [[nodiscard]] std::unique_ptr<Chain> replay(const Settings& settings, const Plan& plan, int read,
                                                const ReadOrigin& origin) const override
    {
        const std::optional<double> step = multiplierStepOf(settings);
        if (!step)
            return annealscope::replay(settings.engine, plan, read, origin);
        checkPlan(plan);
        return replayWithMultipliers(plan, read, *step);
    }

private:
    static std::optional<double> multiplierStepOf(const Settings& settings)
    {
        return settings.engine == Engine::Fast ? settings.method["multiplier-step"] : std::nullopt;
    }
};

} // namespace

/// Simulated annealing: one state, swept at the plan's betas by either engine.
const Method& annealing()
{
    static const Annealing method;
    return method;
}

} // namespace annealscope
