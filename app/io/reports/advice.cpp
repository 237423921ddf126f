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

QString adviceOf(const Remedy& remedy)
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
        return Tr::tr(
            "The unbalanced encoding shifts the objective. Leave the encoding and the penalty to the program.");
    case Remedy::Cause::SlackWalls:
        return Tr::tr("Slack bits put a wall around every answer. Try the unbalanced encoding, with "
                      "the penalty left to the program.");
    case Remedy::Cause::WeakPenalty: return Tr::tr("The penalty is too weak.") + u' ' + weight;
    case Remedy::Cause::StrongPenalty:
        return Tr::tr("The penalty is too strong, so the constraints freeze before the objective is felt.") + u' '
               + weight;
    case Remedy::Cause::HotEnding:
        return Tr::tr("The run ends too hot. Raise the last β to %1.")
            .arg(format::value(remedy.settings.schedule.points.back().beta));
    case Remedy::Cause::ShortRun:
        return Tr::tr("The run is too short. Try %1 sweeps.").arg(format::count(remedy.settings.sweeps));
    case Remedy::Cause::SingleFlips: break;
    }
    return Tr::tr("Try the method “constrained”, which keeps the rules apart from the objective.");
}

/// For a run that falls short of a reference answer.
QString verdictOf(const Run& run, const Yardstick& yardstick)
{
    const QString found =
        run.problem->domain().hasObjective()
            ? Tr::tr("A short constrained search finds %1.").arg(format::value(yardstick.reference->objective))
            : Tr::tr("A short constrained search finds a solution.");
    const QString cause =
        yardstick.shortfall == Shortfall::Search
            ? Tr::tr("Its energy, %1, is below the lowest read's, %2: the search fell short.")
        : yardstick.shortfall == Shortfall::Penalty
            ? Tr::tr("Its energy is %1, but a read that breaks a rule has %2: the penalty is at fault.")
            : Tr::tr("Its energy is %1, but a worse answer has %2: the encoding is at fault.");
    return found + u' ' + cause.arg(format::value(yardstick.energy), format::value(run.tally.bestEnergy()));
}

QString textOf(Warning warning, const Run& run, const Diagnosis& diagnosis)
{
    const Domain& domain = run.problem->domain();
    switch (warning) {
    case Warning::Inferred:
        return Tr::tr("%1 exactly-one groups were guessed from the coefficients, and the best "
                      "read breaks %2 of them. Every read counts, whatever it breaks.")
            .arg(format::count(std::ssize(domain.statement.constraints)),
                 format::count(std::ssize(domain.broken(run.tally.bestState()))));
    case Warning::Infeasible: {
        const std::vector<Breach> breaches = breachesOf(run.tally);
        const Breach worst = *std::ranges::find_if(
            breaches, [&](const Breach& each) { return !domain.statement.constraints[each.constraint].softWeight; });
        const QString text = Tr::tr("No read is feasible. “%1” is broken most often, in %2 of %3.")
                                 .arg(kindOf(domain).wording().constraintName(domain, worst.constraint),
                                      format::count(worst.reads), format::count(run.tally.size()));
        return diagnosis.remedy ? text
                                : text + u' ' + Tr::tr("Sampling cannot tell whether any answer is feasible.") + u' '
                                      + Tr::tr("The exact check can.");
    }
    case Warning::Remedy: {
        QStringList sentences{adviceOf(*diagnosis.remedy)};
        if (diagnosis.yardstick && diagnosis.yardstick->shortfall && diagnosis.yardstick->reference)
            sentences.prepend(verdictOf(run, *diagnosis.yardstick));
        if (diagnosis.remedy->cause != Remedy::Cause::SingleFlips) // whose trial is the reference itself
            sentences << outcomeOf(*diagnosis.remedy);
        return sentences.join(u' ');
    }
    case Warning::Unconfirmed: break;
    }
    return Tr::tr("Only one read reached this value, so a longer search may well find a better one.");
}

} // namespace

Diagnosis diagnosisOf(const Run& run, bool measures, const RunOptions& options)
{
    return kindOf(run.problem->domain()).wording().listsConstraints() ? diagnose(run, measures, options) : Diagnosis();
}

QString actionOf(const Remedy& remedy)
{
    switch (remedy.cause) {
    case Remedy::Cause::ShiftingEncoding:
    case Remedy::Cause::SlackWalls: return Tr::tr("Change the encoding");
    case Remedy::Cause::WeakPenalty:
    case Remedy::Cause::StrongPenalty: return Tr::tr("Use the weight %1").arg(format::value(remedy.penalty));
    case Remedy::Cause::HotEnding: return Tr::tr("End colder");
    case Remedy::Cause::ShortRun: return Tr::tr("Run longer");
    case Remedy::Cause::SingleFlips: break;
    }
    return Tr::tr("Use constrained search");
}

std::vector<Advice> adviceOn(const Run& run, const Diagnosis& diagnosis)
{
    std::vector<Advice> advice;
    if (kindOf(run.problem->domain()).wording().listsConstraints()) {
        for (const auto& [warning, code] : warningsOf(run, diagnosis))
            advice.push_back({code, textOf(warning, run, diagnosis)});
    }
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
               "With no constraints, the exact check takes at most %1 bits. This problem has %2, so sampling can only "
               "give a best found.")
        .arg(format::count(Optimum::mostBits), format::count(openBitsOf(problem.domain())));
}

QString whatIsProved(const Proof& proof, const Problem& problem)
{
    const Domain& domain = problem.domain();
    if (!proof.isFeasible.has_value())
        return proof.ranOutOfTime ? Tr::tr("Time ran out before anything was proved.")
                                  : Tr::tr("Nothing is proved: the numbers span too many digits for the solver.");
    if (!*proof.isFeasible) {
        constexpr std::size_t mostNamed = 6;
        const QString none = Tr::tr("No answer keeps every constraint. That is proved.");
        if (!proof.conflict)
            return proof.ranOutOfTime ? none + u' ' + Tr::tr("Time ran out before the constraints at fault were found.")
                                      : none;
        QStringList names;
        for (const int constraint : std::span(*proof.conflict).first(std::min(proof.conflict->size(), mostNamed)))
            names << kindOf(domain).wording().constraintName(domain, constraint);
        return none + u' '
               + Tr::tr("These %1 conflict, and none can be left out: %2")
                     .arg(format::count(std::ssize(*proof.conflict)),
                          names.join(u", ") + (proof.conflict->size() > mostNamed ? QStringLiteral(", …") : QString()));
    }
    if (!proof.optimum) {
        const QString best = format::value(domain.inOwnSense(*domain.costOf(domain.encode(proof.answers.front()))));
        if (proof.bound)
            return Tr::tr("The optimum lies between %1 and %2. That is proved.").arg(format::value(*proof.bound), best);
        return Tr::tr("An answer with %1 is feasible. That is all that is proved.").arg(best) + u' '
               + (proof.ranOutOfTime ? Tr::tr("Time ran out.")
                                     : Tr::tr("Beyond 30 bits, an optimum is proved only for a linear objective with "
                                              "no soft rows, whose numbers span at most seven digits."));
    }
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
