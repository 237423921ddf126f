#include "views/schedules/score_cells.h"

#include "io/text/format.h"

namespace annealscope {

std::vector<TextTable::Column> ScoreCells::columns(const QString& firstTitle)
{
    return {
        {firstTitle, {}, true},
        {tr("Mean E"), tr("The mean final energy of the reads.")},
        {tr("Successes"), tr("The reads that succeeded, of all reads.")},
        {tr("95% interval"),
         tr("The Wilson interval of the success rate. Where two overlap widely, the difference may be luck.")},
        {tr("Sweeps to 99%"), tr("The sweeps it takes to succeed at least once with probability 99%. With no success, "
                                 "only a lower bound is known.")},
        {tr("Time to 99%"), tr("How long those sweeps take here.")},
        {tr("Feasible"), tr("The share of the reads that keep every constraint.")},
        {tr("Best value"), tr("The objective of the best feasible read.")},
        {tr("Mean value"), tr("The mean objective of the feasible reads.")}};
}

std::vector<TextTable::Cell> ScoreCells::cells(const TextTable::Cell& first, const Score& score, bool hasGoal)
{
    const QString bound = score.successes == 0 ? QStringLiteral("> ") : QString();
    const double sweeps = score.successes == 0 ? score.sweepsToSolutionInterval().low : score.sweepsToSolution();
    const auto ofSuccess = [hasGoal](const QString& text) { return hasGoal ? text : QString(); };
    const QString none = QStringLiteral("–");
    return {first,
            format::mean(score.meanEnergy),
            ofSuccess(format::count(score.successes) + u'/' + format::count(score.reads)),
            ofSuccess(format::percentRange(score.rateInterval())),
            ofSuccess(bound + format::rounded(format::tidy(sweeps))),
            ofSuccess(bound + format::duration(score.secondsFor(sweeps))),
            format::percent(static_cast<double>(score.feasibleReads) / score.reads),
            score.bestObjective ? format::value(*score.bestObjective) : none,
            score.meanObjective ? format::mean(*score.meanObjective) : none};
}

void ScoreCells::arrange(TextTable& table, const Domain& domain, bool hasGoal)
{
    const bool hasObjectiveAndConstraints = domain.hasObjective() && domain.hasConstraints();
    const std::array isShown{!hasObjectiveAndConstraints,
                             hasGoal,
                             hasGoal,
                             hasGoal && !hasObjectiveAndConstraints,
                             hasGoal,
                             hasObjectiveAndConstraints,
                             domain.hasObjective(),
                             domain.hasObjective() && !hasGoal};
    for (int column = table.model()->columnCount() - static_cast<int>(isShown.size()); const bool shows : isShown)
        table.setColumnHidden(column++, !shows);
}

} // namespace annealscope
