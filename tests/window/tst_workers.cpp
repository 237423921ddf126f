#include "annealscope/qubo/builder.h"
#include "io/kinds/examples.h"
#include "support/starvation.h"
#include "support/suite.h"
#include "window/rig.h"

#include <QDir>
#include <QMenu>
#include <QPointer>

#include <atomic>
#include <random>

namespace annealscope {

/// The window never waits for a worker, and outlives whatever happens on one.
class WorkersTest : public QObject {
    Q_OBJECT

    /// So large and dense that no moment inside a sweep is reached within a frame.
    static Setup heavyModel(int sweeps)
    {
        constexpr int size = 800;
        std::mt19937 random(1);
        QuboBuilder builder(size);
        for (int variable = 0; variable < size; ++variable) {
            for (int other = 0; other < variable; ++other)
                builder.addQuadratic(variable, other, static_cast<int>(random() % 3) - 1);
        }
        return {"heavy", fixtures::plain(std::move(builder).build()), {.reads = 1, .sweeps = sweeps}};
    }

    static qsizetype threadCount()
    {
        return QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
    }

private slots:
    void aCostlyMomentIsMadeOnAWorker()
    {
        Workspace workspace;
        workspace.loadInstance(heavyModel(40));
        workspace.run();
        workspace.transport.setPlaying(false);
        const auto finish = [&] { Rig::waitFor([&] { return workspace.tick(0), workspace.isIdle(); }); };
        finish();
        workspace.transport.seek(30, 5);
        QCOMPARE(workspace.replay.moment()->sweep, 0);
        QVERIFY(workspace.replay.lags() && workspace.isBusy());
        finish();
        QVERIFY(!workspace.replay.lags());
        QCOMPARE(workspace.replay.moment()->proposal->cost, workspace.replay.timeline()->proposals(30)[4].cost);
    }

    void stopStopsEverythingAndPlayTakesTheReplayUpAgain()
    {
        Rig rig;
        rig.enter("sweeps", "5000000");
        rig.click("pageCompare");
        rig.click("run");
        rig.click("pageAnneal");
        rig.click("run");
        rig.click("toEnd");
        Rig::waitFor([&] { return rig.workspace().replay.timeline(); });
        rig.window.exports().writeAnimation(rig.path("long.gif"), 0, 5'000'000);
        rig.press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!rig.workspace().isBusy());
        Rig::waitFor([&] { return rig.session.isIdle() && workers::reap(); });
        const int recorded = rig.workspace().replay.timeline()->recorded();
        QVERIFY(recorded < 5'000'000 && rig.workspace().transport.sweep() <= recorded);
        QVERIFY(!QFile::exists(rig.path("long.gif")));
        rig.click("toEnd");
        Rig::waitFor([&] { return rig.workspace().replay.moment()->sweep > recorded; });
    }

    void cancellingDoesNotWaitForTheWorker()
    {
        const auto mayEnd = std::make_shared<std::atomic<bool>>();
        Background<int> background;
        background.start([mayEnd](const auto&, const auto&) { mayEnd->wait(false); });
        background.cancel();
        QVERIFY(!background.isBusy() && !workers::reap());
        *mayEnd = true;
        mayEnd->notify_all();
        Rig::waitFor(workers::reap);
    }

    void aThreadThatCannotStartBecomesAMessage()
    {
        NEEDS_LINUX();
        Rig rig;
        const QString path = rig.write("m.qubo", "p qubo 0 1 1 0\n0 0 1\n");
        rig.enter("reads", "3");
        const std::vector<std::function<void()>> jobs{[&] { rig.click("run"); },
                                                      [&] { rig.click("solveIt"); },
                                                      [&] { rig.workspace().prover.start(); },
                                                      [&] { rig.workspace().scanner.start(); },
                                                      [&] { rig.workspace().comparison.run(); },
                                                      [&] { rig.click("pageSchedules"); },
                                                      [&] { rig.window.files().open(path); }};
        for (const auto& start : jobs) {
            rig.session.notice.set({});
            {
                const NoThreads none;
                start();
                rig.settle();
            }
            QVERIFY2(rig.text("message").contains("thread"), qPrintable(rig.text("message")));
        }
        rig.click("run");
        rig.click("toEnd");
        rig.settle();
        QCOMPARE(rig.tally().size(), 3);
    }

    void aJobThatFailsStopsNoOther()
    {
        NEEDS_LINUX();
        Workspace workspace;
        workspace.document.setParameter(parameterNamed("sweeps"), 5'000'000);
        workspace.run();
        QStringList failures;
        connect(&workspace, &Observable::notice, this, [&](Severity, const QString& text) { failures << text; });
        {
            const NoThreads none;
            workspace.prover.start();
        }
        workspace.tick(0);
        QCOMPARE(failures.size(), 1);
        QVERIFY(!workspace.prover.isBusy());
        QVERIFY(workspace.annealer.isBusy() && workspace.transport.isPlaying());
    }

    void anyFailureOnAWorkerBecomesAMessage()
    {
        Rig rig;
        rig.session.fileJobs.read(
            [](const auto&, const auto&) -> FileJobs::Finish { throw std::length_error("too long"); });
        rig.settle();
        QCOMPARE(rig.text("message"), "The job failed: too long");
    }

    void theThreadLimitHoldsOnEveryPage()
    {
        NEEDS_LINUX();
        Rig rig;
        rig.click("fast");
        rig.enter("reads", "1000000");
        const auto threadsOf = [&](int limit, const std::function<void()>& start) {
            workers::setThreads(limit);
            Rig::waitFor(workers::reap);
            const qsizetype before = threadCount();
            start();
            qsizetype most = 0;
            for (int look = 0; look < 15; ++look) {
                QTest::qWait(20);
                most = std::max(most, threadCount() - before);
            }
            rig.click("pageAnneal");
            rig.session.stop();
            rig.workspace().schedules.resume();
            return most;
        };
        const std::vector<std::function<void()>> jobs{[&] { rig.workspace().scanner.start(); },
                                                      [&] { rig.click("pageSchedules"); },
                                                      [&] { rig.workspace().comparison.run(); }};
        for (const auto& start : jobs)
            QVERIFY(threadsOf(12, start) >= threadsOf(1, start) + 5);
        workers::setThreads(0);
    }

    void dialogsAndMenusOutliveARebuildAndALoadWaitsForThem()
    {
        const std::vector<std::function<void(Rig&)>> openers{
            [](Rig& rig) { rig.trigger("shortcuts"); }, [](Rig& rig) { rig.trigger("about"); },
            [](Rig& rig) { rig.choose("export", "save-board"); }, [](Rig& rig) { rig.click("examples"); },
            [](Rig& rig) {
                QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {50, 50},
                                             rig.find("board").mapToGlobal(QPoint(50, 50)));
                QCoreApplication::sendEvent(&rig.find("board"), &rightClick);
            }};
        for (const auto& open : openers) {
            Rig rig({.showsLesson = true});
            rig.leaveDialogsOpen();
            rig.click("details");
            open(rig);
            const QPointer<QWidget> opened = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                               : QApplication::activeModalWidget();
            rig.window.files().open(rig.write("m.qubo", "p qubo 0 1 1 0\n0 0 1\n"));
            rig.session.appearance.set(&Appearance::isDark, true);
            QTest::qWait(100);
            QVERIFY(opened && opened->isVisible());
            QVERIFY(rig.session.appearance->showsLesson);
            opened->close();
            rig.settle();
            QCOMPARE(rig.find<BitsView>("board").scene().problem->full().size(), 1);
        }
    }
};

const bool workersIsEntered = enterSuite<WorkersTest>("workers");

} // namespace annealscope

#include "tst_workers.moc"
