#include "io/experiment/experiment_file.h"
#include "support/fixtures.h"
#include "support/programs.h"
#include "support/suite.h"
#include "window/keyboard_rig.h"

#include <QPlainTextEdit>

namespace annealscope {

class LabTest : public QObject {
    Q_OBJECT

    static void start(Rig& rig)
    {
        rig.trigger("chapterLab");
        rig.settle();
    }

    static void runTask(Rig& rig)
    {
        rig.document().setParameter(parameterNamed("reads"), 20); // far from the time limit of marking
        rig.click("run");
        rig.press(Qt::Key_End);
    }

    static void doubleWeights(Rig& rig)
    {
        for (const char* family : {"cell-weight", "row-weight", "column-weight", "block-weight", "given-weight"})
            rig.enter(family, "2");
        runTask(rig);
    }

    static void retype(Rig& rig, int row, int column, Qt::Key key)
    {
        rig.clickBit(row, column, 1);
        rig.press(key);
    }

    static std::vector<std::function<void(Rig&)>> tasks()
    {
        return {[](Rig& rig) {
                    rig.click("keepState");
                    for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_7}) {
                        retype(rig, 1, 2, key);
                        rig.click("keepState");
                    }
                },
                [](Rig& rig) {
                    rig.enter("pointValue", "0.7");
                    rig.find("schedulePlot").setFocus();
                    rig.press(Qt::Key_Right);
                    rig.enter("pointValue", "0.35");
                },
                [](Rig& rig) {
                    rig.select("scanSetting", 1);
                    rig.enter("scanSteps", "3");
                    rig.click("scan");
                },
                doubleWeights,
                [](Rig& rig) {
                    rig.click("holdBeta");
                    doubleWeights(rig);
                },
                [](Rig& rig) {
                    rig.click("fix");
                    runTask(rig);
                },
                [](Rig& rig) {
                    rig.click("block-weight-switch");
                    runTask(rig);
                },
                [](Rig& rig) {
                    for (int row = 1; row <= 2; ++row) {
                        retype(rig, row, 1, Qt::Key_0);
                        for (int column = 2; column <= 9; ++column)
                            rig.press(Qt::Key_0);
                    }
                    rig.click("exactCheck");
                },
                [](Rig& rig) {
                    retype(rig, 1, 2, Qt::Key_4);
                    rig.click("exactCheck");
                },
                [](Rig& rig) { rig.enter("student", "=Sato"); }};
    }

private slots:
    void everyTaskIsMetByKeyboardAndTheOneFileIsMarkedByRerunningIt()
    {
        KeyboardRig keys({}, {1280, 720});
        Rig& rig = keys;
        start(rig);
        const Lab& lab = rig.session.lab;
        for (const auto& task : tasks()) {
            const QByteArray id = lab.task().id.toUtf8();
            QVERIFY2(!lab.isMet(lab.work().open), id);
            task(rig);
            rig.settle();
            QVERIFY2(lab.isMet(lab.work().open), id);
            if (id != "7") {
                QVERIFY(rig.text("labStanding").startsWith(u'✓'));
                QTest::keyClicks(&rig.find("answer"), "Answer, " + id + '.');
                rig.click("nextTask");
                rig.settle();
            }
        }
        // A look at each task, with no wait for its results, must lose none of them.
        for (int task = 0; task < std::ssize(lab.work().tasks); ++task)
            rig.session.lab.open(task);
        Rig::flush();
        QCOMPARE(rig.text("labSummary"), "Not saved yet.");
        rig.answerPath(rig.path("sato.anneal"));
        rig.click("handIn");
        rig.settle();
        QVERIFY(rig.text("labSummary").startsWith("All is done"));

        Experiment forged = experimentFromJson(Rig::read(rig.path("sato.anneal")));
        Experiment second = *forged.lab->tasks[1].work;
        second.setup.settings.schedule = {};
        forged.lab->tasks[1].work = std::make_shared<const Experiment>(second);
        std::ignore = rig.write("forged.anneal", experimentToJson(forged));

        rig.answerPath(rig.path({}));
        rig.trigger("mark");
        rig.settle();
        rig.window.activateWindow(); // as a window manager would, after the dialog
        QVERIFY(QTest::qWaitForWindowActive(&rig.window));
        rig.answerPath(rig.path("marks.csv"));
        rig.click("saveMarks");
        rig.settle();
        const QStringList rows = QString::fromUtf8(Rig::read(rig.path("marks.csv"))).split(u'\n');
        QVERIFY2(rows.value(1).startsWith("\"forged.anneal\",differs,") && rows[1].contains(",9,met,not_met,met,"),
                 qPrintable(rows.value(1)));
        QVERIFY2(rows.value(2).startsWith("\"sato.anneal\",agrees,") && rows[2].contains("'=Sato")
                     && rows[2].contains(",10," + QStringLiteral("met,").repeated(10) + "\"Answer, 1.\""),
                 qPrintable(rows.value(2)));
    }

    void eachTaskKeepsItsWorkThroughASaveAndNothingIsDroppedUnasked()
    {
        Rig rig{Appearance()};
        start(rig);
        rig.click("keepState");
        QTest::keyClicks(&rig.find("answer"), "a <b> c");
        rig.select("labTask", 8);
        rig.settle();
        QVERIFY(rig.document().contents().kept.empty());
        retype(rig, 1, 2, Qt::Key_1);
        rig.answer(QMessageBox::Cancel);
        rig.click("resetTask");
        rig.settle();
        rig.answer(QMessageBox::Save);
        rig.answerPath(rig.path("lab.anneal"));
        rig.trigger("closeLab");
        rig.settle();
        QVERIFY(rig.all("labTask").isEmpty());

        rig.open(rig.path("lab.anneal"));
        QCOMPARE(rig.givens()->digit(1), 1);
        rig.select("labTask", 0);
        rig.settle();
        QCOMPARE(*rig.givens(), fixtures::standard());
        QCOMPARE(rig.document().contents().kept.size(), 1U);
        QCOMPARE(rig.find<QPlainTextEdit>("answer").toPlainText(), "a <b> c");
    }
};

const bool labIsEntered = enterSuite<LabTest>("lab");

} // namespace annealscope

#include "tst_lab.moc"
