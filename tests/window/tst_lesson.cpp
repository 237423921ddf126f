#include "lesson/observation.h"
#include "lesson/spotlight.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "views/kit/controls.h"
#include "window/keyboard_rig.h"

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

    static auto choosing(const char* menu, const char* entry)
    {
        return [=](Rig& rig) { rig.choose(menu, entry); };
    }

    static std::vector<std::vector<Move>> modelMoves()
    {
        const auto sandboxBits = [](std::vector<int> bits) {
            return [bits = std::move(bits)](Rig& rig) {
                for (const int bit : bits)
                    rig.click("sandboxBit", bit);
            };
        };
        const auto retyping = [](Qt::Key key) {
            return [key](Rig& rig) {
                rig.press(Qt::Key_Z, Qt::ControlModifier);
                typing(1, 1, key)(rig);
            };
        };
        return {{{3, typing(1, 2, Qt::Key_3), typing(1, 2, Qt::Key_7), {"6"}},
                 {{}, typing(1, 2, Qt::Key_4), typing(1, 2, Qt::Key_Delete), {"4"}}},
                {{2, sandboxBits({1}), sandboxBits({0, 1}), {"1"}},
                 {{}, [](Rig& rig) { rig.select("sandboxSize", 7); }, sandboxBits({0, 2, 4, 8}), {"4", "9"}},
                 {{}, sandboxBits({0}), sandboxBits({2, 4}), {"1", "0"}}},
                {{{}, clicking("formSymmetric"), clicking("formTriangular"), {"0"}},
                 {{}, clicking("formTriangular"), clicking("formSymmetric"), {"0"}},
                 {0, clicking("formTriangular"), clicking("includeConstant"), {"−1"}}},
                {{2, clicking("formList"), [](Rig& rig) { rig.pointAtBit(5, 5, 5); }, {"x(5,5,5)", "28"}},
                 {{},
                  clickingAll({"cell-weight-switch", "row-weight-switch", "column-weight-switch"}),
                  clicking("block-weight-switch"),
                  {"11,664", "10,206", "1,458", "8,748"}}},
                {{2, typing(1, 1, Qt::Key_0), retyping(Qt::Key_5), {"729", "700"}},
                 {{}, choosing("examples", "example-unsat"), choosing("examples", "example-standard"), {"223", "224"}},
                 {{},
                  [](Rig& rig) { rig.pointAtBit(1, 2, 3); },
                  [](Rig& rig) { rig.pointAtBit(1, 2, 9); },
                  {"x(1,2,9)", "x(1,7,9)"}}}};
    }

    static auto clickingUntilDone(const char* id)
    {
        return [id](Rig& rig) {
            for (int time = 0; time < 20 && !rig.session.lesson().isTaskDone(); ++time) {
                rig.click(id);
                rig.settle();
            }
        };
    }

    static std::vector<std::vector<Move>> samplingMoves()
    {
        const auto heatAndPlay = [](Rig& rig) {
            rig.enter("heldBeta", "0.5");
            rig.click("toEnd");
        };
        const auto watching = [](double energy) {
            return [energy](Rig& rig) {
                rig.clickPlot("histogram", {energy, 100});
                rig.click("toEnd");
            };
        };
        const auto checkTwo = [](Rig& rig) {
            rig.click("exactCheck", 0);
            rig.click("exactCheck", 1);
        };
        const auto runBlind = [](Rig& rig) {
            rig.click("run");
            rig.press(Qt::Key_End);
        };
        const auto startAt = [](const char* beta) {
            return [beta](Rig& rig) { rig.enter("pointValue", QString::number(1 / QByteArray(beta).toDouble())); };
        };

        return {{{{}, {}, clickingUntilDone("flipForward")},
                 {{}, clicking("flipForward"), clicking("sweepForward"), {"223"}},
                 {{}, clicking("toStart"), clicking("toEnd"), {"0", "10"}},
                 {{}, clicking("toStart"), clicking("readForward"), {"2"}},
                 {1, [](Rig& rig) { rig.enter("heldBeta", "5"); }, heatAndPlay, {"0.5"}},
                 {{}, seeking(1900), seeking(1000)}},
                {{0, {}, &Rig::runToEnd, {"4", "500"}},
                 {{}, watching(4), watching(0), {"17"}},
                 {{}, seeking(600), seeking(1600)},
                 {{}, clicking("modeBits"), clicking("modeCost"), {"0"}},
                 {1, clicking("modeBits"), clicking("difference")},
                 {{}, {}, clicking("landscape")}},
                {{{}, {}, runBlind, {"0", "4"}},
                 {{0}, {}, clicking("blind"), {"4"}},
                 {{}, clicking("tabRuns"), clicking("tabSolutions"), {"2", "18"}}},
                {{{}, clicking("lessonChoice", 1), clicking("lessonChoice", 0), {"4", "1"}},
                 {{}, clicking("lessonChoice", 3), clicking("lessonChoice", 4), {"0"}},
                 {{}, clicking("lessonChoice", 0), clicking("lessonChoice", 2), {"498", "2"}},
                 {{}, checkTwo, clicking("exactCheck", 2)}},
                {{2, clicking("toEnd"), clickingAll({"toStart", "temperatureForward"})},
                 {{}, clicking("temperatureForward"), clickingUntilDone("temperatureForward")},
                 {{}, {}, clickingUntilDone("temperatureForward")}},
                {{1, choosing("presets", "presetLinear"), choosing("presets", "presetQuench")},
                 {{},
                  startAt("5"),
                  [=](Rig& rig) {
                      startAt("1.4")(rig);
                      rig.find("schedulePlot").setFocus();
                      rig.press(Qt::Key_Right);
                      startAt("2.5")(rig);
                  },
                  {"4"}}}};
    }

    static QByteArray placeOf(const Lesson& lesson)
    {
        return QByteArray::number(lesson.progress().step + 1) + '.' + QByteArray::number(lesson.progress().task + 1);
    }

private slots:
    void everyTaskIsDoneByTheRightActionAndNotByAWrongOne_data()
    {
        QTest::addColumn<bool>("isJapanese");
        QTest::addColumn<bool>("hasMouse");
        QTest::newRow("Japanese") << true << true;
        QTest::newRow("English, by keyboard alone") << false << false;
    }

    void everyTaskIsDoneByTheRightActionAndNotByAWrongOne()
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
        QCOMPARE(lesson.stepCount(), std::ssize(steps));

        for (int step = 0; step < lesson.stepCount(); ++step) {
            QCOMPARE(lesson.progress().step, step);
            QCOMPARE(steps[step].size(), lesson.step().tasks.size());
            for (const Move& move : steps[step]) {
                const QByteArray place = placeOf(lesson);
                rig.settle();
                if (move.choice)
                    rig.click("lessonChoice", *move.choice);
                QVERIFY2(rig.window.findChild<QWidget*>("spotlight")->isVisible() != lesson.task().action.isEmpty(),
                         place);
                if (move.wrong)
                    move.wrong(rig);
                rig.settle();
                QVERIFY2(!lesson.isTaskDone() && !lesson.progress().completedSteps.contains(step), place);
                move.right(rig);
                rig.settle();
                QVERIFY2(lesson.isTaskDone(), place);
                const QString feedback = rig.text("lessonFeedback");
                for (const QString& figure : move.figures)
                    QVERIFY2(feedback.contains("<b>" + figure + "</b>"), place + ' ' + feedback.toUtf8());
                QCOMPARE(feedback.contains(u'。'), isJapanese);
                const bool isAGuess = step == 7;
                if (move.choice && !isAGuess)
                    QVERIFY2(lesson.rightChoice() == move.choice, place);
                if (!rig.all("proceed").isEmpty())
                    rig.click("proceed");
            }
            QVERIFY(lesson.progress().completedSteps.contains(step));
        }
    }

    void aClickerAloneGivesTheLectureAndEveryTaskPointsAtWhatIsInView_data()
    {
        QTest::addColumn<QString>("entry");
        for (const char* entry : {"chapterLesson", "objectivesLesson", "methodsLesson", "formulationLesson"})
            QTest::newRow(entry) << entry;
    }

    void aClickerAloneGivesTheLectureAndEveryTaskPointsAtWhatIsInView()
    {
        QFETCH(QString, entry);
        Rig rig(Appearance(), {1024, 600});
        rig.trigger(qPrintable(entry));
        rig.settle();
        const Lesson& lesson = rig.session.lesson();
        const auto* spotlight = dynamic_cast<Spotlight*>(rig.window.findChild<QWidget*>("spotlight"));
        for (const Step& step : lesson.sheet().steps) {
            for (const Task& task : step.tasks) {
                rig.settle();
                const QByteArray place = placeOf(lesson);
                QVERIFY2(&lesson.task() == &task && !lesson.isTaskDone(), place);
                if (!task.action.isEmpty()) {
                    if (!task.choices.empty())
                        rig.click("lessonChoice");
                    // An exercise is done in the editor, which needs no ring.
                    QTRY_VERIFY2(task.exercise
                                     || spotlight->rings().size() >= std::max<qsizetype>(task.spotlights.size(), 1),
                                 place);
                }
                rig.press(Qt::Key_PageDown);
                Rig::waitFor([&] { return !lesson.isActing() && !lesson.workspace.isBusy(); });
                if (!lesson.isTaskDone() && lesson.workspace.transport.isPlaying())
                    rig.press(Qt::Key_End);
                Rig::waitFor([&] { return lesson.isTaskDone() || lesson.isIdle(); });
                QVERIFY2(lesson.isTaskDone(), place);
                for (const QString& text : {lesson.explanation().english, lesson.explanation().japanese})
                    QVERIFY2(!text.isEmpty() && !text.contains("<b>–</b>"), place + text.toUtf8());
                Rig::waitFor([&] { return !lesson.workspace.isBusy(); });
                QVERIFY2(holds(task.claim, lesson.workspace), place + " claims what is not so");
                rig.press(Qt::Key_PageDown);
                rig.workspace().transport.setPlaying(false);
            }
        }
        QCOMPARE(std::ssize(lesson.progress().completedSteps), lesson.stepCount());
    }

    void goingBackSetsTheEarlierTaskUpAgain()
    {
        Rig rig({.showsLesson = true});
        rig.select("lessonStep", 5);
        rig.press(Qt::Key_PageUp);
        rig.settle();
        QCOMPARE(placeOf(rig.session.lesson()), "5.3");
        QCOMPARE(*rig.givens(), fixtures::standard());
        rig.press(Qt::Key_PageUp);
        rig.settle();
        QCOMPARE(placeOf(rig.session.lesson()), "5.2");
        QCOMPARE(rig.givens()->filledCount(), 1);
    }

    void aWrongAnswerGetsItsReasonAndAWrongMoveItsHint()
    {
        Rig rig({.showsLesson = true});
        rig.settle();
        rig.click("lessonChoice", 1);
        typing(1, 1, Qt::Key_9)(rig);
        rig.settle();
        QVERIFY(rig.text("lessonFeedback").startsWith("That was a given."));
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        typing(1, 2, Qt::Key_7)(rig);
        rig.settle();
        QCOMPARE(rig.text("lessonMistake"), "Not what you expected. That is what its row alone loses.");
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
        QVERIFY(rig.text("lessonMistake").startsWith("Not what you expected."));
        rig.press(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(rig.text("lessonFeedback").contains(withWholeWords("<b>700</b> 個")));
        rig.click("lessonBack");
        QCOMPARE(rig.givens()->filledCount(), 0);
    }

    void progressIsRemembered()
    {
        for (const char* place : {"1.1", "2.2"}) {
            Rig rig;
            rig.session.rememberProgress();
            rig.click("lesson");
            rig.settle();
            QCOMPARE(placeOf(rig.session.lesson()), place);
            QCOMPARE(rig.session.lesson().progress().completedSteps.size(), qstrcmp(place, "1.1") == 0 ? 0U : 1U);
            for (int press = 0; press < 6; ++press) {
                rig.press(Qt::Key_PageDown);
                rig.settle();
            }
        }
    }

    void aCopyIsEditedAndOpenedAndItsMistakesAreNamedWithTheirLines()
    {
        Rig rig;
        rig.answerPath(rig.path("mine.lesson"));
        rig.trigger("copySheet");
        rig.settle();
        const QByteArray copy = Rig::read(rig.path("mine.lesson"));
        rig.open(rig.write("mine.lesson", QByteArray(copy).replace("A score for a board", "Scores &amp; boards")));
        QCOMPARE(rig.find("lessonStep").property("currentText"), "1. Scores & boards");

        for (const auto& [right, wrong, cause] : {std::tuple{"mode digits", "mood digits", "“mood”"},
                                                  {"open empty", "open emptyy", "“emptyy”"},
                                                  {"{rivals}", "{rival}", "“rival”"},
                                                  {"--reads 16", "--reads 0", "--reads"},
                                                  {"--reads 16", "--schedule /etc/hostname", "geometric"},
                                                  {"x(5,5,5)", "x(5,5,10)", "x(1,1,1)"},
                                                  {"sweep 800", "sweep 8000", "2000"},
                                                  {"spotlight=\"run\"", "spotlight=\"go\"", "“go”"},
                                                  {"shows=\"table\"", "shows=\"tables\"", "“tables”"},
                                                  {"form(triangular)", "form(upper)", "triangular"},
                                                  {"rule 11<", "rule 12<", "0110"}}) {
            const qsizetype place = copy.indexOf(right);
            rig.open(rig.write("bad.lesson", QByteArray(copy).replace(place, qstrlen(right), wrong)));
            const QString said = rig.session.notice->text;
            QVERIFY2(said.contains(QStringLiteral("ine %1:").arg(copy.left(place).count('\n') + 1))
                         && said.contains(cause),
                     qPrintable(wrong + (": " + said)));
            QCOMPARE(rig.find("lessonStep").property("currentText"), "1. Scores & boards");
        }
    }
};
const bool lessonIsEntered = enterSuite<LessonTest>("lesson");

} // namespace annealscope

#include "tst_lesson.moc"
