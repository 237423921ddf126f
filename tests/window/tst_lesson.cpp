#include "support/fixtures.h"
#include "support/suite.h"
#include "window/keyboard_rig.h"

#include <QTextDocumentFragment>

namespace annealscope {

class LessonTest : public QObject {
    Q_OBJECT

    /// What a learner does for one task: first something that must not count, then what is asked.
    struct Move {
        std::optional<int> choice;
        std::function<void(Rig&)> wrong;
        std::function<void(Rig&)> right;
        QStringList figures{};
    };

    static auto clicking(const char* id, int index = 0)
    {
        return [id, index](Rig& rig) { rig.click(id, index); };
    }

    static auto clickingAll(std::vector<const char*> ids)
    {
        return [ids = std::move(ids)](Rig& rig) {
            for (const char* id : ids)
                rig.click(id);
        };
    }

    static auto typing(int row, int column, Qt::Key key)
    {
        return [=](Rig& rig) {
            rig.clickBit(row, column, 1);
            rig.press(key);
        };
    }

    static auto seeking(double sweep)
    {
        return [sweep](Rig& rig) { rig.clickPlot("energyPlot", {sweep, 10}); };
    }

    static std::vector<std::vector<Move>> modelMoves()
    {
        const auto sandboxBits = [](std::vector<int> bits) {
            return [bits = std::move(bits)](Rig& rig) {
                for (const int bit : bits)
                    rig.click("sandboxBit", bit);
            };
        };
        return {{{3, typing(1, 2, Qt::Key_3), typing(1, 2, Qt::Key_7), {"6"}},
                 {{}, [](Rig& rig) { rig.press(Qt::Key_4); }, [](Rig& rig) { rig.press(Qt::Key_Delete); }, {"4"}}},
                {{2, sandboxBits({0}), sandboxBits({1}), {"1"}},
                 {{}, [](Rig& rig) { rig.select("sandboxSize", 7); }, sandboxBits({0, 2, 4, 8}), {"4", "9"}},
                 {{}, sandboxBits({0}), sandboxBits({2, 4}), {"1", "0"}}},
                {{{}, clicking("formSymmetric"), clicking("formTriangular"), {"349", "−349"}},
                 {{}, clicking("formList"), clicking("formSymmetric"), {"349"}},
                 {0, clicking("afterFixing"), clicking("includeConstant"), {"−349"}}},
                {{2, clicking("modeCost"), [](Rig& rig) { rig.pointAtBit(5, 5, 5); }, {"x(5,5,5)", "28"}},
                 {{},
                  clickingAll({"cell-weight-switch", "row-weight-switch", "column-weight-switch"}),
                  clicking("block-weight-switch"),
                  {"11,664", "10,206", "1,458", "8,748"}}},
                {{2, typing(1, 1, Qt::Key_4), typing(1, 1, Qt::Key_5), {"729", "700"}},
                 {{}, clicking("unsat"), clicking("standard"), {"223", "224"}},
                 {{},
                  [](Rig& rig) { rig.pointAtBit(1, 2, 3); },
                  [](Rig& rig) { rig.pointAtBit(1, 2, 9); },
                  {"x(1,2,9)", "7"}}}};
    }

    static std::vector<std::vector<Move>> samplingMoves()
    {
        const auto flipUntilDone = [](Rig& rig) {
            for (int flip = 0; flip < 20 && !rig.session.lesson().isTaskDone(); ++flip)
                rig.click("flipForward");
        };
        const auto heatAndPlay = [](Rig& rig) {
            rig.enter("heldBeta", "0.5");
            rig.click("toEnd");
        };
        const auto watchFailure = [](Rig& rig) {
            rig.clickPlot("histogram", {4, 100});
            rig.click("toEnd");
        };
        const auto watchSuccess = [](Rig& rig) {
            rig.clickPlot("histogram", {0, 100});
            rig.click("toEnd");
        };
        const auto checkTwo = [](Rig& rig) {
            rig.click("tabEvidence");
            rig.click("exactCheck", 0);
            rig.click("exactCheck", 1);
        };
        return {{{{}, clicking("sweepBack"), flipUntilDone},
                 {{}, clicking("flipForward"), clickingAll({"sweepForward", "sweepForward"}), {"223"}},
                 {{}, clicking("toStart"), clicking("toEnd"), {"0%", "10"}},
                 {{}, clicking("sweepBack"), clicking("readForward"), {"2"}},
                 {1, [](Rig& rig) { rig.enter("heldBeta", "5"); }, heatAndPlay, {"0.5"}},
                 {{}, seeking(1900), seeking(1000)}},
                {{0, clicking("modeBits"), &Rig::runToEnd, {"4", "500"}},
                 {{}, watchFailure, watchSuccess, {"17"}},
                 {{}, seeking(600), seeking(1500)},
                 {{}, watchFailure, clicking("modeCost"), {"4", "0"}},
                 {1, clicking("modeDigits"), clicking("difference")}},
                {{{}, clicking("modeBits"), &Rig::runToEnd, {"0", "4"}},
                 {{0}, clicking("modeDigits"), clicking("blind"), {"4"}},
                 {{}, clicking("tabEvidence"), clicking("tabSolutions"), {"2", "18"}}},
                {{{}, clicking("lessonChoice", 1), clicking("lessonChoice", 0), {"4", "1"}},
                 {{}, clicking("lessonChoice", 3), clicking("lessonChoice", 4), {"0"}},
                 {{}, clicking("lessonChoice", 0), clicking("lessonChoice", 2), {"498", "2"}},
                 {{}, checkTwo, clicking("exactCheck", 2)}}};
    }

private slots:
    void everyStepIsCompletedByTheRightActionAndNotByAWrongOne_data()
    {
        QTest::addColumn<bool>("isJapanese");
        QTest::addColumn<bool>("hasMouse");
        QTest::newRow("English") << false << true;
        QTest::newRow("Japanese") << true << true;
        QTest::newRow("by keyboard alone") << false << false;
    }

    void everyStepIsCompletedByTheRightActionAndNotByAWrongOne()
    {
        QFETCH(bool, isJapanese);
        QFETCH(bool, hasMouse);
        const Appearance look{isJapanese ? Language::Japanese : Language::English};
        const QSize size(1280, 720);
        const std::unique_ptr<Rig> owned =
            hasMouse ? std::make_unique<Rig>(look, size) : std::make_unique<KeyboardRig>(look, size);
        Rig& rig = *owned;
        rig.click("lesson");
        const Lesson& lesson = rig.session.lesson();
        std::vector<std::vector<Move>> steps = modelMoves();
        std::ranges::move(samplingMoves(), std::back_inserter(steps));
        for (int step = 0; step < lessonStepCount; ++step) {
            QCOMPARE(lesson.stepIndex(), step);
            QCOMPARE(steps[step].size(), lesson.step().tasks.size());
            for (const Move& move : steps[step]) {
                const QByteArray place =
                    QByteArray::number(step + 1) + '.' + QByteArray::number(lesson.taskIndex() + 1);
                rig.settle();
                if (move.choice)
                    rig.click("lessonChoice", *move.choice);
                move.wrong(rig);
                rig.settle();
                QVERIFY2(!lesson.isTaskDone() && !lesson.isComplete(step), place);
                move.right(rig);
                rig.settle();
                QVERIFY2(lesson.isTaskDone(), place);

                const QString feedback = rig.text("lessonFeedback");
                for (const QString& figure : move.figures)
                    QVERIFY2(feedback.contains("<b>" + figure + "</b>"), place + ' ' + feedback.toUtf8());
                QCOMPARE(feedback.contains(u'。'), isJapanese);
                const bool isAGuess = step == 7;
                if (move.choice && !isAGuess)
                    QCOMPARE(lesson.rightChoice(), move.choice);
                if (!rig.all("proceed").isEmpty())
                    rig.click("proceed");
            }
            QVERIFY(lesson.isComplete(step));
        }
    }

    void leavingAndComingBackTouchesNeitherSide()
    {
        Rig rig;
        typing(1, 2, Qt::Key_3)(rig);
        const Experiment own = rig.document().contents();
        rig.click("lesson");
        rig.select("lessonStep", 4);
        rig.click("lessonChoice", 0);
        typing(1, 1, Qt::Key_5)(rig);
        rig.click("lesson");
        QCOMPARE(rig.document().contents(), own);
        rig.click("lesson");
        QVERIFY(rig.text("lessonFeedback").startsWith("Not what you expected."));
        rig.press(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(rig.text("lessonFeedback").contains("<b>700</b> 個"));
        rig.click("resetStep");
        QCOMPARE(rig.givens()->filledCount(), 0);
    }
};

const bool lessonIsEntered = enterSuite<LessonTest>("lesson");

} // namespace annealscope

#include "tst_lesson.moc"
