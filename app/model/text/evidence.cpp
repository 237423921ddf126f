#include "model/text/evidence.h"

#include "io/reports/advice.h"
#include "io/text/format.h"
#include "model/text/descriptions.h"

namespace annealscope {

QString Evidence::statement(Claim claim)
{
    switch (claim) {
    case Claim::Exists: return tr("A solution exists");
    case Claim::Unique: return tr("It is unique");
    case Claim::NoneExists: return tr("None exists");
    }
    return {};
}

Finding Evidence::fromSamples(Claim claim, const Tally& tally)
{
    const bool solved = tally.status() == SamplingStatus::Solved;
    if (tally.size() == 0)
        return {Standing::Open, tr("There are no samples yet.")};
    switch (claim) {
    case Claim::Exists:
        return solved ? Finding{Standing::Established, tr("The validator accepted an answer.")}
                      : Finding{Standing::Open, tr("No read gave a valid answer.")};
    case Claim::Unique:
        if (tally.multiplicity() == MultiplicityEvidence::AtLeastTwo)
            return {Standing::Refuted, tr("%1 different solutions came up.").arg(tally.answers().size())};
        return {Standing::Open, solved ? tr("Another may just not have come up.") : tr("Samples can never show this.")};
    case Claim::NoneExists:
        return solved ? Finding{Standing::Refuted, tr("A valid answer came up.")}
                      : Finding{Standing::Open, tr("Finding none does not show that there is none.")};
    }
    return {};
}

Standing Evidence::fromProof(Claim claim, const Proof& proof)
{
    if (!proof.isFeasible.has_value() || (claim == Claim::Unique && !proof.verdict))
        return Standing::Open;
    const bool holds =
        claim == Claim::Unique ? proof.verdict == ExactVerdict::Unique : *proof.isFeasible == (claim == Claim::Exists);
    return holds ? Standing::Established : Standing::Refuted;
}

QString Evidence::proof(const Proof& result, const Problem& problem)
{
    if (result.conflict || !result.isFeasible.has_value())
        return whatIsProved(result, problem);
    if (!result.verdict)
        return tr("A solution exists. Time ran out before the search for another ended.");
    if (result.enumeration && !problem.uses(Penalty::Form::Slack)) {
        const QString minima = tr("Local minima: %1.").arg(format::count(result.enumeration->localMinima));
        return (result.verdict == ExactVerdict::Unsat ? tr("Every state has been tried, and none is a solution.")
                                                      : tr("Every state has been tried. Solutions: %1.")
                                                            .arg(format::count(result.enumeration->optimalStates)))
               + u' ' + minima;
    }
    switch (*result.verdict) {
    case ExactVerdict::Unique: return tr("Unique: with its board excluded, no other exists.");
    case ExactVerdict::Multiple:
        if (!result.count)
            return tr("Multiple: with one board excluded, there is another.");
        return (*result.count < Proof::mostCounted
                    ? tr("Multiple: there are exactly %1 solutions. Two are under Solutions.")
                    : tr("Multiple: there are %1 solutions or more. Two are under Solutions."))
            .arg(*result.count);
    case ExactVerdict::Unsat: break;
    }
    if (!problem.domain().hasGivens())
        return whatIsProved(result, problem);
    QString text = tr("No solution: the %1 lit givens conflict.").arg(result.conflictingGivens.size());
    if (result.starved)
        text += u' ' + tr("“%1” has no candidate left.").arg(Descriptions::constraint(problem, *result.starved));
    return text;
}

QString Evidence::headline(const Run& run)
{
    const Tally& tally = run.tally;
    if (tally.size() == 0)
        return tr("No read has finished");
    QString solved = tr("solved, in %1 of %2 read(s)", nullptr, tally.size())
                         .arg(format::count(tally.successes()), format::count(tally.size()));
    if (run.problem->domain().hasObjective() && (!run.problem->onlySeeksFeasibility() || tally.successes() == 0)) {
        return tally.bestFeasible() ? tr("best value found: %1").arg(format::value(tally.bestFeasible()->objective))
                                    : tr("unknown, no feasible read");
    }
    if (tally.status() == SamplingStatus::Unknown) {
        return tally.rejections() > 0 ? kindOf(run.problem->domain()).wording().phrases().noValidAnswer
                                      : tr("unknown, 0 zero-energy reads");
    }
    return solved;
}

QString Evidence::detail(const Run& run)
{
    const Tally& tally = run.tally;
    if (tally.size() == 0)
        return {};
    const Problem& problem = *run.problem;
    const QString reads = format::count(tally.size());
    QStringList parts;
    if (problem.goalEnergy(run.settings.target)) {
        const QString interval = format::percentRange(wilsonInterval(tally.successes(), tally.size()));
        parts << (!problem.domain().hasObjective() ? tr("%1 of %2 valid (%3)") : tr("%1 of %2 reach the target (%3)"))
                     .arg(format::count(tally.successes()), reads, interval);
    } else if (tally.bestFeasible()) {
        parts << tr("in %1 of %2 read(s)", nullptr, tally.size())
                     .arg(format::count(tally.bestFeasible()->seen.count), reads);
    }
    if (problem.domain().hasObjective()) {
        if (tally.feasibleReads() < tally.size())
            parts << tr("%1 infeasible").arg(format::count(tally.size() - tally.feasibleReads()));
    } else if (tally.rejections() > 0) {
        parts << tr("%1 at zero energy rejected by the validator").arg(format::count(tally.rejections()));
    } else if (tally.successes() == 0) {
        parts << tr("best energy %1").arg(format::value(tally.bestEnergy()));
    } else if (tally.answers().size() > 1) {
        parts << kindOf(problem.domain())
                     .wording()
                     .phrases()
                     .severalSolutions.arg(format::count(std::ssize(tally.answers())));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace annealscope
