#include "io/experiment/experiment_file.h"
#include "io/kinds/examples.h"
#include "rig.h"
#include "support/suite.h"
#include "views/model/matrix_canvas.h"
#include "views/writing/traced_editor.h"
#include "window/text_audit.h"

#include <QApplication>
#include <QClipboard>
#include <QSlider>
#include <QTextBrowser>

using namespace annealscope;

class WritingTest : public QObject {
    Q_OBJECT

    static TracedEditor& editorOf(const Rig& rig) { return rig.find<TracedEditor>("editor"); }

    static void start(Rig& rig, const QString& text)
    {
        rig.choose("examples", "newModel");
        rig.settle();
        editorOf(rig).selectAll();
        editorOf(rig).insertPlainText(text);
        rig.settle();
    }

    static void type(Rig& rig, const QString& keys)
    {
        QTest::keyClicks(QApplication::focusWidget(), keys);
        rig.settle();
    }

private slots:
    void aTypedFormulaBecomesItsQuboAndItsAnswer()
    {
        Rig rig(Appearance{});
        rig.choose("examples", "newModel");
        rig.settle();
        rig.press(Qt::Key_A, Qt::ControlModifier);
        type(rig, "(a + b - 1)^2 + 0.5*a");
        QCOMPARE(rig.find<MatrixCanvas>("matrix").entry(0, 1), 2);
        QCOMPARE(textsDrawnBy(rig.find("matrix")), (QStringList{"−0.5", "2", "−1", "a", "b", "a", "b"}));
        const QString expansion = rig.find<QTextBrowser>("expansion").toPlainText().remove(u'\u2060');
        QVERIFY2(expansion.contains("= 1 − 2 a − 2 b + a2 + 2 ab + b2")
                     && expansion.contains("E = 1 − 0.5 a − b + 2 ab"),
                 qPrintable(expansion));
        QCOMPARE(rig.rowCount("states"), 4);
        for (int row = 0; row < 4; ++row)
            QCOMPARE(rig.cell("states", row, 2), row == 1 ? "lowest" : "");
        QCOMPARE(rig.text("liveHeadline"), "best value found: 0");
        QCOMPARE(rig.find<BitsView>("board").scene().state, (State{0, 1}));
    }

    void aHalfTypedLineKeepsTheModelAndIsNotLost()
    {
        Rig rig(Appearance{});
        start(rig, "x + y");
        const auto good = rig.document().problem();
        type(rig, " + 2z");
        QVERIFY(rig.text("modelStatus").startsWith("Line 1, column 10: Expected an operator"));
        const QTextEdit::ExtraSelection underline = editorOf(rig).extraSelections().back();
        QCOMPARE(underline.cursor.selectedText(), "z");
        QCOMPARE(underline.format.underlineStyle(), QTextCharFormat::WaveUnderline);
        QCOMPARE(rig.document().problem(), good);

        rig.answerPath(rig.path("half.anneal"));
        rig.trigger("save");
        rig.settle();
        Rig other(Appearance{});
        other.open(rig.path("half.anneal"));
        QCOMPARE(editorOf(other).toPlainText(), "x + y + 2z");
        QVERIFY(other.text("modelStatus").contains("Expected an operator"));
        QCOMPARE(other.rowCount("states"), 4);
        QVERIFY(!other.document().isModified());
    }

    void aTextWithAMistakeNeverRunsAsTheModelBefore()
    {
        Rig rig(Appearance{});
        start(rig, "x + y");
        type(rig, " + 2z");
        QCOMPARE(rig.text("liveHeadline"), "The last model without a mistake");
        rig.click("run");
        rig.settle();
        QCOMPARE(rig.workspace().navigation->page, Page::Model);
        QVERIFY(rig.text("message").contains("cannot run"));

        // Run may come before the worker has read the last key.
        rig.document().type("x + y - 2*z");
        rig.workspace().run();
        rig.settle();
        QCOMPARE(rig.workspace().navigation->page, Page::Anneal);
        QCOMPARE(rig.tally().bestEnergy(), -2);
    }

    /// The methods of a race each have their own number of reads, and the constrained one has the fewest.
    void aModelSavedAfterARaceOpensAgain()
    {
        Rig rig(Appearance{});
        start(rig, "x1 + x2 + x3 = 1");
        rig.workspace().navigation.set(&Navigation::page, Page::Compare);
        rig.workspace().runPage();
        rig.workspace().comparison.transport().setPlaying(false);
        rig.settle();
        QVERIFY(rig.workspace().comparison.column(0).annealer.run()->tally.size() > rig.document().settings().reads);
        rig.answerPath(rig.path("raced.anneal"));
        rig.trigger("save");
        rig.settle();
        Rig other(Appearance{});
        other.open(rig.path("raced.anneal"));
        QCOMPARE(other.document().text(), "x1 + x2 + x3 = 1");
        QVERIFY(other.text("message").contains("agrees"));
    }

    void undoTakesBackAWordWithItsModelAndItsStates()
    {
        Rig rig(Appearance{});
        start(rig, "x + y +");
        type(rig, " y");
        rig.document().setDraft(State{1, 1});
        type(rig, " +zed");
        QCOMPARE(rig.document().domain().statement.variables, 3);
        QVERIFY(!rig.document().contents().draft);
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        rig.settle();
        QCOMPARE(editorOf(rig).toPlainText(), "x + y + y");
        QCOMPARE(rig.document().contents().draft, (State{1, 1}));
        QCOMPARE(rig.document().domain().statement.variables, 2);
        rig.press(Qt::Key_Y, Qt::ControlModifier);
        rig.settle();
        QCOMPARE(editorOf(rig).toPlainText(), "x + y + y +zed");
        QCOMPARE(rig.document().domain().statement.variables, 3);
    }

    /// A step may hold a text that was never compiled. Compiling it then must not cost the steps after it.
    void undoThroughQuickTypingKeepsRedo()
    {
        Rig rig(Appearance{});
        start(rig, "a");
        type(rig, " +b +c +d");
        for (int step = 0; step < 2; ++step) {
            rig.document().undoStack().undo();
            rig.settle();
        }
        QCOMPARE(rig.document().domain().statement.variables, 2);
        for (int step = 0; step < 2; ++step)
            rig.document().undoStack().redo();
        rig.settle();
        QCOMPARE(rig.document().text(), "a +b +c +d");
        QCOMPARE(rig.document().domain().statement.variables, 4);
    }

    void aLineAndItsTermsLeadToEachOther()
    {
        Rig rig(Appearance{});
        const QString text =
            "var 赤{1..3} binary;\nminimize z: 4*赤[1]*赤[2]\n + 3*赤[3];\ns.t. one: 赤[2] + 赤[3] = 1;\n";
        start(rig, text);
        TracedEditor& editor = editorOf(rig);
        editor.goTo(static_cast<int>(text.toUtf8().indexOf("4*")));
        rig.settle();
        QCOMPARE(rig.workspace().focus->passage->bits, (std::vector{0, 1}));
        QCOMPARE(rig.workspace().focus->passage->terms->quadratic(0, 1), 4);

        auto& matrix = rig.find<MatrixCanvas>("matrix");
        const QRectF picture = matrix.pictureRect();
        Rig::moveMouse(matrix, picture.topLeft() + QPointF(picture.width() * 5 / 6, picture.height() / 2));
        rig.settle();
        QCOMPARE(editor.extraSelections().size(), 1);
        QCOMPARE(editor.extraSelections().front().cursor.selectedText(), "s.t. one: 赤[2] + 赤[3] = 1;");

        QCOMPARE(editor.marginText(3), "✓");
        rig.document().editSettings([](Settings& settings) { settings.formulation.penalty = 7; });
        rig.document().setDraft(State{1, 1, 1});
        rig.settle();
        QCOMPARE((QStringList{editor.marginText(0), editor.marginText(1), editor.marginText(2), editor.marginText(3)}),
                 (QStringList{"", "4", "3", "7 (✗1)"}));
        QCOMPARE(rig.text("ownState"), "Your state: E = 14");
        rig.click("showBest");
        rig.settle();
        QCOMPARE(editor.marginText(3), "✓");
    }

    void aSliderWritesItsValueIntoTheText()
    {
        Rig rig(Appearance{});
        rig.open("example:model-exactly-one");
        QCOMPARE(rig.all("dial").size(), 1);
        QTest::keyClick(&rig.find("dial"), Qt::Key_Right);
        rig.settle();
        QVERIFY2(editorOf(rig).toPlainText().contains("default 4.5;"), qPrintable(editorOf(rig).toPlainText()));
        rig.enter("dialValue", "0.5");
        rig.settle();
        QCOMPARE(rig.find<BitsView>("board").scene().state, (State{0, 0, 0}));
        QCOMPARE(rig.find<QSlider>("dial").value(), 1);
    }

    void namesAreCompletedAndJapaneseIsTyped()
    {
        Rig rig(Appearance{});
        start(rig, "param weight := 2;\nvar 選択 binary;\n");
        type(rig, "mini\t z: we\t*");
        QInputMethodEvent composing("せんたく", {});
        QApplication::sendEvent(&editorOf(rig), &composing);
        QVERIFY(rig.document().text().endsWith("minimize z: weight*"));
        QInputMethodEvent commit;
        commit.setCommitString("選択；");
        QApplication::sendEvent(&editorOf(rig), &commit);
        rig.settle();
        QCOMPARE(rig.document().problem()->full().linear(0), 2);
    }

    void aPastedOrOpenedTableBecomesData()
    {
        Rig rig(Appearance{});
        start(rig, "set P;\nparam skill{P};\nvar x{P} binary;\nminimize z: (sum{p in P} skill[p]*(2*x[p] - 1))^2;\n");
        QGuiApplication::clipboard()->setText("name\tskill\nAnn\t7\nBob\t4\nCy\t2\n");
        rig.press(Qt::Key_V, Qt::ControlModifier);
        rig.settle();
        QCOMPARE(rig.text("liveHeadline"), "best value found: 1");
        rig.answerPath(rig.write("team.csv", "\xef\xbb\xbfname,skill\r\nAnn,9\r\nBob,4\r\n"));
        rig.click("openTable");
        rig.settle();
        QCOMPARE(rig.text("liveHeadline"), "best value found: 25");
    }

    void theOpenSudokuTakesOneMoreRule()
    {
        Rig rig(Appearance{});
        rig.open("example:multiple");
        rig.press(Qt::Key_2, Qt::ControlModifier);
        rig.click("editAsModel");
        rig.settle();
        QCOMPARE(rig.document().problem()->full().pairCount(), 10'206U);
        QVERIFY(rig.tally().successes() > 0);
        const State solution = rig.find<BitsView>("board").scene().state;
        QVERIFY(example("multiple").domain->costOf(solution));
        const auto free =
            std::ranges::mismatch(solution, example("multiple").domain->statement.givens).in1 - solution.begin();
        editorOf(rig).goTo(static_cast<int>(rig.document().text().indexOf("data;")));
        rig.document().setDraft(solution);
        editorOf(rig).insertPlainText(QStringLiteral("s.t. other: x[%1,%2,%3] = 0;\n")
                                          .arg(free / 81 + 1)
                                          .arg(free / 9 % 9 + 1)
                                          .arg(free % 9 + 1));
        rig.settle();
        const auto& board = rig.find<BitsView>("board");
        QCOMPARE(board.scene().broken.size(), 1U);
        QVERIFY(board.bitRect(8).bottom() < board.bitRect(81).top()
                && board.bitRect(8).right() < board.bitRect(9).left());
        while (rig.document().isWritten())
            rig.document().undoStack().undo();
        QCOMPARE(rig.document().setup().domain, example("multiple").domain);
    }

    void aFileWithAMistakeOpensToBeMendedAndSaved()
    {
        Rig rig(Appearance{});
        const QString path = rig.write("mine.mod", "var x binary;\nmaximize z: 3*x");
        rig.open(path);
        QVERIFY(rig.text("modelStatus").contains("Expected “;”") && !rig.document().isModified());
        rig.press(Qt::Key_End, Qt::ControlModifier);
        type(rig, "; s.t. off: x = 0;");
        QCOMPARE(rig.document().settings().method.name, "constrained");
        QVERIFY(rig.document().isModified());
        rig.trigger("save");
        rig.settle();
        QCOMPARE(Rig::read(path), "var x binary;\nmaximize z: 3*x; s.t. off: x = 0;");
        QVERIFY(!rig.document().isModified());
    }

    void aChangedFileAsksBeforeItReplacesWhatIsTyped()
    {
        Rig rig(Appearance{});
        rig.open(rig.write("watched.mod", "x + y"));
        type(rig, "(");
        rig.answer(QMessageBox::No);
        rig.rewrite("watched.mod", "x + y + z");
        QVERIFY(!rig.awaitsDialog());
        QCOMPARE(editorOf(rig).toPlainText(), "(x + y");
    }

    void everyBitOfEveryExerciseHasAPlaceThatLeadsBackToIt()
    {
        Rig rig(Appearance{});
        for (const Example& each : kindNamed("ampl")->examples()) {
            rig.workspace().loadInstance(example(each.id));
            rig.workspace().stop();
            Rig::flush();
            const Scene scene{rig.document().problem()};
            const std::unique_ptr<ScenePainter> painter = painterFor(*scene.problem);
            const QRectF picture({}, painter->proportions().scaled(2000, 2000, Qt::KeepAspectRatio));
            const Scene lit =
                stateScene(scene.problem, State(scene.problem->full().size(), 1), {.mode = HeatmapMode::Bits});
            for (int bit = 0; bit < scene.problem->encoding().ownBits(); ++bit)
                QVERIFY2(painter->bitAt(picture, lit, painter->bitRect(picture, bit).center()) == bit,
                         qPrintable(each.id));
            QVERIFY(!rig.window.grab().isNull());
        }
    }
};

const bool writingIsEntered = enterSuite<WritingTest>("writing");

#include "tst_writing.moc"
