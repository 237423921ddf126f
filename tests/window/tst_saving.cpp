#include "io/experiment/experiment_file.h"
#include "io/experiment/saved_result.h"
#include "shell/desktop/recovery.h"
#include "support/starvation.h"
#include "support/suite.h"
#include "window/rig.h"

#include <QLineEdit>
#include <QProcess>
#include <QStandardPaths>

namespace annealscope {

/// No work is lost, and what is saved is what is on screen.
class SavingTest : public QObject {
    Q_OBJECT

    static QString saveAs(Rig& rig, const char* name)
    {
        rig.answerPath(rig.path(name));
        rig.trigger("saveAs");
        rig.settle();
        return rig.path(name);
    }

    static int seedIn(const QString& path)
    {
        return static_cast<int>(experimentFromJson(Rig::read(path)).setup.settings.seed);
    }

    static QDir recoveryFolder()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery", "*.anneal"};
    }

private slots:
    void aFailedSaveSaysSoAndKeepsTheOldFileAndTheRecoveryCopy()
    {
        NEEDS_LINUX();
        Rig rig;
        const QString path = saveAs(rig, "work.anneal");
        const QByteArray old = Rig::read(path);
        const Recovery recovery(rig.session);
        rig.enter("seed", "7");
        Rig::waitFor([] { return !recoveryFolder().entryList().isEmpty(); });
        const QString copy = recoveryFolder().entryInfoList().front().filePath();
        for (const int room : {0, 1, 500, static_cast<int>(old.size()) - 20}) {
            {
                const FullDisk full(room);
                rig.answer(QMessageBox::Save);
                rig.window.close();
                rig.settle();
            }
            QVERIFY(rig.window.isVisible() && rig.window.isWindowModified());
            QCOMPARE(rig.session.notice->severity, Severity::Failure);
            QVERIFY(rig.text("message").contains("cannot be written"));
            QCOMPARE(Rig::read(path), old);
            QCOMPARE(seedIn(copy), 7);
        }
        rig.answer(QMessageBox::Save);
        rig.window.close();
        Rig::waitFor([&] { return !rig.window.isVisible(); });
        QCOMPARE(seedIn(path), 7);
    }

    void aBackupThatFailsIsToldOfWithoutAnotherEdit()
    {
        NEEDS_LINUX();
        Rig rig;
        const Recovery recovery(rig.session);
        const FullDisk full(10);
        rig.enter("seed", "7");
        Rig::waitFor([&] { return rig.session.notice->text.contains("not being backed up"); });
    }

    void aBackupThatFailsOnceIsMadeAgainWithoutAnotherEdit()
    {
        NEEDS_LINUX();
        Rig rig;
        const Recovery recovery(rig.session);
        {
            const FullDisk full(10);
            rig.enter("seed", "7");
            QTest::qWait(800); // past the first try
        }
        QVERIFY(QTest::qWaitFor([] { return !recoveryFolder().entryList({"*.anneal"}).isEmpty(); }, 20'000));
        QVERIFY(!rig.session.notice->text.contains("not being backed up"));
    }

    void decliningToReplaceTheOpenWorkLeavesTheBackupForNextTime()
    {
        QVERIFY(recoveryFolder().mkpath("."));
        const QString left = recoveryFolder().filePath("killed.anneal");
        Rig rig;
        QVERIFY(QFile::copy(saveAs(rig, "work.anneal"), left));
        rig.enter("seed", "7");
        {
            Recovery recovery(rig.session);
            rig.answer(QMessageBox::Open);
            rig.answer(QMessageBox::Cancel);
            recovery.offer(rig.window.files(), &rig.window);
            rig.settle();
        }
        QVERIFY(!rig.awaitsDialog());
        QCOMPARE(rig.document().settings().seed, 7);
        QVERIFY(QFile::remove(left));
    }

    void anotherWindowsSaveIsNotWrittenOverUnasked()
    {
        Rig first;
        const QString path = saveAs(first, "shared.anneal");
        Rig second;
        second.open(path);
        for (const char* seed : {"11111111", "22222222"}) { // its own saves raise no question
            second.enter("seed", seed);
            second.trigger("save");
            second.settle();
        }
        first.enter("seed", "33333333");
        first.answer(QMessageBox::Cancel);
        first.trigger("save");
        first.settle();
        QCOMPARE(seedIn(path), 22222222);
        first.answer(QMessageBox::Yes);
        first.trigger("save");
        first.settle();
        QCOMPARE(seedIn(path), 33333333);
    }

    void aSaveDoesNotWaitForAnExport()
    {
        Rig rig;
        const QString path = saveAs(rig, "work.anneal");
        rig.session.fileJobs.write(rig.path("endless.csv"), [](QIODevice&, const auto&, const std::stop_token& stop) {
            while (!stop.stop_requested())
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
        });
        rig.enter("seed", "7");
        rig.trigger("save");
        QTRY_VERIFY_WITH_TIMEOUT(!rig.window.isWindowModified(), 60'000);
        QCOMPARE(seedIn(path), 7);
    }

    void aFailureInTakingAFileInBecomesAMessage()
    {
        Rig rig;
        rig.session.fileJobs.read([](const auto&, const auto&) { return [] { throw std::bad_alloc(); }; });
        rig.settle();
        QVERIFY(rig.text("message").contains("not enough memory"));
    }

    void aNumberStillBeingTypedIsSaved()
    {
        Rig rig;
        const QString path = saveAs(rig, "work.anneal");
        rig.window.activateWindow();
        rig.find("seed").setFocus();
        rig.find<QLineEdit>("seed").selectAll();
        QTest::keyClicks(&rig.find("seed"), "42");
        rig.trigger("save");
        rig.settle();
        QCOMPARE(seedIn(path), 42);
    }

    void theSchedulesPageSavesAndExportsItsOwnNumbers()
    {
        Rig first;
        first.choose("examples", "example-multiple");
        first.enter("reads", "200");
        first.enter("sweeps", "8");
        first.runToEnd();
        first.click("pageSchedules");
        first.click("tabScan");
        first.select("scanSetting", 4);
        first.enter("scanSteps", "3");
        first.click("scan");
        first.settle();
        const int shown = first.workspace().schedules.trials().front().result->tally.successes();
        QCOMPARE(shown, first.tally().successes());
        first.answerPath(first.path("reads.csv"));
        first.choose("export", "exportReads");
        first.settle();
        QCOMPARE(Rig::read(first.path("reads.csv")).count(",success,1,book\n"), shown);
        const QString path = saveAs(first, "lab.anneal");

        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + "/../../bin/annealscope-cli", {"solve", path});
        QVERIFY(cli.waitForFinished());
        QVERIFY(cli.readAllStandardOutput().contains("zero_energy_reads: " + QByteArray::number(shown) + '\n'));

        Rig second;
        second.open(path);
        QCOMPARE(second.text("message"), "The replay agrees with the saved result, read for read.");
        QCOMPARE(second.workspace().schedules.trials().front().result->tally.successes(), shown);
        QCOMPARE(second.rowCount("scanTable"), 3);
        for (int row = 0; row < 3; ++row)
            QCOMPARE(second.cell("scanTable", row, 2), first.cell("scanTable", row, 2));

        const Experiment saved = experimentFromJson(Rig::read(path));
        for (const bool inScan : {false, true}) {
            Experiment forged = saved;
            ++*(inScan ? forged.pages.scanPoints.back().successes : forged.pages.trials.front()->successes);
            second.open(second.write("forged.anneal", experimentToJson(forged)));
            QVERIFY2(second.text("message").contains("disagrees"), qPrintable(second.text("message")));
        }

        // Before version 4 this page used the fast engine, and such a file still gives the reads that it saved.
        Experiment fast = saved;
        fast.pages.trialsUseFastEngine = true;
        const Tally tally = solve(first.document().problem(), withFastEngine(first.document().settings())).tally;
        QVERIFY(tally.successes() != shown);
        fast.pages.trials = {savedResultOf(tally, tally.size())};
        second.open(second.write("fast.anneal", experimentToJson(fast)));
        QCOMPARE(second.text("message"), "The replay agrees with the saved result, read for read.");
        second.enter("seed", "1");
        second.document().undoStack().undo();
        second.settle();
        QCOMPARE(second.workspace().schedules.trials().front().result->tally.successes(), tally.successes());
    }

    void theComparePageSavesItsColumnsReadsAndCursor()
    {
        Rig first;
        first.enter("reads", "9");
        first.enter("sweeps", "50");
        first.click("pageCompare");
        first.runToEnd();
        first.workspace().comparison.column(1).replay.watch(6);
        first.click("sweepBack");
        first.settle();
        first.answerPath(first.path("reads.csv"));
        first.choose("export", "exportReads");
        first.settle();
        QCOMPARE(Rig::read(first.path("reads.csv")).count('\n'), 1 + 3 * 9);
        Rig second;
        second.open(saveAs(first, "three.anneal"));
        QVERIFY(second.text("message").contains("agrees"));
        for (const auto& [id, index] : {std::pair{"columnMoment", 1}, {"headline", 2}, {"counter", 0}})
            QCOMPARE(second.text(id, index), first.text(id, index));
    }
};

const bool savingIsEntered = enterSuite<SavingTest>("saving");

} // namespace annealscope

#include "tst_saving.moc"
