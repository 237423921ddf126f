#include "support/suite.h"
#include "views/anneal/layer_strip.h"
#include "views/board/bits_view.h"
#include "views/plots/plot.h"
#include "window/rig.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QTest>

namespace annealscope {

class MethodsTest : public QObject {
    Q_OBJECT

    static void runWith(Rig& rig, const MethodChoice& method)
    {
        rig.select("method", static_cast<int>(*parameterNamed("method").field.get({.method = method})));
        rig.enter("reads", "4");
        rig.enter("sweeps", "200");
        rig.runToEnd();
    }

    static void seek(Rig& rig, int sweep, int visit = 0)
    {
        rig.workspace().transport.seek(sweep, visit);
        rig.settle();
    }

    static void clickLayer(Rig& rig, int layer)
    {
        auto& strip = rig.find<LayerStrip>("layers");
        QTest::mouseClick(&strip, Qt::LeftButton, {}, strip.item(layer).rect.center().toPoint());
        rig.settle();
    }

    static double numberIn(QString text) { return text.replace(u'−', u'-').toDouble(); }
    static const Scene& sceneOf(const Rig& rig) { return rig.find<BitsView>("board").scene(); }

private slots:
    void eachMethodShowsItsOwnSettingsAndEndsWhereItsReadDid()
    {
        Rig rig;
        QVERIFY(rig.all("layers").isEmpty());
        for (const auto& [method, chosen] :
             {std::pair<MethodChoice, const char*>{MethodChoice{"tempering"}, "hot-beta"},
              {MethodChoice{"sqa"}, "first-gamma"},
              {MethodChoice{"tabu"}, "tenure"}}) {
            runWith(rig, method);
            QVERIFY(rig.all("book").isEmpty() && rig.all("schedule").isEmpty() && rig.all("heat").isEmpty());
            QVERIFY(rig.find<QLineEdit>(chosen).placeholderText().startsWith("auto: "));
            QCOMPARE(rig.document().problem()->fullEnergy(sceneOf(rig).state), rig.tally().bestEnergy());
            const State end = sceneOf(rig).state;
            seek(rig, 3);
            QVERIFY(sceneOf(rig).state != end);
            seek(rig, 200);
            QCOMPARE(sceneOf(rig).state, end);
        }
    }

    void aSwapsFiguresGiveItsVerdict()
    {
        Rig rig;
        runWith(rig, MethodChoice{"tempering"});
        clickLayer(rig, 3);
        std::set<QString> verdicts;
        for (int sweep = 20; sweep < 60; ++sweep) {
            seek(rig, sweep);
            const double rise = numberIn(rig.text("swapHot")) - numberIn(rig.text("swapCold"));
            const double probability = numberIn(rig.text("swapProbability"));
            QVERIFY(std::abs(probability - std::min(1.0, std::exp(-numberIn(rig.text("swapBeta")) * rise))) < 0.005);
            const bool isSwapped = rig.text("swapVerdict") == "swapped";
            QVERIFY(isSwapped ? numberIn(rig.text("swapDraw")) <= probability
                              : numberIn(rig.text("swapDraw")) >= probability);
            // The fourth rung is the hotter of its pair after an even sweep.
            QCOMPARE(rig.document().problem()->fullEnergy(sceneOf(rig).state),
                     numberIn(rig.text((sweep % 2 == 0) != isSwapped ? "swapHot" : "swapCold")));
            verdicts.insert(rig.text("swapVerdict"));
        }
        QCOMPARE(verdicts.size(), 2U);
    }

    void theSlicesBlurAndAFlipsCostIsSplit()
    {
        Rig rig;
        runWith(rig, MethodChoice{"sqa"});
        rig.click("modeBits");
        const auto undecided = [&](int sweep) {
            seek(rig, sweep);
            return std::ranges::count_if(sceneOf(rig).levels, [](float level) { return level > 0 && level < 1; });
        };
        QVERIFY(undecided(5) > undecided(199) + 20);
        QVERIFY(rig.text("remark").contains("classical simulation"));
        clickLayer(rig, 5);
        QCOMPARE(undecided(5), 0);
        QCOMPARE(sceneOf(rig).state, rig.workspace().replay.moment()->layers[5]);

        int pulled = 0;
        for (int visit = 230; visit < 250; ++visit) {
            seek(rig, 100, visit);
            const QRegularExpressionMatch parts =
                QRegularExpression("Slice 2: ΔE is (\\S+) from the model, and (\\S+) from").match(rig.text("remark"));
            QVERIFY(parts.hasMatch());
            QVERIFY(std::abs(numberIn(parts.captured(1)) + numberIn(parts.captured(2))
                             - rig.workspace().replay.moment()->proposal->cost)
                    < 0.01);
            pulled += numberIn(parts.captured(2)) != 0;
        }
        QVERIFY(pulled > 0);
    }

    void theBitsThatRestAreThoseLastMoved()
    {
        Rig rig;
        rig.select("method", 3);
        rig.enter("tenure", "3");
        runWith(rig, MethodChoice{"tabu"});
        std::vector<int> moved;
        for (int sweep = 1; sweep <= 10; ++sweep) {
            seek(rig, sweep - 1);
            const State before = sceneOf(rig).state;
            seek(rig, sweep);
            moved.push_back(static_cast<int>(std::ranges::mismatch(before, sceneOf(rig).state).in1 - before.begin()));
            QCOMPARE(numberIn(rig.text("flipCost")), rig.document().problem()->full().flipCost(before, moved.back()));
        }
        std::vector<int> resting;
        for (const auto& [bit, share] : sceneOf(rig).resting)
            resting.push_back(bit);
        QVERIFY(std::ranges::is_permutation(resting, std::span(moved).last(3)));
    }

    void aRaceHasOneBudgetAndKnowsNoise()
    {
        Rig rig;
        rig.choose("examples", "example-queens");
        rig.enter("reads", "32");
        rig.enter("sweeps", "160");
        rig.click("pageCompare");
        rig.runToEnd();
        const Comparison& race = rig.workspace().comparison;
        for (int place = 0; place < 4; ++place) {
            QCOMPARE(race.column(place).annealer.run()->settings.method.name,
                     allMethods()[place]->declared.choice.name);
            QCOMPARE(race.column(place).annealer.run()->proposalsPerRead(), 160 * 64);
        }
        // Every read of several methods solves the queens, so each of those needs just one.
        QVERIFY2(rig.text("raceVerdict").startsWith("These tie for the lead"), qPrintable(rig.text("raceVerdict")));

        rig.click("budgetSeconds");
        rig.enter("raceSeconds", "0.05");
        rig.click("run");
        Rig::waitFor([&] { return !race.isBusy(); });
        rig.click("toEnd");
        rig.settle();
        QVERIFY(rig.text("raceVerdict").contains("least time"));
        QCOMPARE(race.column(1).annealer.run()->tally.size(), rig.document().contents().columns[1].settings.reads);
        rig.click("budgetProposals");
        QCOMPARE(race.column(1).setup.settings.reads, 32);

        rig.workspace().comparison.use({rig.document().setup(), rig.document().setup()});
        rig.runToEnd();
        QVERIFY(rig.text("raceVerdict").startsWith("These tie for the lead: Column 1, Column 2."));
    }

    void aScanCoversAMethodsOwnSettings()
    {
        Rig rig;
        rig.enter("reads", "4");
        rig.enter("sweeps", "50");
        rig.select("method", 3);
        rig.click("pageSchedules");
        QVERIFY(rig.all("schedulePlot").isEmpty());
        QCOMPARE(rig.find("scanSetting").property("currentText"), "Tenure");
        rig.click("scan");
        rig.settle();
        QCOMPARE(rig.cell("scanTable", 0, 0), "1");
        QCOMPARE(rig.workspace().scanner.points().front().score.meanEnergy,
                 scoreOf(solve(rig.document().setup().domain, {.reads = 4, .sweeps = 50, .method = fixtures::tabu(1)}))
                     .meanEnergy);
    }

    void theQuantumTabRefusesALargeModelAndFollowsTheTimeOfASmallOne()
    {
        Rig rig;
        rig.click("pageSchedules");
        rig.click("tabQuantum");
        QVERIFY(rig.text("quantumRefusal").contains("223"));
        rig.click("quantumExample");
        rig.enter("quantumTime", "0");
        const QuantumEvolution& lab = rig.workspace().quantum;
        Rig::waitFor([&] { return lab.isCurrent(); });
        QVERIFY(std::abs(lab.anneal()->evolution.groundProbability() * lab.space()->size() - 1) < 1e-9);
        rig.enter("quantumTime", "50");
        Rig::waitFor([&] { return lab.isCurrent(); });
        QVERIFY(rig.find<Plot>("evolutionPlot").chart().series.back().y.back() > 0.95);
        QCOMPARE(rig.workspace().snapshot()().viewpoint.quantumTime, 50);
        rig.click("pageAnneal");
        QVERIFY(!lab.isBusy());
    }
};

const bool methodsIsEntered = enterSuite<MethodsTest>("methods");

} // namespace annealscope

#include "tst_methods.moc"
