#include "io/reports/advice.h"

#include "annealscope/quantum/evolution.h"
#include "annealscope/quantum/spectrum.h"
#include "io/problem_kind.h"
#include "io/text/format.h"
#include "io/text/messages.h"
#include "io/text/tr.h"

namespace annealscope {

namespace {

/// A sentence to append, if the model would be within the limit but for its slack bits.
QString sizeWithoutSlack(const Problem& problem, int limit)
{
    const int bits = problem.full().size() - problem.domain().statement.slackBits;
    const auto keepsSlack = [](const Constraint& each) { return each.softWeight && each.firstSlack >= 0; };
    return bits > limit || std::ranges::any_of(problem.domain().statement.constraints, keepsSlack)
               ? QString()
               : u' ' + Tr::tr("The unbalanced encoding has no slack bits, and leaves %1.").arg(bits);
}

} // namespace

std::vector<Advice> adviceOn(const Run& run, const Timeline* read)
{
    const Problem& problem = *run.problem;
    const Domain& domain = problem.domain();
    std::vector<Advice> advice;
    if (run.tally.size() == 0 || domain.hasGivens())
        return advice;
    if (domain.isInferred()) {
        advice.push_back(
            {"inferred", Tr::tr("%1 exactly-one groups were inferred from the coefficients, and the reads are held to "
                                "them. %2 of %3 keep them all.")
                             .arg(format::count(std::ssize(domain.statement.constraints)),
                                  format::count(run.tally.feasibleReads()), format::count(run.tally.size()))});
    }
    std::vector<Breach> breaches = breachesOf(run.tally);
    std::erase_if(breaches, [&](const Breach& breach) {
        return domain.statement.constraints[breach.constraint].softWeight.has_value();
    });
    if (run.tally.feasibleReads() == 0 && !breaches.empty()) {
        QString text = Tr::tr("No read is feasible. “%1” is broken most often, in %2 of %3.")
                           .arg(kindOf(domain).constraintName(domain, breaches.front().constraint),
                                format::count(breaches.front().reads), format::count(run.tally.size()));
        text += u' '
                + (domain.hasObjective()
                       ? Tr::tr("The penalty may be too weak, the run too short, or the problem infeasible.")
                       : Tr::tr("The run may be too short, or the problem infeasible."));
        advice.push_back({"infeasible", text});
    }
    if (const std::optional<EarlyFreezing> early = read ? earlyFreezing(run, *read) : std::nullopt) {
        QString text = Tr::tr("The constraints freeze long before the objective is felt: it last changed at T = %1, "
                              "and its coefficients are about %2.")
                           .arg(format::rounded(early->temperature), format::rounded(early->objectiveScale));
        text += u' '
                + (problem.uses(Penalty::Form::Slack) ? Tr::tr("Try a weaker penalty, or the unbalanced encoding.")
                                                      : Tr::tr("Try a weaker penalty."));
        advice.push_back({"frozen_early", text});
    }
    if (const std::optional<HotEnding> hot = hotEnding(run)) {
        advice.push_back(
            {"ends_hot",
             Tr::tr(
                 "The run ends too hot: at T = %1, though its two best energies are only %2 apart. Raise the last β.")
                 .arg(format::rounded(hot->temperature), format::rounded(hot->difference))});
    }
    return advice;
}

QString penaltyReason(const Domain& domain, bool isTranslated)
{
    const std::optional<Domain::Weighting>& weighting = domain.statement.weighting;
    if (!weighting)
        return isTranslated ? Tr::tr("The usual weight.") : QStringLiteral("the usual weight");
    if (weighting->bound == 0)
        return isTranslated ? Tr::tr("With no objective to outweigh, any weight does.")
                            : QStringLiteral("no objective to outweigh");
    if (!isTranslated)
        return QStringLiteral("just above %1, %2")
            .arg(QLatin1String(weighting->basis), format::value(weighting->bound));
    const QString reason =
        Tr::tr("Just above %1, %2.").arg(translated(weighting->basis), format::value(weighting->bound));
    return weighting->isEnough ? reason : reason + u' ' + Tr::tr("That is a rule of thumb.");
}

QString tooLargeToEnumerate(const Problem& problem)
{
    return Tr::tr("The exact check goes through every state, and so takes at most %1 variables. This model has %2: "
                  "sampling can only give a best found.")
               .arg(format::count(Enumeration::mostVariables), format::count(problem.sampledSize()))
           + sizeWithoutSlack(problem, Enumeration::mostVariables);
}

QString whatEnumerationProves(const Proof& proof, const Problem& problem)
{
    if (!proof.optimum)
        return Tr::tr("No answer keeps every constraint. That is proved.");
    QString proved = Tr::tr("The optimum is %1. That is proved.").arg(format::value(*proof.optimum));
    if (isLowestOptimal(proof, problem))
        return proved;
    return proved + u' '
           + (proof.lowestFeasible
                  ? Tr::tr("The lowest state is feasible but worse, as this encoding shifts the objective.")
              : problem.isExact() ? Tr::tr("The lowest state breaks a constraint, so the penalty is too weak.")
                                  : Tr::tr("The lowest state breaks a constraint, which this encoding allows even with "
                                           "a strong penalty."));
}

bool isLowestOptimal(const Proof& proof, const Problem& problem)
{
    return proof.lowestFeasible
           && *problem.costOf(*proof.lowestFeasible) <= problem.objective(*proof.optimum) + 2 * problem.tolerance();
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
