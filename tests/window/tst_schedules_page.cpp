#include "support/suite.h"
#include "views/schedules/schedule_plot.h"
#include "window/rig.h"

namespace annealscope {

class SchedulesPageTest : public QObject {
    Q_OBJECT

    static void openPage(Rig& rig)
    {
        rig.enter("reads", "128");
        rig.click("pageSchedules");
        rig.settle();
    }

    static int successesOf(Rig& rig)
    {
        return solve(rig.document().problem(), rig.document().settings()).tally.successes();
    }

private slots:
    void resultsFollowADragWhichUndoesAsOne()
    {
        Rig rig;
        openPage(rig);
        rig.click("axisBeta");
        auto& plot = rig.find<SchedulePlot>("schedulePlot");
        QVERIFY(plot.chart().shading.has_value());
        const QString before = rig.cell("pinned", 0, 1);
        QTest::mousePress(&plot, Qt::LeftButton, {}, plot.pixelOfPoint(0).toPoint());
        for (const double beta : {0.05, 0.3, 1.4}) {
            Rig::moveMouse(plot, plot.pixelOf({1, beta}), Qt::LeftButton);
            const ScheduleTrials::Trial& trial = rig.workspace().schedules.trials().front();
            if (rig.find<Plot>("histogram").chart().notice.isEmpty())
                QCOMPARE(trial.result->settings.schedule, rig.document().settings().schedule);
        }
        QTest::mouseRelease(&plot, Qt::LeftButton);
        rig.settle();
        QCOMPARE(rig.document().settings().schedule.points.front().beta, 1.4);
        QVERIFY(rig.cell("pinned", 0, 1).toDouble() < before.toDouble());
        QCOMPARE(rig.cell("pinned", 0, 2), QStringLiteral("%1/128").arg(successesOf(rig)));
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.document().settings().schedule, Schedule());
    }

    void pointsAreAddedTypedAndRefused()
    {
        Rig rig;
        openPage(rig);
        rig.click("addPoint");
        rig.click("axisTemperature");
        rig.enter("pointValue", "0.5");
        rig.enter("pointSweep", "100");
        const Schedule typed = rig.document().settings().schedule;
        QCOMPARE(prepareRun(rig.document().problem(), rig.document().settings()).plan->betas[99], 2);
        rig.click("axisBeta");
        rig.enter("pointValue", "0");
        QVERIFY2(rig.text("message").contains("geometric", Qt::CaseInsensitive), qPrintable(rig.text("message")));
        QCOMPARE(rig.document().settings().schedule, typed);
        rig.click("removePoint");
        QCOMPARE(rig.document().settings().schedule.points.size(), 2U);
    }

    void pinnedSchedulesKeepTheirScoresOnOneBudget()
    {
        Rig rig;
        openPage(rig);
        QStringList expected;
        for (const char* preset : {"presetQuench", "presetConstant", "presetReheat", "presetLinear"}) {
            rig.choose("presets", preset);
            rig.enter("pinName", "<b>mine</b>");
            expected << QStringLiteral("%1/128").arg(successesOf(rig));
        }
        rig.settle();
        for (int pin = 0; pin < expected.size(); ++pin)
            QCOMPARE(rig.cell("pinned", pin + 1, 2), expected[pin]);
        QCOMPARE(rig.cell("pinned", 1, 0), "1. <b>mine</b>");
        QVERIFY(rig.cell("pinned", 1, 4).startsWith('>'));
        QCOMPARE(rig.find<Plot>("meanEnergyPlot").chart().series.size(), 5U);
        rig.click("tabWork");
        QVERIFY(rig.find<Plot>("workAcceptance").chart().series.front().y.front() > 0.5);
    }

    void aSavedScheduleLoadsAsTheSameBetas()
    {
        Rig rig;
        openPage(rig);
        rig.choose("presets", "presetReheat");
        const auto betas = [&] { return prepareRun(rig.document().problem(), rig.document().settings()).plan->betas; };
        const std::vector<double> saved = betas();
        rig.answerPath(rig.path("betas.txt"));
        rig.trigger("saveSchedule");
        rig.choose("presets", "presetBook");
        rig.settle();
        rig.answerPath(rig.path("betas.txt"));
        rig.trigger("loadSchedule");
        rig.settle();
        QCOMPARE(betas(), saved);
    }

    void aScanSpendsOneBudgetAndCanBeStopped()
    {
        Rig rig;
        openPage(rig);
        rig.click("tabScan");
        rig.select("scanSetting", 1);
        rig.enter("scanSteps", "3");
        rig.click("scan");
        rig.settle();
        QCOMPARE(rig.rowCount("scanTable"), 3);
        QCOMPARE(rig.cell("scanTable", 0, 0), "200");
        QVERIFY(rig.cell("scanTable", 0, 2).endsWith("/1,280"));
        rig.enter("reads", "1000000");
        QVERIFY(!rig.find<Plot>("scanPlot").chart().notice.isEmpty());
        rig.click("scan");
        rig.click("stop");
        QVERIFY(rig.workspace().isIdle());
    }
};

const bool schedulesPageIsEntered = enterSuite<SchedulesPageTest>("schedules_page");

} // namespace annealscope

#include "tst_schedules_page.moc"
