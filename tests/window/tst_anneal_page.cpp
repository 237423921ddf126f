#include "annealscope/kinds/sudoku/text.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "window/rig.h"

#include <QClipboard>
#include <QPlainTextEdit>

namespace annealscope {

class AnnealPageTest : public QObject {
    Q_OBJECT

private slots:
    void oneButtonGivesTheChaptersResultAndTheZeroBarItsRead()
    {
        Rig rig;
        rig.runToEnd();
        QCOMPARE(rig.text("headline"), "solved, in 4 of 500 reads");
        rig.click("copyReport");
        QVERIFY(QGuiApplication::clipboard()->text().contains("zero_energy_reads: 4\n"));

        rig.clickPlot("histogram", {0, 100});
        QVERIFY(rig.workspace().transport.isPlaying());
        QCOMPARE(rig.rowCount("readList"), 4);
        QCOMPARE(rig.cell("readList", 3, 0), "read 387");
        rig.press(Qt::Key_End);
        rig.settle();
        QCOMPARE(rig.text("watchedRead"), "The best read (17 of 500), final state");
        QCOMPARE(rig.text("energy"), "0");
        QCOMPARE(rig.text("remark"), "A solution: the validator accepts it");

        rig.clickPlot("energyPlot", {1000, 10});
        QVERIFY(std::abs(rig.workspace().transport.sweep() - 1000) < 6);
        QVERIFY(rig.text("energy").toInt() > 50);
        for (const bool isMarked : {true, false}) {
            rig.click("difference");
            QCOMPARE(!differences(rig.find<BitsView>("board").scene()).empty(), isMarked);
        }
    }

    void keysStepBySweepFlipTemperatureAndRead()
    {
        Rig rig;
        rig.enter("reads", "3");
        rig.click("moreSettings");
        rig.enter("sweeps-per-beta", "100");
        rig.runToEnd();
        rig.workspace().replay.watch(0);
        rig.settle();
        rig.press(Qt::Key_Home);
        rig.press(Qt::Key_BracketRight);
        rig.press(Qt::Key_BracketRight);
        QCOMPARE(rig.text("counter"), "sweep 200/2000");
        rig.press(Qt::Key_Comma);
        rig.press(Qt::Key_Greater);
        rig.press(Qt::Key_Greater);
        QCOMPARE(rig.text("counter"), "sweep 200/2000, bit 2/223");
        QCOMPARE(rig.text("flipBit"), "x(1,2,4)");
        rig.press(Qt::Key_Less);
        rig.press(Qt::Key_Right, Qt::ControlModifier);
        rig.settle();
        QCOMPARE(rig.text("counter"), "sweep 200/2000, bit 1/223");
        QCOMPARE(rig.workspace().replay.read(), 1);
        rig.press(Qt::Key_Space);
        QVERIFY(rig.workspace().transport.isPlaying());
        rig.press(Qt::Key_Space);
        QVERIFY(!rig.workspace().transport.isPlaying());
    }

    void steppingFlipByFlipEndsInTheSweepsRecordedState()
    {
        for (const char* engine : {"book", "fast"}) {
            Rig rig;
            rig.choose("examples", "example-multiple");
            rig.click(engine);
            rig.runToEnd();
            rig.clickPlot("energyPlot", {500, 10});
            const int sweep = rig.workspace().transport.sweep();
            int energy = rig.text("energy").toInt();
            int flips = 0;
            for (int visit = 0; visit < 36; ++visit) {
                rig.click("flipForward");
                if (rig.text("flipVerdict") == "flipped") {
                    energy += rig.text("flipCost").replace(u'−', u'-').toInt();
                    ++flips;
                }
                QCOMPARE(rig.text("energy").toInt(), energy);
            }
            const Timeline& timeline = *rig.workspace().replay.timeline();
            QCOMPARE(flips, timeline.frames()[sweep + 1].flips);
            QCOMPARE(rig.find<BitsView>("board").scene().state,
                     rig.document().problem()->fixing().expand(timeline.state(sweep + 1)));
        }
    }

    void editingMarksClashesAndStaleResultsAndUndoes()
    {
        Rig rig;
        rig.enter("reads", "2");
        rig.runToEnd();
        rig.clickBit(1, 2, 1);
        rig.press(Qt::Key_5);
        QCOMPARE(rig.givens()->digit(1), 5);
        QVERIFY2(rig.text("boardCaption").contains("row 1"), qPrintable(rig.text("boardCaption")));
        QVERIFY(rig.text("detail").startsWith("Out of date"));
        rig.press(Qt::Key_Down);
        rig.press(Qt::Key_7);
        QCOMPARE(rig.givens()->digit(11), 7);
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(*rig.givens(), fixtures::standard());
        QVERIFY(rig.text("detail").startsWith("0 of 2 valid"));

        rig.click("modeBits");
        QTest::mouseDClick(&rig.find("board"), Qt::LeftButton, {},
                           rig.find<BitsView>("board").bitRect(bitOf({}, 1, 3)).center().toPoint());
        QCOMPARE(rig.givens()->digit(1), 3);
    }

    void largeBoardsTakeTwoFiguresOrALetter()
    {
        Rig rig;
        rig.newPuzzle(16);
        rig.clickBit(1, 1, 1);
        rig.press(Qt::Key_1);
        rig.press(Qt::Key_2);
        rig.press(Qt::Key_G);
        QCOMPARE(rig.givens()->digit(0), 12);
        QCOMPARE(rig.givens()->digit(1), 16);
        const double width = rig.find<BitsView>("board").pictureRect().width();
        rig.press(Qt::Key_Plus, Qt::ControlModifier);
        QCOMPARE(rig.find<BitsView>("board").pictureRect().width(), 2 * width);
    }

    void badSettingsAreRefusedWhereTheyAreTyped()
    {
        Rig rig;
        for (const auto& [typed, reason] :
             {std::pair{"0", "at least 1"}, {"abc", "not a number"}, {"2.5", "whole"}, {"1e9", "at most 10,000,000"}}) {
            rig.enter("reads", typed);
            QVERIFY2(rig.text("callout").contains(reason), typed);
            QCOMPARE(rig.text("reads"), "500");
        }
        QCOMPARE(rig.document().settings(), Settings());
    }

    void aRefusedNumberMayStayInItsFieldWhileTheViewsGo()
    {
        Rig rig;
        const auto typeNonsense = [&] {
            rig.find("reads").setFocus();
            QTest::keyClicks(&rig.find("reads"), "x");
        };
        typeNonsense();
        rig.trigger("language");
        QCOMPARE(rig.text("reads"), "500");
        rig.trigger("language");
        // The field loses its focus while the window is taken down.
        typeNonsense();
        QVERIFY(rig.find("reads").hasFocus());
    }

    void editingOrStoppingEndsARun()
    {
        Rig rig;
        rig.enter("reads", "1000000");
        rig.click("run");
        Rig::waitFor([&] { return rig.tally().size() > 0; });
        rig.click("stop");
        QVERIFY(!rig.workspace().annealer.isBusy());
        QVERIFY(rig.text("detail").startsWith("Stopped early"));
        rig.click("run");
        rig.clickBit(1, 2, 1);
        rig.press(Qt::Key_3);
        QVERIFY(!rig.workspace().annealer.isBusy());
    }

    void temperatureByHandIsMarkedAndRewinds()
    {
        Rig rig;
        rig.enter("reads", "1");
        rig.runToEnd();
        rig.clickPlot("energyPlot", {1700, 10});
        const QString frozen = rig.text("energy");
        const int sweep = rig.workspace().transport.sweep();
        rig.enter("heldBeta", "0.1");
        rig.press(Qt::Key_End);
        rig.settle();
        QVERIFY(rig.text("remark").startsWith("Manual run"));
        QVERIFY(rig.text("energy").toInt() > 100);
        QCOMPARE(rig.tally().bestEnergy(), 10);
        rig.clickPlot("energyPlot", {static_cast<double>(sweep - 10), 10});
        QCOMPARE(rig.text("energy"), frozen);
    }

    void solveItSolvesTheHardPuzzleWithAnOrdinaryRun()
    {
        Rig rig;
        rig.choose("examples", "example-hard");
        rig.click("solveIt");
        rig.settle();
        QVERIFY(rig.text("headline").startsWith("solved"));
        QCOMPARE(rig.text("energy"), "0");
        QVERIFY(!rig.workspace().isStale());
        QCOMPARE(solve(*rig.givens(), rig.document().settings()).tally.successes(), rig.tally().successes());
    }

    void theExactCheckNeverChangesTheSamplersStatus()
    {
        Rig rig;
        rig.choose("examples", "example-unsat");
        rig.click("fast");
        rig.runToEnd();
        rig.click("tabEvidence");
        rig.click("exactCheck");
        rig.settle();
        QCOMPARE(rig.text("headline"), "unknown, 0 zero-energy reads");
        QCOMPARE(rig.text("bySamples", 2), "? open");
        QCOMPARE(rig.text("byProof", 2), "✓ true");
        QVERIFY(rig.text("proof").contains("One 1 in column 8"));
        QVERIFY(!rig.find<BitsView>("board").scene().litPlaces.empty());
    }

    void aQuboHasNoSudokuControlsAndALowPenaltyBreaksItsRules()
    {
        Rig rig;
        rig.choose("examples", "example-assignment");
        for (const char* id : {"modeDigits", "digitFilter", "tabSolutions"})
            QVERIFY2(rig.all(id).isEmpty(), id);
        rig.runToEnd();
        QVERIFY(rig.text("headline").startsWith("best value found"));
        QVERIFY(rig.tally().successes() > 0);
        rig.enter("penalty", "1");
        rig.runToEnd();
        QCOMPARE(rig.text("headline"), "unknown, no feasible read");
        QVERIFY(!rig.find("useBest").isEnabled());
        QCOMPARE(rig.tally().successes(), 0);
    }

    void anInfeasibleReadIsNeverTheHeadlineAndHidesNoFeasibleOne()
    {
        Rig rig;
        rig.choose("examples", "example-assignment");
        rig.enter("penalty", "3");
        rig.enter("sweeps", "3");
        rig.runToEnd();
        const BestFeasible best = rig.tally().bestFeasible().value();
        QVERIFY(rig.tally().bestEnergy() < best.objective);
        QCOMPARE(rig.text("headline"), "best value found: " + QString::number(best.objective));
        QVERIFY(rig.tally().histogram().at(best.objective).count > best.seen.count);
        rig.clickPlot("histogram", {best.objective, 1});
        QCOMPARE(rig.workspace().replay.read(), best.seen.firstRead);
        rig.click("useBest");
        QCOMPARE(rig.document().settings().target, best.objective);
    }

    void aLargeConstantChangesNoPlot()
    {
        const auto chartsWith = [](const char* constant) {
            Rig rig;
            rig.open(rig.write("m.coo", QByteArray("# vartype=BINARY\n# offset: ") + constant
                                            + "\n0 0 -1\n1 1 -2\n0 1 4\n2 2 -1\n"));
            rig.enter("sweeps", "3");
            rig.runToEnd();
            return std::pair(rig.find<Plot>("energyPlot").chart(), rig.find<Plot>("histogram").chart());
        };
        const auto [energy, histogram] = chartsWith("0");
        const auto [farEnergy, farHistogram] = chartsWith("10000000000");
        QCOMPARE(farEnergy.y.title(), "Energy − 1e10");
        const auto ticksOf = [](const Axis& axis) {
            QStringList texts;
            for (const double tick : axis.tickValues(5))
                texts << axis.tickText(tick);
            return texts;
        };
        QCOMPARE(ticksOf(farEnergy.y), ticksOf(energy.y));
        QCOMPARE(ticksOf(farHistogram.x), ticksOf(histogram.x));
        QCOMPARE(farHistogram.y, histogram.y);
        const auto spreadOf = [](const Chart& chart) {
            return chart.series.front().high.back() - chart.series.front().low.back();
        };
        QVERIFY(std::abs(spreadOf(farEnergy) - spreadOf(energy)) < 1e-5);
    }

    void theSettingsThatSolveItFoundStayWithTheirPuzzle()
    {
        for (const bool isPasted : {false, true}) {
            Rig rig;
            rig.choose("examples", "example-4x4");
            rig.click("solveIt");
            rig.settle();
            QVERIFY(rig.document().settings().schedule != Schedule());
            rig.enter("reads", "77");
            if (isPasted)
                rig.window.files().paste(QString::fromStdString(toLine(fixtures::standard())));
            else
                rig.choose("examples", "example-standard");
            rig.settle();
            QCOMPARE(*rig.givens(), fixtures::standard());
            QCOMPARE(rig.document().settings(), Settings{.reads = 77});
        }
    }
};

const bool annealPageIsEntered = enterSuite<AnnealPageTest>("anneal_page");

} // namespace annealscope

#include "tst_anneal_page.moc"
