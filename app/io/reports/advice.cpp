#include "io/reports/advice.h"

#include "annealscope/quantum/evolution.h"
#include "annealscope/quantum/spectrum.h"
#include "io/kinds/problem_kind.h"
#include "io/text/format.h"
#include "io/text/messages.h"
#include "io/text/tr.h"

namespace annealscope {

namespace {

/// A sentence to append, if the model would be within the limit but for its slack bits.
QString sizeWithoutSlack(const Problem& problem, int limit)
{
    Formulation unbalanced = problem.formulation();
    unbalanced.inequality = Inequality::Unbalanced;
    const auto bits = std::ssize(Encoding(problem.source(), unbalanced).fixing().freeVariables());
    return bits > limit ? QString()
                        : u' ' + Tr::tr("The unbalanced encoding has no slack bits, and leaves %1.").arg(bits);
}

/// What the trial of a remedy came to.
QString outcomeOf(const Remedy& remedy)
{
    const Score& tried = remedy.tried;
    return tried.bestObjective ? Tr::tr("In a trial of that, %1 of %2 reads reached %3.")
                                     .arg(format::count(remedy.readsAtBest), format::count(tried.reads),
                                          format::value(*tried.bestObjective))
                               : Tr::tr("In a trial of that, %1 of %2 reads were feasible.")
                                     .arg(format::count(tried.feasibleReads), format::count(tried.reads));
}

Advice adviceOf(const Remedy& remedy)
{
    const Formulation& formulation = remedy.settings.formulation;
    QStringList weights{format::value(remedy.penalty)};
    for (const auto& [family, own] : formulation.weights)
        weights << QString::fromStdString(family) + u'=' + format::value(own);
    const QString weight =
        (!formulation.penalty ? Tr::tr("Leave it to the program, which takes %1.") : Tr::tr("Try %1."))
            .arg(weights.join(u", "));
    switch (remedy.cause) {
    case Remedy::Cause::ShiftingEncoding:
        return {
            "shifted",
            Tr::tr("The unbalanced encoding shifts the objective. Leave the encoding and the penalty to the program.")};
    case Remedy::Cause::SlackWalls:
        return {"slack_walls", Tr::tr("Slack bits put a wall around every answer. Try the unbalanced encoding, with "
                                      "the penalty left to the program.")};
    case Remedy::Cause::WeakPenalty: return {"weak_penalty", Tr::tr("The penalty is too weak.") + u' ' + weight};
    case Remedy::Cause::StrongPenalty:
        return {"frozen_early",
                Tr::tr("The penalty is too strong, so the constraints freeze before the objective is felt.") + u' '
                    + weight};
    case Remedy::Cause::HotEnding:
        return {"ends_hot", Tr::tr("The run ends too hot. Raise the last β to %1.")
                                .arg(format::value(remedy.settings.schedule.points.back().beta))};
    case Remedy::Cause::ShortRun: break;
    }
    return {"too_short", Tr::tr("The run is too short. Try %1 sweeps.").arg(format::count(remedy.settings.sweeps))};
}

} // namespace

std::optional<Remedy> remedyFor(const Run& run, const RunOptions& options)
{
    return kindOf(run.problem->domain()).wording().listsConstraints() ? findRemedy(run, options) : std::nullopt;
}

std::vector<Advice> adviceOn(const Run& run, const std::optional<Remedy>& remedy)
{
    const Domain& domain = run.problem->domain();
    std::vector<Advice> advice;
    if (run.tally.size() == 0 || !kindOf(domain).wording().listsConstraints())
        return advice;
    if (domain.isInferred()) {
        advice.push_back({"inferred", Tr::tr("%1 exactly-one groups were guessed from the coefficients, and the best "
                                             "read breaks %2 of them. Every read counts, whatever it breaks.")
                                          .arg(format::count(std::ssize(domain.statement.constraints)),
                                               format::count(std::ssize(domain.broken(run.tally.bestState()))))});
    }
    std::vector<Breach> breaches = breachesOf(run.tally);
    std::erase_if(breaches, [&](const Breach& breach) {
        return domain.statement.constraints[breach.constraint].softWeight.has_value();
    });
    if (run.tally.feasibleReads() == 0 && !breaches.empty()) {
        QString text = Tr::tr("No read is feasible. “%1” is broken most often, in %2 of %3.")
                           .arg(kindOf(domain).wording().constraintName(domain, breaches.front().constraint),
                                format::count(breaches.front().reads), format::count(run.tally.size()));
        if (!remedy)
            text += u' ' + Tr::tr("Sampling cannot tell whether any answer is feasible.");
        advice.push_back({"infeasible", text});
    }
    if (remedy)
        advice.emplace_back(adviceOf(*remedy)).text += u' ' + outcomeOf(*remedy);
    return advice;
}

QString penaltyReason(const Problem& problem, bool isTranslated)
{
    const ChosenWeight& chosen = problem.chosenWeight().value();
    const std::optional<Domain::Weighting>& weighting = problem.domain().statement.weighting;
    const QString threshold = format::value(toThreeDigits(chosen.threshold));
    switch (chosen.reason) {
    case ChosenWeight::Reason::NothingToOutweigh:
        return isTranslated ? Tr::tr("With no objective to outweigh, any weight does.") : "no objective to outweigh";
    case ChosenWeight::Reason::Tried:
        return isTranslated
                   ? Tr::tr("In a short trial, breaking a constraint paid at any weight below %1.").arg(threshold)
                   : "in a short trial, breaking a constraint paid below " + threshold;
    case ChosenWeight::Reason::NoTemptation:
        return isTranslated
                   ? Tr::tr("In a short trial, breaking a constraint gained next to nothing, so a light weight does.")
                   : "in a short trial, breaking a constraint gained next to nothing";
    case ChosenWeight::Reason::RuleOfThumb: break;
    }
    if (!weighting)
        return isTranslated ? Tr::tr("The usual weight.") : QStringLiteral("the usual weight");
    if (!isTranslated)
        return QStringLiteral("just above %1, %2")
            .arg(QLatin1String(weighting->basis), format::value(weighting->bound));
    return Tr::tr("Just above %1, %2.").arg(translated(weighting->basis), format::value(weighting->bound)) + u' '
           + Tr::tr("That is a rule of thumb.");
}

QString tooLargeToEnumerate(const Problem& problem)
{
    return Tr::tr(
               "The exact check takes at most %1 bits that no row settles. This problem has %2, so sampling can only "
               "give a best found.")
        .arg(format::count(Optimum::mostBits), format::count(openBitsOf(problem.domain())));
}

QString whatEnumerationProves(const Proof& proof, const Problem& problem)
{
    if (!proof.optimum)
        return Tr::tr("No answer keeps every constraint. That is proved.");
    QString proved = Tr::tr("The optimum is %1. That is proved.").arg(format::value(*proof.optimum));
    if (!missesOptimum(proof, problem))
        return proved;
    return proved + u' '
           + (proof.lowestFeasible
                  ? Tr::tr("The lowest state is feasible but worse, as this encoding shifts the objective.")
              : problem.uses(Penalty::Form::Unbalanced)
                  ? Tr::tr(
                        "The lowest state breaks a constraint, which this encoding allows even with a strong penalty.")
                  : Tr::tr("The lowest state breaks a constraint, so the penalty is too weak."));
}

bool missesOptimum(const Proof& proof, const Problem& problem)
{
    if (!proof.enumeration || !proof.optimum)
        return false;
    // Squares of very large numbers can be rounded by more than the objective's steps. The lowest states that were
    // kept then say nothing, and only a clear gap in energy does.
    const double gap = problem.fullEnergy(*proof.optimalState) - proof.enumeration->optimum;
    return gap > proof.enumeration->rounding + 2 * problem.tolerance()
           && (!proof.lowestFeasible
               || *problem.domain().costOf(*proof.lowestFeasible)
                      > problem.inOwnSense(*proof.optimum) + 2 * problem.tolerance());
}

QString tooLargeToEvolve(const Problem& problem)
{
    return Tr::tr("Schrödinger's equation has an amplitude for every state, so each variable doubles the work. The "
                  "limit is %1 variables, and this model has %2.")
               .arg(format::count(StateSpace::mostVariables), format::count(problem.sampledSize()))
           + sizeWithoutSlack(problem, StateSpace::mostVariables);
}

QString tooLongToEvolve(const StateSpace& space)
{
    return Tr::tr(
               "For this model the time must be from 0 to %1: the steps must be short beside its steepest flip, of %2.")
        .arg(format::rounded(longestTime(space) * 0.99), format::rounded(space.steepestFlip()));
}

QString whyNoGap(const StateSpace& space)
{
    return space.levels().size() == 1 ? Tr::tr("Every state is a ground state, so there is no gap.")
                                      : Tr::tr("There are %1 ground states, and the gap is found only for up to %2.")
                                            .arg(space.statesAt(0))
                                            .arg(Spectrum::mostGroundStates);
}

} // namespace annealscope
