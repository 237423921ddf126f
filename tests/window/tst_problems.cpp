#include "io/kinds/examples.h"
#include "kinds/qubo/views/label_grid.h"
#include "support/suite.h"
#include "views/board/editable_board.h"
#include "views/board/map_painter.h"
#include "views/plots/plot.h"
#include "window/rig.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTest>

#include "annealscope/kinds/colouring/colouring_domain.h"
#include "annealscope/kinds/tour/tour_domain.h"

namespace annealscope {

class ProblemsTest : public QObject {
    Q_OBJECT

    static void load(Rig& rig, const QString& id)
    {
        rig.choose("examples", qPrintable("example-" + id));
        rig.settle();
    }

    static QPoint pixelOf(Rig& rig, int vertex)
    {
        const auto& board = rig.find<EditableBoard>("board");
        return board.map()->pixelOf(board.pictureRect(), vertex).toPoint();
    }

    static void drag(Rig& rig, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        QWidget& board = rig.find("board");
        QTest::mousePress(&board, Qt::LeftButton, modifiers, from);
        Rig::moveMouse(board, to, Qt::LeftButton);
        QTest::mouseRelease(&board, Qt::LeftButton, modifiers, to);
        rig.settle();
    }

    static int pixelsOf(const QImage& image, const QColor& colour)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y)
            count += static_cast<int>(std::ranges::count(
                std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width()), colour.rgb()));
        return count;
    }

    static QByteArray packing(int capacity)
    {
        return "Maximize\n obj: 5 a + 4 b + 3 c\nSubject To\n room: 3 a + 2 b + 2 c <= " + QByteArray::number(capacity)
               + "\nBinary\n a b c\nEnd\n";
    }

private slots:
    void everyBitIsWhereItsPictureSaysAndABrokenStateLooksBroken_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id :
             {"queens", "assignment", "shifts", "colouring", "maxcut", "tour", "knapsack", "partition", "lp"})
            QTest::newRow(id) << id;
    }

    void everyBitIsWhereItsPictureSaysAndABrokenStateLooksBroken()
    {
        QFETCH(QString, id);
        Rig rig;
        load(rig, id);
        rig.enter("reads", "64");
        rig.runToEnd();
        rig.click("pageModel");
        auto& board = rig.find<BitsView>("board");
        const int bits = rig.document().problem()->full().size();
        for (int bit = 0; bit < bits; ++bit) {
            Rig::moveMouse(board, board.bitRect(bit).center());
            QCOMPARE(rig.workspace().focus->bit, bit);
        }
        Rig::moveMouse(board, {});
        if (!rig.document().domain().hasConstraints())
            return;
        const QColor broken = Theme::of(&board).broken;
        rig.choose("takeState", "takeAllOn");
        QVERIFY(pixelsOf(board.grab().toImage(), broken) > 30);
        rig.choose("takeState", "takeSolution");
        QVERIFY(rig.document().problem()->isFeasible(rig.workspace().draft.state()));
        QCOMPARE(pixelsOf(board.grab().toImage(), broken), 0);
    }

    void aDraggedCityChangesTheDistancesAndUndoBringsItBack()
    {
        Rig rig;
        load(rig, "tour");
        const SharedDomain before = rig.document().setup().domain;
        const QPoint other = pixelOf(rig, 0);
        const QPoint target = (other + pixelOf(rig, 4)) / 2;
        const double distance = as<TourDomain>(rig.document().domain()).cities().distance(0, 4);
        drag(rig, pixelOf(rig, 4), target);
        QVERIFY(std::abs(as<TourDomain>(rig.document().domain()).cities().distance(0, 4) - distance / 2) <= 1);
        QVERIFY((pixelOf(rig, 4) - target).manhattanLength() <= 3);
        QCOMPARE(pixelOf(rig, 0), other);

        QTest::mouseDClick(&rig.find("board"), Qt::LeftButton, {}, (pixelOf(rig, 6) + pixelOf(rig, 7)) / 2);
        rig.settle();
        QCOMPARE(rig.document().problem()->full().size(), 100);
        for (int step = 0; step < 2; ++step)
            rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.document().setup().domain, before);
    }

    void aQuickRunFollowsACityWhileItIsDragged()
    {
        Rig rig;
        rig.workspace().liveRun.quickSeconds = 1000;
        load(rig, "tour");
        rig.enter("reads", "8");
        rig.runToEnd();
        const SharedDomain before = rig.document().setup().domain;
        QWidget& board = rig.find("board");
        const QPoint from = pixelOf(rig, 4);
        const QPoint towards = pixelOf(rig, 0) - from;
        const auto distance = [&rig] {
            return as<TourDomain>(rig.workspace().annealer.run()->problem->domain()).cities().distance(0, 4);
        };
        const double whole = distance();
        QTest::mousePress(&board, Qt::LeftButton, {}, from);
        for (const double share : {0.25, 0.5}) {
            Rig::moveMouse(board, from + share * towards, Qt::LeftButton);
            rig.settle();
            QVERIFY(std::abs(distance() - (1 - share) * whole) <= 1);
        }
        // The picture has not caught up with this move when the city is dropped.
        Rig::moveMouse(board, from + 0.6 * towards, Qt::LeftButton);
        QTest::mouseRelease(&board, Qt::LeftButton, {}, from + 0.75 * towards);
        rig.settle();
        QVERIFY(std::abs(distance() - whole / 4) <= 1);
        const QPoint dropped = pixelOf(rig, 4);
        QTest::keyClick(&board, Qt::Key_Up, Qt::ShiftModifier);
        rig.settle();
        QVERIFY(pixelOf(rig, 4).y() < dropped.y());
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.document().setup().domain, before);

        // An undo in the middle of a drag ends it.
        rig.settle();
        QTest::mousePress(&board, Qt::LeftButton, {}, pixelOf(rig, 4));
        Rig::moveMouse(board, from + towards / 2, Qt::LeftButton);
        QVERIFY(rig.document().setup().domain != before);
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        Rig::moveMouse(board, from + towards / 4, Qt::LeftButton);
        QTest::mouseRelease(&board, Qt::LeftButton, {}, from + towards / 4);
        QCOMPARE(rig.document().setup().domain, before);
    }

    void movingAVertexKeepsTheRunAndJoiningTwoDoesNot()
    {
        Rig rig;
        load(rig, "colouring");
        rig.enter("reads", "8");
        rig.runToEnd();
        const State solved = rig.find<BitsView>("board").scene().state;
        drag(rig, pixelOf(rig, 0), pixelOf(rig, 0) + QPoint(30, 20));
        QVERIFY(rig.document().setup().domain != example("colouring").domain);
        QVERIFY(!rig.workspace().isStale());
        QCOMPARE(rig.find<BitsView>("board").scene().state, solved);

        const std::size_t edges = as<ColouringDomain>(rig.document().domain()).graph().edges.size();
        drag(rig, pixelOf(rig, 0), pixelOf(rig, 8), Qt::ShiftModifier);
        QCOMPARE(as<ColouringDomain>(rig.document().domain()).graph().edges.size(), edges + 1);
        QVERIFY(rig.workspace().isStale());
    }

    void tooFewColoursAreDiagnosedAndOnlyTheCheckCallsThemUnsolvable()
    {
        Rig rig;
        load(rig, "colouring");
        rig.enter("size", "3");
        rig.enter("reads", "32");
        rig.runToEnd();
        QVERIFY(rig.text("headline").startsWith("unknown"));
        QVERIFY(rig.text("advice").startsWith("No read is feasible."));
        rig.click("tabConstraints");
        QCOMPARE(rig.cell("breaches", 0, 1).toInt(), std::ranges::max(rig.tally().breaches()));
        rig.click("tabEvidence");
        QCOMPARE(rig.text("byProof", 2), "–");
        rig.click("exactCheck");
        rig.settle();
        QCOMPARE(rig.text("bySamples", 2), "? open");
        QCOMPARE(rig.text("byProof", 2), "✓ true");
    }

    void oneClickShowsTooWeakAndTooStrong()
    {
        Rig rig;
        load(rig, "knapsack");
        rig.enter("reads", "128");
        rig.enter("penalty", "12");
        rig.runToEnd();
        const Chart& split = rig.find<Plot>("splitPlot").chart();
        QCOMPARE(split.series.back().y.back(), rig.tally().bestFeasible()->objective);
        rig.click("tabConstraints");
        rig.click("scanWeight");
        rig.settle();
        const Chart& scan = rig.find<Plot>("scanPlot").chart();
        const std::vector<double>& feasible = scan.series[2].y;
        const std::vector<double>& value = scan.series[1].y;
        QVERIFY(feasible.front() < 0.3 && feasible.back() > 0.9);
        QVERIFY(value.back() < value.front() - 5);
    }

    void adviceComesOnceATrialHasShownThatItHelps()
    {
        Rig rig;
        load(rig, "tour");
        rig.enter("reads", "64");
        rig.enter("penalty", "3");
        rig.runToEnd();
        rig.settle();
        QVERIFY(rig.text("advice").contains("The penalty is too weak. Leave it to the program"));
        rig.enter("penalty", "");
        rig.runToEnd();
        rig.settle();
        QVERIFY(!rig.workspace().adviser.diagnosis().remedy);
    }

    void onlyTheExactCheckSaysOptimum()
    {
        Rig rig;
        load(rig, "knapsack");
        rig.runToEnd();
        rig.click("tabEvidence");
        QCOMPARE(rig.text("optimum"), "–");
        QVERIFY(!rig.text("bySamples").contains("optimum"));
        rig.click("exactCheck");
        rig.settle();
        QCOMPARE(rig.text("optimum"), "28"); // 6 + 11 + 3 + 8, at a weight of 15
        QVERIFY(rig.text("bySamples").contains("it is the optimum"));
        QVERIFY(rig.text("proof").contains("with its slack"));
        load(rig, "maxcut");
        QCOMPARE(rig.text("bySamples"), "There are no samples yet.");
    }

    void aRowIsExplainedWeightedAndSoftened()
    {
        Rig rig;
        rig.open(rig.write("pack.lp", packing(4)));
        rig.click("pageModel");
        rig.click("tabPenalties");
        QVERIFY(rig.text("penaltyFormula").startsWith("3 × (3 a + 2 b + 2 c + s1 + 2 s2 + s3 − 4)²"));
        rig.enter("familyWeight", "50");
        QCOMPARE(rig.document().problem()->full().offset(), 50 * 16);
        rig.click("soft");
        rig.enter("softWeight", "0.25");
        rig.choose("takeState", "takeAllOn");
        QCOMPARE(rig.text("judgement"), "Feasible, with objective 9.75"); // 12 - 0.25 * 3 * 3
    }

    void aFileThatChangesIsReadAgainAndABrokenOneLosesNothing()
    {
        Rig rig;
        rig.open(rig.write("pack.lp", packing(4)));
        rig.enter("reads", "40");
        rig.runToEnd();
        QCOMPARE(rig.text("headline"), "best value found: 7");
        rig.write("pack.lp", packing(5));
        Rig::waitFor([&] { return rig.session.notice->text.contains("read again"); });
        rig.click("toEnd");
        rig.settle();
        QCOMPARE(rig.text("headline"), "best value found: 9");
        QCOMPARE(rig.tally().size(), 40);

        const SharedDomain good = rig.document().setup().domain;
        rig.write("pack.lp", packing(5).replace("Binary\n a b c", "Binary\n a b"));
        Rig::waitFor([&] { return rig.session.notice->severity == Severity::Failure; });
        QCOMPARE(rig.document().setup().domain, good);
    }

    void aPlainModelsGroupsAreInferredAndSaidToBe()
    {
        Rig rig;
        load(rig, "tour");
        rig.answerPath(rig.path("tour.json"));
        rig.choose("export", "exportModel");
        rig.settle();
        rig.open(rig.path("tour.json"));
        rig.enter("reads", "8");
        rig.runToEnd();
        QVERIFY(rig.text("advice").startsWith("18 exactly-one groups were guessed"));
    }

    void labelsMakeTablesWithHeadings()
    {
        const auto texts = [](const std::vector<LabelGrid::Heading>& headings) {
            QStringList all;
            for (const LabelGrid::Heading& heading : headings)
                all << heading.text;
            return all.join(u' ');
        };
        for (const QString form :
             {R"(["%1","%2"])", "\"x[%1][%2]\"", "\"x(%1,%2)\"", "\"x_%1_%2\"", R"(["x","%1","%2"])", "\"%1_%2\""}) {
            std::vector<std::string> labels{"\"slack_v1_0\""};
            for (const char* person : {"n10", "n2"}) {
                for (const char* day : {"Fri", "Sat", "Thu"})
                    labels.push_back(form.arg(person, day).toStdString());
            }
            const LabelGrid grid = layOutLabels(labels);
            QCOMPARE(texts(grid.rowHeadings) + " / " + texts(grid.columnHeadings), "n2 n10 / Thu Fri Sat");
            QCOMPARE(grid.places[2], QPoint(2, 1));
        }
        const std::vector<std::string> items{"\"item10\"", "\"item11\"", "\"item2\"", "\"item1\""};
        QCOMPARE(layOutLabels(items).places, (std::vector<QPoint>{{0, 1}, {1, 1}, {1, 0}, {0, 0}}));
    }
};

const bool problemsIsEntered = enterSuite<ProblemsTest>("problems");

} // namespace annealscope

#include "tst_problems.moc"
