// Steps 6 to 9: what annealing does, and what its samples show.

#include "io/experiment/examples.h"
#include "io/text/format.h"
#include "lesson/step.h"
#include "model/text/descriptions.h"
#include "model/text/evidence.h"

#include <QRandomGenerator>

namespace annealscope {
namespace {

class SamplingSteps {
    Q_DECLARE_TR_FUNCTIONS(SamplingSteps)

public:
    static Step annealing();
    static Step standard();
    static Step unsatAndMultiple();
    static Step whatFollows();

private:
    static Task claimQuiz(const char* puzzle, const QString& question, const QString& explanation);
};

/// So few that the standard puzzle's first success, read 17, is not among them.
constexpr int fewReads = 16;
constexpr int warmSweep = 800;
constexpr int frozenSweep = 1750;

Setup standardWith(int reads)
{
    Setup setup = example(QStringLiteral("standard"));
    setup.settings.reads = reads;
    return setup;
}

/// The watched read's result, once it is known.
const Read* watchedRead(const Workspace& workspace)
{
    const Run* run = workspace.annealer.run();
    return run && workspace.replay.read() < run->tally.size() ? &run->tally.reads()[workspace.replay.read()] : nullptr;
}

/// The moment, if the cursor is at the end of a read that the run counted.
const Moment* finalMoment(const Workspace& workspace)
{
    const Moment* moment = workspace.replay.moment();
    return moment && moment->sweep == workspace.transport.sweeps() && !workspace.replay.isManual() ? moment : nullptr;
}

bool watchesFailure(const Workspace& workspace)
{
    return finalMoment(workspace) && watchedRead(workspace) && watchedRead(workspace)->outcome == Outcome::Missed;
}

/// The place of the example's column; -1 if it has none.
int placeOf(const Workspace& workspace, const char* puzzle)
{
    for (int place = 0; place < workspace.comparison.size(); ++place) {
        if (workspace.comparison.column(place).setup.name == QLatin1String(puzzle))
            return place;
    }
    return -1;
}

/// Null until the example's column has all its reads.
const Tally* tallyOf(const Workspace& workspace, const char* puzzle)
{
    const int place = placeOf(workspace, puzzle);
    const Run* run = place < 0 ? nullptr : workspace.comparison.column(place).annealer.run();
    return run && run->isComplete() ? &run->tally : nullptr;
}

bool hasAllThree(const Workspace& workspace)
{
    return tallyOf(workspace, "standard") && tallyOf(workspace, "unsat") && tallyOf(workspace, "multiple");
}

Step SamplingSteps::annealing()
{
    return {
        tr("Annealing"),
        tr("The annealer proposes to flip one bit at a time. It always goes downhill, and uphill with the probability"
           "<p align='center'><i>p</i> = exp(−β Δ<i>E</i>)</p>"
           "β = 1/<i>T</i> rises as it cools. A <b>sweep</b> visits every bit once; a <b>read</b> is one whole "
           "cooling."),
        [](Workspace& workspace) {
            stage(workspace, standardWith(fewReads), {}, HeatmapMode::Bits);
            workspace.run();
            workspace.transport.stepSweeps(warmSweep);
        },
        {{.action = tr("Step with “Flip” at the bottom until a flip would go uphill."),
          .observe = [](const Workspace& workspace) -> Figures {
              const Moment* moment = workspace.replay.moment();
              if (!moment || !moment->proposal || !moment->proposal->draw || moment->proposal->cost <= 0)
                  return {};
              return QStringList{format::signedValue(moment->proposal->cost), format::rounded(moment->beta),
                                 format::rounded(moment->proposal->probability),
                                 format::rounded(*moment->proposal->draw)};
          },
          .explanation = tr("Δ<i>E</i> = %1 at β = %2 gives <i>p</i> = %3. The number drawn was %4, and the bit flips "
                            "only if that is below <i>p</i>.")},
         {.action = tr("Finish the sweep, with the arrow to the right of the play button."),
          .observe = [](const Workspace& workspace) -> Figures {
              const Moment* moment = workspace.replay.moment();
              if (!moment || moment->proposal || moment->sweep <= warmSweep || workspace.transport.isPlaying())
                  return {};
              return QStringList{format::count(workspace.transport.visitsPerSweep()),
                                 format::percent(moment->acceptance), format::value(moment->energy)};
          },
          .explanation =
              tr("Of %1 proposals, %2 were accepted, and <i>E</i> = %3. While it is hot, the board is noise.")},
         {.setUp = [](Workspace& workspace) { workspace.display.set(&Display::mode, HeatmapMode::RecentAverage); },
          .action = tr("Play the read to its end."),
          .observe =
              [](const Workspace& workspace) {
                  const Moment* moment = finalMoment(workspace);
                  return moment ? Figures({format::rounded(moment->beta), format::percent(moment->acceptance),
                                           format::value(moment->energy)})
                                : Figures();
              },
          .explanation =
              tr("At β = %1, %2 of flips are accepted. The read is frozen at <i>E</i> = %3, solved or not.")},
         {.action = tr("Step to another read, with “Read” at the bottom."),
          .observe =
              [](const Workspace& workspace) {
                  const Read* read = workspace.replay.read() > 0 ? watchedRead(workspace) : nullptr;
                  return read ? Figures({QString::number(workspace.replay.read() + 1), format::value(read->energy)})
                              : Figures();
              },
          .explanation =
              tr("Read %1 had other random numbers, and ends at <i>E</i> = %2. Reads learn nothing from each other.")},
         {.setUp =
              [](Workspace& workspace) { workspace.look({.read = workspace.replay.read(), .sweep = frozenSweep}); },
          .question = tr("It is frozen here. What will heating do to <i>E</i>?"),
          .choices = {tr("Lower it"), tr("Raise it")},
          .answer =
              [](const Workspace& workspace) {
                  return workspace.replay.moment()->energy
                                 > workspace.replay.timeline()->frames()[workspace.replay.holds().front().sweep].energy
                             ? 1
                             : 0;
              },
          .action = tr("Drag the slider at the bottom right towards “hot”, to β = 1 or less. Then play."),
          .observe = [](const Workspace& workspace) -> Figures {
              constexpr int sweepsToMelt = 10;
              const Moment* moment = workspace.replay.moment();
              if (!moment || !workspace.replay.isManual() || workspace.replay.isBusy() || moment->beta > 1
                  || moment->sweep < workspace.replay.holds().back().sweep + sweepsToMelt)
                  return {};
              return QStringList{
                  format::value(workspace.replay.timeline()->frames()[workspace.replay.holds().front().sweep].energy),
                  format::value(moment->energy), format::rounded(moment->beta)};
          },
          .explanation =
              tr("<i>E</i> went from %1 to %2 at β = %3. Heat frees a stuck state, at the price of its order.")},
         {.action = tr("Rewind to before you took over, by clicking in the energy plot."),
          .observe = [](const Workspace& workspace) -> Figures {
              const Moment* moment = workspace.replay.moment();
              if (!moment || !workspace.replay.isManual() || moment->sweep > workspace.replay.holds().front().sweep)
                  return {};
              return QStringList{QString::number(moment->sweep), format::value(moment->energy)};
          },
          .explanation = tr("Sweep %1 has <i>E</i> = %2, just as it had. The seed decides every random number, so each "
                            "read replays bit for bit.")}}};
}

Step SamplingSteps::standard()
{
    return {
        tr("The standard puzzle"),
        tr("One read is a gamble, so the chapter takes many and keeps the best. A zero-energy state counts as a "
           "solution only once an independent <b>validator</b> accepts it."),
        [](Workspace& workspace) {
            stage(workspace, example(QStringLiteral("standard")), {}, HeatmapMode::RecentAverage);
        },
        {{.question = tr("How many of 500 reads will solve it?"),
          .choices = {tr("Fewer than 10"), tr("10 to 250"), tr("Most")},
          .answer =
              [](const Workspace& workspace) {
                  const int successes = workspace.annealer.run()->tally.successes();
                  return successes < 10 ? 0 : successes <= 250 ? 1 : 2;
              },
          .action = tr("Press Run."),
          .observe = [](const Workspace& workspace) -> Figures {
              const Run* run = workspace.annealer.run();
              const Setup chapter = example(QStringLiteral("standard"));
              if (!workspace.annealer.isRunOf(chapter.subject, chapter.settings) || !run->isComplete())
                  return {};
              return QStringList{format::count(run->tally.successes()), format::count(run->tally.size())};
          },
          .explanation = tr("%1 of %2, as in the book. Failed reads are normal, and one success is enough.")},
         {.action = tr("In the histogram, click the bar at energy 0."),
          .observe =
              [](const Workspace& workspace) {
                  const Read* read = watchedRead(workspace);
                  return read && read->outcome == Outcome::Success
                             ? Figures(QStringList{QString::number(workspace.replay.read() + 1)})
                             : Figures();
              },
          .explanation = tr("This is read %1, replayed. While it is hot, nothing tells it from the others.")},
         {.action = tr("Find the moment it froze: click in the energy plot where the curve settles at 0."),
          .observe = [](const Workspace& workspace) -> Figures {
              constexpr int closeEnough = 100;
              const Timeline* timeline = workspace.replay.timeline();
              if (!timeline || !timeline->isComplete() || timeline->frames().back().energy != 0
                  || workspace.transport.isPlaying())
                  return {};
              int first = 0;
              while (timeline->frames()[first].energy != 0)
                  ++first;
              int last = timeline->sweeps();
              while (last > first && timeline->frames()[last - 1].energy == 0)
                  --last;
              if (workspace.transport.sweep() < first - closeEnough || workspace.transport.sweep() > last + closeEnough)
                  return {};
              return QStringList{QString::number(first), format::rounded(timeline->beta(first))};
          },
          .explanation =
              tr("It first reached 0 at sweep %1, with β = %2. The outcome is decided in that short stretch.")},
         {.action = tr("Click another bar, go to the end of that read, and choose “ΔE” above the board."),
          .observe = [](const Workspace& workspace) -> Figures {
              if (!watchesFailure(workspace) || workspace.display->mode != HeatmapMode::FlipCost)
                  return {};
              const Moment& moment = *workspace.replay.moment();
              const Problem& problem = *workspace.annealer.run()->problem;
              const auto downhill = std::ranges::count_if(problem.fixing().freeVariables(), [&](int bit) {
                  return problem.full().flipCost(moment.state, bit) < 0;
              });
              return QStringList{format::value(moment.energy), format::count(downhill)};
          },
          .explanation =
              tr("It ended at <i>E</i> = %1, with %2 flips that go downhill. It is stuck in a local minimum.")},
         {.question = tr("So little energy is left. How many cells are wrong?"),
          .choices = {tr("5 or fewer"), tr("More than 5")},
          .answer = [](const Workspace& workspace) { return differences(workspace.annealScene()).size() > 5 ? 1 : 0; },
          .action = tr("Press “Diff” above the board."),
          .observe = [](const Workspace& workspace) -> Figures {
              if (!workspace.display->showsDifference || !watchesFailure(workspace)
                  || workspace.annealer.run()->tally.solutions().empty())
                  return {};
              return QStringList{QString::number(differences(workspace.annealScene()).size())};
          },
          .explanation = tr("%1 cells lack the solution's digit. Close in energy is not close on the board.")}}};
}

Step SamplingSteps::unsatAndMultiple()
{
    return {
        tr("Unsat and multiple"),
        tr("Three puzzles, with their names hidden: one has a unique solution, one has several and one has none. The "
           "budget is small, as it always is for a hard problem."),
        [](Workspace& workspace) {
            stage(workspace, standardWith(fewReads), {Page::Compare}, HeatmapMode::RecentAverage);
            workspace.comparison.shuffleBlind(QRandomGenerator::global()->generate());
        },
        {{.action = tr("Press Run."),
          .observe = [](const Workspace& workspace) -> Figures {
              if (!hasAllThree(workspace))
                  return {};
              QStringList bests;
              for (int place = 0; place < 3; ++place)
                  bests << format::value(workspace.comparison.column(place).annealer.run()->tally.bestEnergy());
              return bests;
          },
          .explanation = tr("The best energies are A: %1, B: %2 and C: %3.")},
         {.question = tr("Which one has no solution?"),
          .choices = {"A", "B", "C"},
          .answer = [](const Workspace& workspace) { return placeOf(workspace, "unsat"); },
          .action = tr("Press Reveal."),
          .observe = [](const Workspace& workspace) -> Figures {
              if (workspace.comparison.isBlind() || !hasAllThree(workspace))
                  return {};
              return QStringList{format::value(tallyOf(workspace, "standard")->bestEnergy()),
                                 format::value(tallyOf(workspace, "unsat")->bestEnergy())};
          },
          .explanation = tr("The standard puzzle stopped at %1, and the one with no solution at %2. Samples cannot "
                            "tell “none” from “not found yet”.")},
         {.action = tr("Choose “Solutions” at the top right."),
          .observe = [](const Workspace& workspace) -> Figures {
              const Tally* tally = tallyOf(workspace, "multiple");
              if (workspace.navigation->compareTab != ResultsTab::Solutions || !tally || tally->solutions().size() < 2)
                  return {};
              const auto& boards = tally->solutions();
              return QStringList{QString::number(boards.size()),
                                 QString::number(differingCells(boards.begin()->first, boards.rbegin()->first).size())};
          },
          .explanation =
              tr("One puzzle gave %1 valid boards, which differ in %2 cells. That much, samples can prove.")}}};
}

Task SamplingSteps::claimQuiz(const char* puzzle, const QString& question, const QString& explanation)
{
    return {.question = question,
            .choices = {tr("A solution exists"), tr("It exists and is unique"), tr("It exists and is not unique"),
                        tr("None exists"), tr("Nothing")},
            .answer =
                [puzzle](const Workspace& workspace) {
                    const auto standing = [&](Claim claim) {
                        return Evidence::fromSamples(claim, *tallyOf(workspace, puzzle)).standing;
                    };
                    return standing(Claim::Unique) == Standing::Refuted       ? 2
                           : standing(Claim::Exists) == Standing::Established ? 0
                                                                              : 4;
                },
            .observe =
                [puzzle](const Workspace& workspace) {
                    const Tally* tally = tallyOf(workspace, puzzle);
                    return tally ? Figures(
                                       {format::count(tally->successes()), QString::number(tally->solutions().size())})
                                 : Figures();
                },
            .explanation = explanation};
}

Step SamplingSteps::whatFollows()
{
    return {tr("What follows"),
            tr("A valid board is proof, however it was found. But the best energy seen is not the true optimum, and "
               "what did not come up may still exist."),
            [](Workspace& workspace) {
                stage(workspace, example(QStringLiteral("standard")), {Page::Compare}, HeatmapMode::RecentAverage);
                workspace.comparison.run();
                workspace.comparison.transport().stepSweeps(workspace.comparison.transport().sweeps());
            },
            {claimQuiz("standard", tr("What do the samples establish for the standard puzzle?"),
                       tr("%1 reads gave %2 board. Repeats do not show that there is no other.")),
             claimQuiz("unsat", tr("And for the middle one?"),
                       tr("%1 reads gave %2 boards. The honest answer is “unknown”.")),
             claimQuiz("multiple", tr("And for the one on the right?"),
                       tr("%1 reads gave %2 different boards, and each can be checked.")),
             {.action = tr("Choose “Evidence” at the top right, and press “Exact check” in all three columns."),
              .observe = [](const Workspace& workspace) -> Figures {
                  for (int place = 0; place < workspace.comparison.size(); ++place) {
                      if (!workspace.comparison.column(place).prover.result())
                          return {};
                  }
                  const int place = placeOf(workspace, "unsat");
                  const std::optional<int> starved =
                      place < 0 ? std::nullopt : workspace.comparison.column(place).prover.result()->starved;
                  return starved ? Figures(QStringList{
                                       Descriptions::constraint(*workspace.comparison.column(place).problem, *starved)})
                                 : Figures();
              },
              .explanation = tr("Only a complete search can say “unique” or “no solution”. In the middle puzzle, the "
                                "rule “%1” has no candidate left.")}}};
}

} // namespace

std::vector<Step> samplingSteps()
{
    return {SamplingSteps::annealing(), SamplingSteps::standard(), SamplingSteps::unsatAndMultiple(),
            SamplingSteps::whatFollows()};
}

} // namespace annealscope
