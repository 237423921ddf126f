#include "io/experiment/experiment_file.h"
#include "io/sheets/sheet_reader.h"
#include "io/typical_mistakes.h"
#include "support/suite.h"
#include "window/rig.h"
#include "window/text_audit.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QPlainTextEdit>

namespace annealscope {

/// Verifying in the editor, a lecturer's own material, and the marks.
class FormulationTest : public QObject {
    Q_OBJECT

    static void type(Rig& rig, const QString& text)
    {
        rig.document().type(text);
        rig.settle();
    }

    static void saveAs(Rig& rig, const QString& name)
    {
        rig.answerPath(rig.path(name));
        rig.trigger("saveAs");
        rig.settle();
    }

    static QByteArray ownLab()
    {
        return "<lab version='2'><title><en>Own</en></title><file name='plan.png'/>"
               "<task id='a'><action><en>One of <math>x_i</math> <picture name='plan.png'/></en></action>"
               "<exercise><starter>a + b</starter><reference name='mine.lp'/><answer>3*a*b - a - b</answer></exercise>"
               "<question><en>Why?</en></question></task></lab>";
    }

    static void writeEnclosures(const Rig& rig)
    {
        std::ignore =
            rig.write("mine.lp", "Maximize\n obj: a + b\nSubject To\n apart: a + b <= 1\nBinary\n a b\nEnd\n");
        QImage picture(900, 300, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(rig.path("plan.png")));
    }

private slots:
    void theEditorVerifiesAgainstAFileAsOneTypes()
    {
        Rig rig{Appearance()};
        writeEnclosures(rig);
        rig.window.files().paste("maximize a + b");
        rig.settle();
        rig.answerPath(rig.path("mine.lp"));
        rig.choose("verify", "verifyAgainstFile");
        rig.settle();
        QCOMPARE(rig.text("verification"), "✗ Wrong: it breaks “apart”");
        const Scene scene = rig.find<BitsView>("counterexample").scene();
        QCOMPARE(scene.state, (annealscope::State{1, 1}));
        QCOMPARE(scene.broken, std::vector{0});
        QCOMPARE(rig.workspace().draft.state(), scene.state);
        QCOMPARE(rig.text("witnessFigures", 1), "E = 1 · worth 1");
        type(rig, "maximize a + b - 2*a*");
        QCOMPARE(rig.text("verification"), "Not verified: the text has a mistake");
        type(rig, "maximize a + b - 2*a*b");
        QCOMPARE(rig.text("verification"), "✓ Right");
        QVERIFY(rig.all("counterexample").isEmpty());
        rig.answer(QMessageBox::Discard);
        rig.window.files().loadExample("model-knapsack");
        rig.settle();
        QVERIFY(rig.all("verification").isEmpty());
    }

    void aLessonOpensItsOwnProblemAndSaysHowToAddOne()
    {
        Rig rig{Appearance()};
        writeEnclosures(rig);
        const QByteArray step =
            "<step><title><en>S</en></title><task><setup>open mine.lp</setup><action><en>Run.</en></action>"
            "<done>finished</done></task></step></lesson>";
        rig.open(rig.write("own.lesson", "<lesson><title><en>T</en></title>" + step));
        QVERIFY2(rig.session.notice->text.contains("<file name=\"mine.lp\"/>"), qPrintable(rig.session.notice->text));
        rig.open(rig.write("own.lesson", "<lesson><title><en>T</en></title><file name='mine.lp'/>" + step));
        QCOMPARE(rig.document().domain().constraintName(0), "apart");

        preferences::setSite(QUrl("https://example.org/"));
        rig.trigger("copyLink");
        rig.settle();
        Rig other{Appearance()};
        other.window.files().paste(QGuiApplication::clipboard()->text());
        other.settle();
        QCOMPARE(other.document().domain().constraintName(0), "apart");
        preferences::setSite({});
    }

    void aLecturersLabIsHandedOutWithoutItsAnswersDoneAndMarked()
    {
        Rig lecturer{Appearance()};
        writeEnclosures(lecturer);
        lecturer.open(lecturer.write("own.lab", ownLab()));
        QVERIFY(!lecturer.session.lab.work().sheet.contains("3*a*b"));
        lecturer.answer(QMessageBox::Ok);
        lecturer.answerPath(lecturer.path("week1.2"));
        lecturer.trigger("saveForStudents");
        lecturer.settle();
        const QByteArray handedOut = Rig::read(lecturer.path("week1.2.lab"));
        QVERIFY(handedOut.contains("apart") && !handedOut.contains("3*a*b"));

        Rig student{Appearance()};
        student.open(student.write("students.lab", handedOut));
        const QImage action = student.find("labAction").grab().toImage();
        QCOMPARE(action.pixelColor(action.width() / 2, action.height() - 40), QColor(Qt::magenta));
        type(student, "a*b - a - b");
        QTest::keyClicks(&student.find("answer"), "<b>A tie</b>");
        QVERIFY(!student.session.lab.isMet(0));
        saveAs(student, "wrong.anneal");
        type(student, "2*a*b - a - b");
        QVERIFY(student.session.lab.isMet(0));
        saveAs(student, "right.anneal");

        QMimeData files;
        files.setUrls(
            {QUrl::fromLocalFile(student.path("wrong.anneal")), QUrl::fromLocalFile(student.path("right.anneal"))});
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(50, 50), Qt::CopyAction, &files, Qt::LeftButton, {});)
        QDropEvent drop({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&lecturer.window, &enter);
        QCoreApplication::sendEvent(&lecturer.window, &drop);
        lecturer.settle();
        QCOMPARE(lecturer.cell("marks", 0, 0), "right.anneal");
        QCOMPARE(lecturer.cell("marks", 0, 2) + lecturer.cell("marks", 1, 2), "✓✗");
        QCOMPARE(lecturer.cell("commonMistakes", 0, 2), "Wrong: breaking “apart” ties with a right answer");
        auto& table = lecturer.find<TextTable>("marks");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(1, 2)).center());
        Rig::flush();
        QCOMPARE(lecturer.find<QPlainTextEdit>("markedModel").toPlainText(), "a*b - a - b");
        QCOMPARE(lecturer.find<QPlainTextEdit>("markedAnswer").toPlainText(), "<b>A tie</b>");
        QCOMPARE(lecturer.find<BitsView>("counterexample").scene().broken, std::vector{0});
        lecturer.click("closeMarks");
        QCOMPARE(lecturer.all("labTask").size(), 1);
    }

    void nothingIsCutOffInTheLabOrItsMarks_data()
    {
        QTest::addColumn<bool>("isJapanese");
        QTest::addColumn<QSize>("size");
        QTest::newRow("en") << false << QSize(1280, 720);
        QTest::newRow("ja") << true << QSize(640, 720);
    }

    void nothingIsCutOffInTheLabOrItsMarks()
    {
        QFETCH(bool, isJapanese);
        QFETCH(QSize, size);
        Rig rig({.language = isJapanese ? Language::Japanese : Language::English}, size);
        QStringList faults;
        const auto audit = [&](const QString& place) {
            for (int round = 0; round < 8; ++round)
                Rig::flush();
            for (const QString& fault : faultsOfText(rig.window))
                faults << place + ": " + fault;
        };
        rig.trigger("formulationLab");
        rig.settle();
        for (int last = 0; const TypicalMistake& mistake : typicalMistakes()) {
            if (std::exchange(last, mistake.task) == mistake.task)
                continue;
            rig.session.lab.open(mistake.task - 1);
            rig.settle();
            QVERIFY(isJapanese || rig.text("labStanding") == u"Not met yet.");
            type(rig, mistake.textIn(*rig.session.lab.task().exercise));
            QVERIFY(isJapanese || rig.text("labStanding").contains(mistake.hint));
            audit(rig.session.lab.task().id);
        }
        saveAs(rig, "a.anneal");
        rig.window.files().classroom.mark({rig.path({})});
        rig.settle();
        QCOMPARE(rig.rowCount("commonMistakes"), 15);
        for (int task = 0; task < 16; ++task) {
            rig.session.marks.set(&MarksInView::task, task);
            audit(QStringLiteral("marks %1").arg(task + 1));
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }
};

const bool formulationIsEntered = enterSuite<FormulationTest>("formulation");

} // namespace annealscope

#include "tst_formulation.moc"
