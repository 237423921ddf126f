#include "io/kinds/examples.h"
#include "shell/files/animation.h"
#include "support/suite.h"
#include "views/kit/controls.h"
#include "window/rig.h"

#include <QDialog>
#include <QLineEdit>
#include <QSlider>
#include <QTextBlock>
#include <QTextBoundaryFinder>
#include <QTextBrowser>

namespace annealscope {

/// The picture agrees with the headline, and both follow an edit.
class LiveWindowTest : public QObject {
    Q_OBJECT

    static const Scene& sceneOf(const Rig& rig, int index = 0) { return rig.find<BitsView>("board", index).scene(); }

    static void runQuickly(Rig& rig, const char* id)
    {
        rig.workspace().liveRun.quickSeconds = 1000;
        Setup setup = example(id);
        setup.settings.reads = 64;
        rig.workspace().restore({setup});
        Rig::flush();
        rig.runToEnd();
    }

    static void clickOnBit(Rig& rig, int bit)
    {
        auto& board = rig.find<BitsView>("board");
        const QPointF place = painterFor(*rig.document().problem())->bitRect(board.pictureRect(), bit).center();
        QTest::mouseClick(&board, Qt::LeftButton, {}, place.toPoint());
        Rig::flush();
    }

private slots:
    void theBoardEndsOnTheBestRead_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"standard", "tour", "lp", "knapsack", "maxcut"})
            QTest::newRow(id) << id;
    }

    void theBoardEndsOnTheBestRead()
    {
        QFETCH(QString, id);
        Rig rig(Appearance{});
        Setup setup = example(id);
        setup.settings.reads = 40;
        setup.settings.sweeps = id == u"standard" ? 2000 : 200;
        rig.workspace().restore({setup});
        Rig::flush();
        rig.runToEnd();
        const Problem& problem = *rig.document().problem();
        QVERIFY(problem.isFeasible(sceneOf(rig).state));
        QCOMPARE(problem.objectiveIn(sceneOf(rig).state), rig.tally().bestFeasible()->objective);
        QVERIFY(std::ranges::equal(sceneOf(rig).levels, sceneOf(rig).state)); // no average
        QVERIFY(rig.text("watchedRead").startsWith("The best read"));
    }

    void oneClickShowsATypicalReadAndAChosenOneStays()
    {
        Rig rig;
        rig.enter("reads", "41");
        rig.runToEnd();
        rig.click("otherRead");
        rig.settle();
        std::vector<double> energies;
        std::ranges::transform(rig.tally().reads(), std::back_inserter(energies), &Read::energy);
        std::ranges::sort(energies);
        QCOMPARE(rig.text("energy").toDouble(), energies[20]);
        QVERIFY(rig.text("watchedRead").startsWith("A typical read"));
        rig.click("otherRead");
        rig.click("replayRead");
        QVERIFY(rig.workspace().transport.isPlaying() && rig.workspace().transport.sweep() < 1000);
        QCOMPARE(rig.workspace().replay.read(), 16);

        rig.workspace().run();
        rig.workspace().replay.watch(0);
        rig.click("toEnd");
        rig.settle();
        QCOMPARE(rig.text("watchedRead"), "Read 1 of 41, final state");
    }

    void eachColumnEndsOnItsBestRead()
    {
        Rig rig;
        rig.enter("reads", "20");
        rig.click("pageCompare");
        rig.runToEnd();
        for (int place = 0; place < 3; ++place) {
            const Comparison::Column& column = rig.workspace().comparison.column(place);
            QCOMPARE(column.problem->fullEnergy(sceneOf(rig, place).state), column.annealer.run()->tally.bestEnergy());
        }
    }

    void aMovedCityKeepsItsTourUntilTheNewOneIsThere()
    {
        Rig rig(Appearance{});
        runQuickly(rig, "tour");
        const QString before = rig.text("headline");
        rig.find("board").setFocus();
        for (int step = 0; step < 8; ++step)
            QTest::keyClick(&rig.find("board"), Qt::Key_Left, Qt::ShiftModifier);
        Rig::waitFor([&] {
            if (sceneOf(rig).state.empty() || !rig.find<Plot>("energyPlot").chart().notice.isEmpty())
                throw std::runtime_error("the picture has gone");
            return rig.session.isIdle();
        });
        QVERIFY(!rig.workspace().isStale() && rig.text("headline") != before);
        const auto repeated = solve(rig.document().problem(), rig.document().settings());
        QCOMPARE(rig.tally().bestFeasible()->objective, repeated.tally.bestFeasible()->objective);
        QCOMPARE(rig.document().problem()->objectiveIn(sceneOf(rig).state), repeated.tally.bestFeasible()->objective);
    }

    void aRunThatAnEditMakesLongIsLeftToTheUser()
    {
        Rig rig;
        runQuickly(rig, "tour");
        rig.workspace().liveRun.quickSeconds = 0.01;
        rig.enter("reads", "1000000");
        rig.settle();
        QCOMPARE(rig.tally().size(), 64);
        QCOMPARE(rig.find<Plot>("energyPlot").chart().notice, "Out of date. Press Run.");
    }

    void aNumberIsChangedInPlace_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<double>("change"); // of the objective of the state with only bit 1 on
        QTest::newRow("an item's value") << "knapsack" << 40.0 - 6;
        QTest::newRow("a cost") << "assignment" << 40.0 - 8;
        QTest::newRow("a wish") << "shifts" << 40.0 - 4;
        QTest::newRow("a number") << "partition" << (135.0 - 40) * (135 - 40) - (135 - 27) * (135 - 27);
    }

    void aNumberIsChangedInPlace()
    {
        QFETCH(QString, id);
        QFETCH(double, change);
        Rig rig(Appearance{});
        runQuickly(rig, qPrintable(id));
        const auto objective = [&] {
            State state(rig.document().problem()->full().size());
            state[1] = 1;
            return rig.document().problem()->objectiveIn(state);
        };
        const double before = objective();
        clickOnBit(rig, 1);
        rig.enter("datum", "40");
        rig.settle();
        QCOMPARE(objective() - before, change);
        QVERIFY(!rig.workspace().isStale());
        rig.document().undoStack().undo();
        QCOMPARE(objective(), before);
    }

    void anEdgesWeightAndARowsNumbersAreEditedInPlace()
    {
        for (const auto& [id, field, expected] : {std::tuple{"maxcut", "1–5", "\n1 5 9\n"},
                                                  {"lp", "in wood", "9 stools + 2 chairs"},
                                                  {"lp", "wood ≤", "4 tables <= 9"}}) {
            Rig rig(Appearance{});
            runQuickly(rig, id);
            clickOnBit(rig, 0);
            const QList<QWidget*> fields = rig.all("datum");
            const auto place = std::ranges::find(fields, QString(field), &QWidget::accessibleName) - fields.begin();
            auto& number = rig.find<QLineEdit>("datum", static_cast<int>(place));
            number.selectAll();
            QTest::keyClicks(&number, "9\r");
            rig.settle();
            const QString text = rig.document().kind().storage().statement(rig.document().domain());
            QVERIFY2(text.contains(expected), qPrintable(text));
        }
    }

    void theWeightIsFeltByHand()
    {
        Rig rig(Appearance{});
        rig.workspace().liveRun.quickSeconds = 1000;
        rig.choose("examples", "example-assignment");
        rig.settle();
        auto& weight = rig.find<QSlider>("weightSlider");
        weight.triggerAction(QSlider::SliderToMinimum);
        rig.settle();
        QCOMPARE(rig.text("weightOutcome"), "No read is feasible.");
        weight.triggerAction(QSlider::SliderToMaximum);
        rig.settle();
        QVERIFY2(rig.text("weightOutcome").startsWith("100% feasible"), qPrintable(rig.text("weightOutcome")));
        runQuickly(rig, "colouring"); // it has no objective
        QCOMPARE(rig.text("weightOutcome"), "100% feasible");
    }

    void withNoObjectiveTheHistogramTellsHowFarReadsAreFromFeasible()
    {
        Rig rig;
        rig.open(rig.write(
            "rows.lp",
            "Minimize\n obj: 0 a\nSubject To\n r: a + b + c + d = 2\n s: a + e + f = 1\nBinary\n a b c d e f\nEnd\n"));
        rig.document().editSettings([](Settings& settings) {
            switchMethod(settings, "anneal");
            settings.sweeps = 1;
            settings.schedule = Schedule::between({0.01, 0.01});
        });
        rig.runToEnd();
        QCOMPARE(rig.find<Plot>("histogram").chart().x.label, "Final energy");
        QVERIFY(rig.tally().values().size() > 2);
    }

    void runAndThePagesStayWhereTheyAre()
    {
        Rig rig(Appearance{});
        const auto places = [&] {
            return std::pair(rig.find("run").mapTo(&rig.window, QPoint()),
                             rig.find("pageModel").mapTo(&rig.window, QPoint()));
        };
        const auto before = places();
        rig.choose("examples", "example-tour");
        QCOMPARE(places(), before);
    }

    void aTermLeadsToItsRowOfTheGlossary()
    {
        for (const Language language : {Language::English, Language::Japanese}) {
            Rig rig({language});
            rig.workspace().document.editSettings([](Settings& settings) { settings.reads = 1; });
            rig.runToEnd();
            QString marked;
            rig.onDialog([&](QDialog& dialog) {
                const auto* text = dialog.findChild<QTextBrowser*>("manualText");
                marked = text->extraSelections().value(0).cursor.block().next().text();
                dialog.reject();
            });
            rig.click("counter");
            Rig::waitFor([&] { return !rig.awaitsDialog(); });
            QVERIFY2(marked.contains(u"スイープ"), qPrintable(marked));
        }
    }

    void bothGlossariesHaveTheSameTerms()
    {
        const auto termsOf = [](const QString& page) {
            QStringList terms;
            for (const QByteArray& line : Rig::read(":/manual/docs/" + page).split('\n')) {
                if (const QList<QByteArray> cells = line.split('|');
                    cells.size() == 5 && !cells[2].trimmed().isEmpty() && !cells[1].contains("---")
                    && !cells[1].contains("Term") && !cells[1].contains("英語"))
                    terms << QString::fromUtf8(cells[1] + cells[2]);
            }
            return terms;
        };
        QVERIFY(termsOf("glossary.md").size() > 50);
        QCOMPARE(termsOf("glossary.ja.md"), termsOf("glossary.md"));
    }

    void japaneseBreaksOnlyBetweenPhrases()
    {
        const QString tied = withWholeWords("読み出しは一回の探索です。エネルギーが下がります。");
        QStringList phrases{QString()};
        for (QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, tied); breaks.position() < tied.size();) {
            const qsizetype start = breaks.position();
            phrases << tied.sliced(start, breaks.toNextBoundary() - start).remove(u'\u2060');
        }
        QCOMPARE(phrases.join(u'|'), "|読み出しは|一回の|探索です。|エネルギーが|下がります。");
    }

    void presentingGivesThePictureHalfTheScreen()
    {
        for (const bool showsLesson : {false, true}) {
            Rig rig({.isPresenting = true, .showsLesson = showsLesson}, {1920, 1080});
            rig.window.rebuild(rig.window.size());
            rig.settle();
            if (showsLesson) {
                rig.session.lesson().open(6);
                rig.settle();
            }
            // Each picture counts with its card, which has its figures and its key.
            const auto shareOf = [&](const char* id) {
                const QWidget* card = &rig.find(id);
                while (!card->property("card").toBool())
                    card = card->parentWidget();
                return card->width() * card->height() / 1920.0 / 1080;
            };
            const double share = shareOf("board") + (showsLesson ? shareOf("energyPlot") + shareOf("histogram") : 0);
            QVERIFY2(share >= 0.5, qPrintable(QString::number(share)));
        }
    }

    void onAPhoneThePanelsStackAndAFingerScrollsThem()
    {
        QPointingDevice* finger = QTest::createTouchDevice();
        Rig rig(Appearance{}, {390, 760});
        const auto topOf = [&](const char* id) { return rig.find(id).mapTo(&rig.window, QPoint()).y(); };
        QCOMPARE(rig.window.size(), QSize(390, 760));
        QVERIFY(rig.find("board").width() > 340 && topOf("histogram") > topOf("board") + rig.find("board").height());
        const int before = topOf("energyPlot");
        QPoint place = rig.find("histogram").mapTo(&rig.window, QPoint(100, 10));
        QTest::touchEvent(rig.window.windowHandle(), finger).press(0, place);
        for (int step = 0; step < 10; ++step) {
            QTest::qWait(10);
            QTest::touchEvent(rig.window.windowHandle(), finger).move(0, place -= QPoint(0, 25));
        }
        QTest::touchEvent(rig.window.windowHandle(), finger).release(0, place);
        QTRY_VERIFY(topOf("energyPlot") < before - 50);
    }

    void mostFramesOfAGifLieWhereTheReadFreezes()
    {
        const Timeline read = recordRead(solve(fixtures::standard(), {.reads = 1}), 0);
        const std::vector<int> frames = Animation::framesOf(read, {0, 2000});
        QCOMPARE(std::pair(frames.front(), frames.back()), std::pair(0, 2000));
        QVERIFY(frames.size() == 101 && std::ranges::adjacent_find(frames, std::greater_equal()) == frames.end());
        QVERIFY(std::ranges::count_if(frames, [](int sweep) { return sweep > 1000 && sweep < 1700; }) > 65);
    }
};

const bool liveWindowIsEntered = enterSuite<LiveWindowTest>("live_window");

} // namespace annealscope

#include "tst_live_window.moc"
