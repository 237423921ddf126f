#include "annealscope/run/run.h"

#include "annealscope/basics/vector_state.h"

#include <chrono>
#include <stdexcept>
#include <utility>

namespace annealscope {

std::optional<ReadOrigin> Run::originOf(int read) const
{
    if (read < tally.size())
        return tally.reads()[read].origin;
    return samplerOf(settings).originInAdvance(settings, *plan, read);
}

double Run::proposalsPerRead() const
{
    return settings.samples
               ? 0
               : sweeps() * methodOf(settings).proposalsPerSweep(chosen.value_or(settings.method), plan->model->size());
}

std::shared_ptr<const Problem> problemToRun(const SharedDomain& domain, const Settings& settings,
                                            const std::stop_token& stop)
{
    return std::make_shared<const Problem>(domain, formulationOfRun(*domain, settings), stop);
}

std::shared_ptr<const Problem> problemToShow(const SharedDomain& domain, const Settings& settings,
                                             const std::stop_token& stop, const Problem* like)
{
    return std::make_shared<const Problem>(
        domain, fitsInQubo(domain, settings.formulation) ? settings.formulation : formulationOfRun(*domain, settings),
        stop, like);
}

Run prepareRun(std::shared_ptr<const Problem> problem, const Settings& settings)
{
    if (const std::optional<SettingsFault> fault = validate(settings))
        throw std::invalid_argument(std::string("the settings do not validate. ") + fault->noun);
    const Formulation formulation = formulationOfRun(problem->domain(), settings);
    if (!formulation.hasPenalties)
        problem = problem->reformulated(formulation, {});
    if (formulation != problem->formulation()
        || (settings.start && std::ssize(*settings.start) < problem->encoding().ownBits()))
        throw std::invalid_argument("the settings belong to another problem");

    Plan plan{problem->sharedSampled(),
              {},
              static_cast<std::uint32_t>(settings.seed),
              settings.reads,
              settings.acceptance,
              settings.order};
    const auto steps = static_cast<int>(settings.sweepCount() / settings.sweepsPerBeta);
    const bool isListed = settings.schedule.kind == ScheduleKind::Listed;
    plan.betas =
        betaSteps(isListed ? settings.schedule : problem->curveOf(settings.schedule), problem->sampled(), steps);
    if (settings.sweepsPerBeta > 1) {
        for (const double beta : std::exchange(plan.betas, {}))
            plan.betas.insert(plan.betas.end(), settings.sweepsPerBeta, beta);
    }
    if (settings.start)
        plan.start = problem->fixing().freePart(problem->encoding().completed(*settings.start));
    if (settings.samples) {
        std::vector<State> states;
        for (const State& state : *settings.samples) {
            if (std::ssize(state) < problem->encoding().ownBits())
                throw std::invalid_argument("the samples belong to another problem");
            states.push_back(problem->fixing().freePart(problem->encoding().completed(state)));
        }
        plan.reads = static_cast<int>(states.size());
        plan.betas = {0};
        plan.starts = std::make_shared<const std::vector<State>>(std::move(states));
    } else if (!followsSchedule(settings)) {
        std::ranges::fill(plan.betas, 0);
    }
    plan.survey = problem->survey();
    plan.startOrder = problem->domain().statement.startOrder;
    plan.problem = formulation.hasPenalties ? nullptr : problem;
    return {std::move(problem), settings, std::make_shared<const Plan>(std::move(plan))};
}

void streamRun(const Run& run, const std::function<void(RunProgress)>& report, const RunOptions& options)
{
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds reportInterval(10);
    const auto started = Clock::now();
    const auto secondsUntil = [&](Clock::time_point now) {
        return std::chrono::duration<double>(now - started).count();
    };

    clearVectorState();
    const auto statistics =
        options.gatherStatistics ? std::make_shared<SweepStatistics>(run.sweeps(), run.plan->model->size()) : nullptr;
    const std::optional<MethodChoice> chosen =
        methodOf(run.settings).chosenFor(run.settings.method, *run.plan, options.stop);
    std::vector<double> swapRates;
    Tally pending;
    int finished = 0;
    auto reported = started;
    const ReadSink sink = [&](StateView state, const ReadOrigin& origin) {
        pending.add(*run.problem, run.settings.target, state, origin);
        // The last read waits for the statistics, so that a complete run always has them.
        if (const auto now = Clock::now(); ++finished < run.plan->reads && now - reported >= reportInterval) {
            report({std::exchange(pending, {}), secondsUntil(now), {}, chosen});
            reported = now;
        }
    };
    const bool complete =
        samplerOf(run.settings)
            .sample(run.settings, *run.plan, sink, {options.threads, statistics.get(), options.stop, &swapRates});
    report({std::move(pending), secondsUntil(Clock::now()), complete ? statistics : nullptr, chosen,
            complete ? swapRates : std::vector<double>()});
}

bool forEachFinalState(const Run& run, const std::function<void(StateView)>& visit, const RunOptions& options)
{
    Plan plan = *run.plan;
    plan.reads = run.tally.size();
    const ReadSink sink = [&](StateView state, const ReadOrigin&) { visit(state); };
    return samplerOf(run.settings).sample(run.settings, plan, sink, {options.threads, nullptr, options.stop});
}

void applyProgress(Run& run, const RunProgress& progress)
{
    run.tally.append(progress.tally);
    run.seconds = progress.seconds;
    run.statistics = progress.statistics;
    run.chosen = progress.chosen;
    run.swapRates = progress.swapRates;
}

Run solve(std::shared_ptr<const Problem> problem, const Settings& settings, const RunOptions& options)
{
    Run run = prepareRun(std::move(problem), settings);
    streamRun(run, [&](const RunProgress& progress) { applyProgress(run, progress); }, options);
    return run;
}

Run solve(const SharedDomain& domain, const Settings& settings, const RunOptions& options)
{
    return solve(problemToRun(domain, settings, options.stop), settings, options);
}

} // namespace annealscope
