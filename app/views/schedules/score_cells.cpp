#include "views/schedules/score_cells.h"

#include "io/text/format.h"

namespace annealscope {

std::vector<TextTable::Column> ScoreCells::columns(std::vector<TextTable::Column> leading)
{
    leading.insert(
        leading.end(),
        {{tr("Mean E"), tr("The mean final energy of the reads.")},
         {tr("Successes"), tr("The reads that succeeded, of all reads.")},
         {tr("95% interval"),
          tr("The Wilson interval of the success rate. Where two overlap widely, the difference may be luck.")},
         {tr("Sweeps to 99%"), tr("The sweeps it takes to succeed at least once with probability 99%. With no success, "
                                  "only a lower bound is known.")},
         {tr("Time to 99%"), tr("How long those sweeps take here, with the fast engine.")}});
    return leading;
}

std::vector<TextTable::Cell> ScoreCells::cells(std::vector<TextTable::Cell> leading, const Score& score, bool hasGoal)
{
    leading.emplace_back(format::mean(score.meanEnergy));
    if (!hasGoal)
        return leading;
    const QString bound = score.successes == 0 ? QStringLiteral("> ") : QString();
    const double sweeps = score.successes == 0 ? score.sweepsToSolutionInterval().low : score.sweepsToSolution();
    leading.insert(leading.end(),
                   {format::count(score.successes) + u'/' + format::count(score.reads),
                    format::percentRange(score.rateInterval()), QString(bound + format::rounded(format::tidy(sweeps))),
                    QString(bound + format::duration(score.secondsFor(sweeps)))});
    return leading;
}

} // namespace annealscope
