#include "annealscope/run/diagnosis.h"

#include "annealscope/basics/stopping.h"

#include <algorithm>

namespace annealscope {
namespace {

using enum Remedy::Cause;

Settings withChosenWeights(Settings settings)
{
    settings.formulation.penalty.reset();
    settings.formulation.weights.clear();
    return settings;
}

void suspectTheModel(const Run& run, std::vector<Remedy>& suspects, const std::stop_token& stop)
{
    const Problem& problem = *run.problem;
    const Formulation& formulation = problem.formulation();
    Settings chosen = withChosenWeights(run.settings);
    if (problem.uses(Penalty::Form::Unbalanced)) {
        chosen.formulation.inequality = Inequality::Automatic;
        suspects.push_back({ShiftingEncoding, chosen});
    } else if (chosen.formulation != formulation) {
        Encoding fitting(problem.source(), chosen.formulation);
        fitting.weigh(chooseWeight(fitting, problem.objective(), stop).statedIn(chosen.formulation));
        double least = 1;
        double greatest = 1;
        for (std::size_t index = 0; index < problem.penalties().size(); ++index) {
            const double ratio = problem.penalties()[index].weight / fitting.penalties()[index].weight;
            if (fitting.penalties()[index].form != Penalty::Form::None && !std::isnan(ratio)) {
                least = std::min(least, ratio);
                greatest = std::max(greatest, ratio);
            }
        }
        if (least < 0.8 || greatest > 1.5)
            suspects.push_back({least < 0.8 ? WeakPenalty : StrongPenalty, chosen});
    }
    chosen.formulation.inequality = Inequality::Unbalanced;
    if (formulation.inequality == Inequality::Automatic
        && Encoding(problem.source(), chosen.formulation).uses(Penalty::Form::Unbalanced))
        suspects.push_back({SlackWalls, chosen});
    if (run.tally.feasibleReads() == 0 && formulation.weights.empty() && problem.penalty() > 0) {
        Settings stronger = run.settings;
        stronger.formulation =
            problem.chosenWeight().value_or(ChosenWeight{problem.penalty()}).statedIn(formulation, 4);
        suspects.push_back({WeakPenalty, stronger});
    }
}

/// The likeliest first.
std::vector<Remedy> suspectsOf(const Run& run, const std::stop_token& stop)
{
    const Problem& problem = *run.problem;
    std::vector<Remedy> suspects;
    if (problem.domain().hasObjective() && problem.domain().takesPenalty())
        suspectTheModel(run, suspects, stop);
    const bool isListed = run.settings.schedule.kind == ScheduleKind::Listed;
    if (run.followsSchedule() && run.plan->betas.back() < problem.defaultRange().cold / 2) {
        Settings colder = run.settings;
        colder.sweeps = run.sweeps();
        colder.schedule = problem.curveOf(colder.schedule);
        colder.schedule.points.back().beta = toThreeDigits(problem.defaultRange().cold);
        // A schedule that has frozen by its end gains nothing from that, and then its trial does no better.
        suspects.push_back({HotEnding, colder});
    }
    if (run.tally.feasibleReads() == 0 && !isListed) {
        Settings longer = run.settings;
        longer.sweeps *= 4;
        suspects.push_back({ShortRun, longer});
    }
    return suspects;
}

bool doesBetter(const Run& trial, const Run& run, Remedy::Cause cause)
{
    const std::optional<BestFeasible>& tried = trial.tally.bestFeasible();
    const std::optional<BestFeasible>& best = run.tally.bestFeasible();
    if (!tried || !best)
        return tried.has_value();
    const double tie = 2 * run.problem->tolerance();
    if (std::abs(tried->cost - best->cost) > tie)
        return tried->cost < best->cost;
    // Another encoding has drawbacks of its own, and only a better answer makes up for those.
    return cause != ShiftingEncoding && cause != SlackWalls
           && wilsonInterval(trial.readsAtBest(), trial.tally.size()).low
                  > 2 * wilsonInterval(run.readsAtBest(), run.tally.size()).high;
}

} // namespace

std::vector<Breach> breachesOf(const Tally& tally)
{
    std::vector<Breach> breaches;
    for (int constraint = 0; const int reads : tally.breaches()) {
        if (reads > 0)
            breaches.push_back({constraint, reads});
        ++constraint;
    }
    std::ranges::sort(breaches, {}, [](const Breach& breach) { return std::pair(-breach.reads, breach.constraint); });
    return breaches;
}

std::optional<Remedy> findRemedy(const Run& run, const RunOptions& options)
try {
    constexpr int mostReads = 128;
    // A second or so: whoever waits for a longer run does not want to wait for its trials too.
    constexpr double mostWork = 4e10;
    const int reads = std::min(run.tally.size(), mostReads);
    const Qubo& model = run.problem->sampled();
    const double workOfProposal = (run.settings.engine == Engine::Book ? 200 : 10)
                                  + static_cast<double>(model.pairCount()) / std::max(model.size(), 1);
    if (reads == 0 || run.settings.samples || run.tally.successes() > 0
        || reads * run.proposalsPerRead() * workOfProposal > mostWork)
        return std::nullopt;
    for (Remedy& suspect : suspectsOf(run, options.stop)) {
        Settings few = suspect.settings;
        few.reads = reads;
        if (validate(few))
            continue;
        const Run trial = solve(run.problem->reformulated(few.formulation, options.stop), few, options);
        if (trial.isComplete() && doesBetter(trial, run, suspect.cause)) {
            suspect.penalty = trial.problem->penalty();
            suspect.tried = scoreOf(trial);
            suspect.readsAtBest = trial.readsAtBest();
            return std::move(suspect);
        }
    }
    return std::nullopt;
} catch (const Stopped&) {
    return std::nullopt;
}

} // namespace annealscope
