#include "annealscope/run/timeline.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QTest>

using namespace annealscope;
using Histogram = std::map<double, int>;

// The expected figures are those of dwave-samplers 1.8.0 at the chapter's settings.
class ChapterTest : public QObject {
    Q_OBJECT

    static Histogram histogramOf(const Run& run)
    {
        Histogram counts;
        for (const auto& [energy, seen] : run.tally.histogram())
            counts[energy] = seen.count;
        return counts;
    }

private slots:
    void standardIsSolvedFourTimes()
    {
        const Run run = solve(fixtures::standard());
        QCOMPARE(histogramOf(run), (Histogram{{0, 4}, {4, 261}, {6, 87}, {8, 108}, {10, 33}, {12, 7}}));
        for (const int read : {17, 176, 192, 387})
            QCOMPARE(run.tally.reads()[read - 1].outcome, Outcome::Success);
        QCOMPARE(fixtures::boardsOf(run).size(), 1U);
        QCOMPARE(fixtures::boardsOf(run).begin()->first, fixtures::standardSolution());
        QCOMPARE(run.tally.status(), SamplingStatus::Solved);
        QCOMPARE(run.tally.multiplicity(), MultiplicityEvidence::Unknown);
        QCOMPARE(run.tally.bestRead(), 16);
    }

    void unsatStaysUnknown()
    {
        const Run run = solve(fixtures::unsat());
        QCOMPARE(histogramOf(run), (Histogram{{4, 404}, {6, 47}, {8, 43}, {10, 5}, {12, 1}}));
        QCOMPARE(run.tally.status(), SamplingStatus::Unknown);
    }

    void multipleShowsTwoBoards()
    {
        const Run run = solve(fixtures::multiple());
        QCOMPARE(histogramOf(run), (Histogram{{0, 498}, {4, 2}}));
        QCOMPARE(run.tally.multiplicity(), MultiplicityEvidence::AtLeastTwo);
        const auto& boards = fixtures::boardsOf(run);
        QCOMPARE(boards.size(), 2U);
        int differing = 0;
        for (int cell = 0; cell < 81; ++cell)
            differing += boards.begin()->first.cells()[cell] != boards.rbegin()->first.cells()[cell];
        QCOMPARE(differing, 18);
    }

    void firstReadFollowsThePeerSweepBySweep()
    {
        const Timeline timeline = recordRead(prepareRun(std::make_shared<Problem>(fixtures::standard()), {}), 0);
        const std::map<int, double> peer{{1, 454},   {2, 470},   {100, 414}, {600, 286}, {1000, 146},
                                         {1300, 42}, {1400, 24}, {1500, 8},  {1600, 10}, {2000, 10}};
        for (const auto& [sweep, energy] : peer)
            QCOMPARE(timeline.frames()[sweep].energy, energy);
    }
};

const bool chapterIsEntered = enterSuite<ChapterTest>("chapter");

#include "tst_chapter.moc"
