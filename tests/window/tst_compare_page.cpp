#include "support/suite.h"
#include "window/rig.h"

#include <set>

namespace annealscope {

class ComparePageTest : public QObject {
    Q_OBJECT

private slots:
    void theFixturesGiveTheChaptersCounts()
    {
        Rig rig;
        rig.click("pageCompare");
        rig.runToEnd();
        QCOMPARE(rig.text("headline", 0), "solved, in 4 of 500 reads");
        QCOMPARE(rig.text("headline", 1), "unknown, 0 zero-energy reads");
        QCOMPARE(rig.text("headline", 2), "solved, in 498 of 500 reads");
        for (const char* plot : {"energyPlot", "histogram"})
            QCOMPARE(rig.find<Plot>(plot, 0).chart().y.high, rig.find<Plot>(plot, 2).chart().y.high);

        rig.clickPlot("histogram", {0, 100});
        rig.settle();
        QVERIFY(rig.text("watchedRead", 0).contains("17 of 500") && rig.text("columnMoment", 0).startsWith("E = 0"));
        rig.click("tabSolutions");
        QCOMPARE(rig.text("solutionsSummary", 2), "2 boards. These two differ in 18 cells.");
        rig.click("tabEvidence");
        QCOMPARE(rig.text("bySamples", 1), "? open");
        QCOMPARE(rig.text("bySamples", 7), "✗ false");
    }

    void blindModeHidesNamesUntilRevealed()
    {
        Rig rig;
        rig.click("pageCompare");
        rig.click("blind");
        QCOMPARE(rig.text("columnTitle", 1), "B: ?");
        rig.click("blind");
        QCOMPARE(rig.text("columnTitle", 1), "B: " + displayName(rig.workspace().comparison.column(1).setup));
        std::set<QString> firstColumns;
        for (quint32 seed = 0; seed < 20; ++seed) {
            rig.workspace().comparison.shuffleBlind(seed);
            firstColumns.insert(rig.workspace().comparison.column(0).setup.name);
        }
        QCOMPARE(firstColumns.size(), 3U);
    }

    void twoToFourSetupsTakeTheirPlace()
    {
        Rig rig;
        rig.enter("reads", "8");
        rig.click("pageCompare");
        rig.choose("columnTitle", "column-assignment", 1);
        rig.click("fast");
        rig.choose("columns", "addColumn");
        rig.runToEnd();
        QCOMPARE(rig.all("headline").size(), 4);
        QVERIFY(rig.text("headline", 1).startsWith("best value found"));
        QCOMPARE(rig.text("columnSettings", 0), "8 × 2,000");
        QCOMPARE(rig.text("columnSettings", 3), "8 × 2,000 · Engine: Fast");
        rig.choose("columnTitle", "columnRemove");
        rig.choose("columnTitle", "columnRemove");
        QCOMPARE(rig.all("headline").size(), 2);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, rig.choose("columnTitle", "columnRemove"));
    }

    void restartingAndClosingWhileAllColumnsRunIsSafe()
    {
        Rig rig;
        rig.enter("reads", "1000000");
        rig.click("pageCompare");
        const Comparison& comparison = rig.workspace().comparison;
        for (int round = 0; round < 3; ++round) {
            rig.click("run");
            Rig::waitFor([&] { return comparison.column(0).annealer.run()->tally.size() > 0; });
            QCOMPARE(comparison.column(0).annealer.run()->tally.reads().front().energy, 10);
        }
        QVERIFY(comparison.isBusy());
        rig.answer(QMessageBox::Discard);
        rig.window.close();
        Rig::waitFor([&] { return !rig.window.isVisible(); });
    }
};

const bool comparePageIsEntered = enterSuite<ComparePageTest>("compare_page");

} // namespace annealscope

#include "tst_compare_page.moc"
