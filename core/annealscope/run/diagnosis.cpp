#include "annealscope/run/diagnosis.h"

#include "annealscope/basics/stopping.h"

#include <algorithm>

namespace annealscope {
namespace {

using enum Remedy::Cause;

/// True if it changes which states are the lowest, and not just how easily they are found.
bool mendsModel(const Remedy& remedy)
{
    return remedy.cause == ShiftingEncoding || remedy.cause == WeakPenalty;
}

Settings withChosenWeights(Settings settings)
{
    settings.formulation.penalty.reset();
    settings.formulation.weights.clear();
    return settings;
}

void suspectTheModel(const Run& run, std::optional<Shortfall> shortfall, std::vector<Remedy>& suspects,
                     const std::stop_token& stop)
{
    const Problem& problem = *run.problem;
    const Formulation& formulation = problem.formulation();
    Settings chosen = withChosenWeights(run.settings);
    if (problem.uses(Penalty::Form::Unbalanced)) {
        chosen.formulation.inequality = Inequality::Automatic;
        suspects.push_back({ShiftingEncoding, chosen});
    } else if (chosen.formulation != formulation) {
        Encoding fitting(problem.source(), chosen.formulation);
        fitting.weigh(chooseWeight(fitting, problem.objective().get(), stop).statedIn(chosen.formulation));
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
    if ((run.tally.feasibleReads() == 0 || shortfall == Shortfall::Penalty) && formulation.weights.empty()
        && problem.penalty() > 0) {
        Settings stronger = run.settings;
        stronger.formulation =
            problem.chosenWeight().value_or(ChosenWeight{problem.penalty()}).statedIn(formulation, 4);
        suspects.push_back({WeakPenalty, stronger});
    }
}

/// The likeliest first.
std::vector<Remedy> suspectsOf(const Run& run, std::optional<Shortfall> shortfall, const std::stop_token& stop)
{
    const Problem& problem = *run.problem;
    std::vector<Remedy> suspects;
    if (problem.domain().hasObjective() && problem.domain().takesPenalty())
        suspectTheModel(run, shortfall, suspects, stop);
    const bool isListed = run.settings.schedule.kind == ScheduleKind::Listed;
    if (run.followsSchedule() && run.plan->betas.back() < problem.defaultRange().cold / 2) {
        Settings colder = run.settings;
        colder.sweeps = run.sweeps();
        colder.schedule = problem.curveOf(colder.schedule);
        colder.schedule.points.back().beta = toThreeDigits(problem.defaultRange().cold);
        // A schedule that has frozen by its end gains nothing from that, and then its trial does no better.
        suspects.push_back({HotEnding, colder});
    }
    if ((run.tally.feasibleReads() == 0 || shortfall) && !isListed) {
        Settings longer = run.settings;
        longer.sweeps *= 4;
        suspects.push_back({ShortRun, longer});
    }
    // Where the QUBO's lowest states are the wrong ones, searching it better cannot help.
    if (shortfall == Shortfall::Penalty || shortfall == Shortfall::Encoding)
        std::erase_if(suspects, std::not_fn(mendsModel));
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

bool reaches(const Run& run, const BestFeasible& reference)
{
    const std::optional<BestFeasible>& best = run.tally.bestFeasible();
    return best
           && (!run.problem->domain().hasObjective() || best->cost <= reference.cost + 2 * run.problem->tolerance());
}

Yardstick yardstickOf(const Run& run, const std::optional<BestFeasible>& reference)
{
    if (!reference)
        return {.shortfall = run.tally.bestFeasible() ? std::nullopt : std::optional(Shortfall::Unknown)};
    const Problem& problem = *run.problem;
    const double energy = problem.fullEnergy(problem.encoding().completed(reference->state));
    if (reaches(run, *reference))
        return {reference, energy};
    if (energy < problem.fullEnergy(run.tally.bestState()) - 2 * problem.tolerance())
        return {reference, energy, Shortfall::Search};
    return {reference, energy, problem.isFeasible(run.tally.bestState()) ? Shortfall::Encoding : Shortfall::Penalty};
}

std::optional<Remedy> findRemedy(const Run& run, const Yardstick& yardstick, const RunOptions& options)
{
    constexpr int mostReads = 128;
    // A second or so: whoever waits for a longer run does not want to wait for its trials too.
    constexpr double mostWork = 4e10;
    const int reads = std::min(run.tally.size(), mostReads);
    const Qubo& model = run.problem->sampled();
    const double workOfProposal = (run.settings.engine == Engine::Book ? 200 : 10)
                                  + static_cast<double>(model.pairCount()) / std::max(model.size(), 1);
    if (run.settings.samples || run.tally.successes() > 0 || reads * run.proposalsPerRead() * workOfProposal > mostWork)
        return std::nullopt;
    for (Remedy& suspect : suspectsOf(run, yardstick.shortfall, options.stop)) {
        Settings few = suspect.settings;
        few.reads = reads;
        if (validate(few))
            continue;
        const Run trial = solve(run.problem->reformulated(few.formulation, options.stop), few, options);
        abandonIfStopped(options.stop);
        // A change that does not go to the measured cause may gain a little by luck, as a longer run nearly always
        // does.
        const bool isBeside =
            suspect.cause == ShortRun || (yardstick.shortfall == Shortfall::Search && mendsModel(suspect));
        const bool isEnough = !isBeside || !yardstick.reference || reaches(trial, *yardstick.reference);
        if (isEnough && doesBetter(trial, run, suspect.cause)) {
            suspect.penalty = trial.problem->penalty();
            suspect.tried = scoreOf(trial);
            suspect.readsAtBest = trial.readsAtBest();
            return std::move(suspect);
        }
    }
    return std::nullopt;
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

std::vector<std::pair<Warning, const char*>> warningsOf(const Run& run, const Diagnosis& diagnosis)
{
    constexpr int manyReads = 8;
    constexpr std::array causes{"shifted",  "slack_walls", "weak_penalty", "frozen_early",
                                "ends_hot", "too_short",   "single_flips"};
    const Domain& domain = run.problem->domain();
    const Tally& tally = run.tally;
    const auto isHard = [&](const Breach& breach) {
        return !domain.statement.constraints[breach.constraint].softWeight;
    };
    std::vector<std::pair<Warning, const char*>> warnings;
    if (tally.size() > 0 && domain.isInferred())
        warnings.emplace_back(Warning::Inferred, "inferred");
    if (tally.feasibleReads() == 0 && std::ranges::any_of(breachesOf(tally), isHard))
        warnings.emplace_back(Warning::Infeasible, "infeasible");
    if (diagnosis.remedy)
        warnings.emplace_back(Warning::Remedy, causes.at(static_cast<std::size_t>(diagnosis.remedy->cause)));
    if (!searchesQubo(run.settings) && domain.hasObjective() && tally.size() >= manyReads && tally.successes() == 0
        && run.readsAtBest() == 1)
        warnings.emplace_back(Warning::Unconfirmed, "unconfirmed");
    return warnings;
}

Settings referenceSettings()
{
    Settings brief = withConstrainedMethod({});
    brief.reads /= 2;
    brief.sweeps /= 4;
    return brief;
}

Diagnosis diagnose(const Run& run, bool measures, const RunOptions& options)
{
    if (run.tally.size() == 0 || !searchesQubo(run.settings))
        return {};
    if (!measures || !run.problem->domain().takesPenalty())
        return {.remedy = findRemedy(run, {}, options)};
    const Run reference = solve(run.problem, referenceSettings(), {.threads = options.threads, .stop = options.stop});
    abandonIfStopped(options.stop);
    Diagnosis found{yardstickOf(run, reference.tally.bestFeasible())};
    found.remedy = findRemedy(run, *found.yardstick, options);
    if (!found.remedy && found.yardstick->shortfall && found.yardstick->reference) {
        Settings usual =
            withConstrainedMethod({.formulation = run.settings.formulation, .target = run.settings.target});
        usual.engine = run.settings.engine;
        usual.schedule = run.settings.schedule.kind == ScheduleKind::Listed ? Schedule() : run.settings.schedule;
        found.remedy = {SingleFlips, std::move(usual), 0, scoreOf(reference), reference.readsAtBest()};
    }
    return found;
}

} // namespace annealscope
