#include "annealscope/kinds/sudoku/text.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "views/board/bits_view.h"
#include "views/plots/plot.h"
#include "window/rig.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QButtonGroup>

namespace annealscope {

class FirstScreenTest : public QObject {
    Q_OBJECT

    static qsizetype controlsIn(const Rig& rig)
    {
        return std::ranges::count_if(rig.window.findChildren<QWidget*>(), [](const QWidget* widget) {
            return widget->isVisible()
                   && (widget->inherits("QAbstractButton") || widget->inherits("QComboBox")
                       || widget->inherits("QLineEdit") || widget->inherits("QSlider"));
        });
    }

    static QAccessibleInterface& heard(QWidget& widget, int item)
    {
        return *QAccessible::queryAccessibleInterface(&widget)->child(item);
    }

private slots:
    void itHasFewControlsAndLargePictures()
    {
        for (const Language language : {Language::English, Language::Japanese}) {
            Rig rig({language}, {1280, 720});
            const qsizetype controls = controlsIn(rig);
            rig.runToEnd();
            double area = 0;
            for (const char* picture : {"board", "energyPlot", "histogram"})
                area += rig.find(picture).width() * rig.find(picture).height();
            qInfo("%d controls, %.1f%% pictures, plot %d px", static_cast<int>(controls), area / 1280 / 7.2,
                  rig.find("energyPlot").height());
            QVERIFY(controls <= 15);
            QVERIFY(area >= 0.7 * 1280 * 720);
            QVERIFY(rig.find("energyPlot").height() >= 250);
        }
    }

    void aPageShowsOnlyTheSettingsThatActOnIt()
    {
        Rig rig;
        QVERIFY(!rig.all("book").isEmpty());
        rig.click("pageSchedules");
        QVERIFY(!rig.all("book").isEmpty());
        rig.click("tabScan");
        QVERIFY(rig.all("book").isEmpty() && !rig.all("reads").isEmpty());
        rig.click("pageModel");
        QVERIFY(rig.all("reads").isEmpty());
    }

    void aPuzzleIsTypedStraightThrough()
    {
        const QString line = QString::fromStdString(toLine(fixtures::unsat()));
        for (const QChar empty : {u'0', u'.'}) {
            for (const bool endsRows : {false, true}) {
                Rig rig{Appearance()};
                rig.clickBit(1, 1, 1);
                for (int row = 0; row < 9; ++row) {
                    QTest::keyClicks(&rig.find("board"), line.mid(9 * row, 9).replace(u'.', empty));
                    if (endsRows)
                        rig.press(Qt::Key_Return);
                }
                QCOMPARE(*rig.givens(), fixtures::unsat());
            }
        }
    }

    void theLandscapeShowsTheWatchedReadAndItsPathToTheSolution()
    {
        Rig rig;
        rig.enter("reads", "20");
        rig.runToEnd();
        rig.click("landscape");
        rig.settle();
        QVERIFY(rig.text("landscapeNote").contains("ends at the best known state"));
        rig.workspace().replay.watch(0);
        rig.settle();
        const std::vector<Series>& series = rig.find<Plot>("landscapePlot").chart().series;
        const std::vector<double>& ground = series[1].y;
        const auto end = static_cast<std::size_t>(series.back().x.front());
        QCOMPARE(std::pair(ground.front(), ground[end]), std::pair(0.0, rig.tally().reads().front().energy));
        QVERIFY(ground[end - 1] > ground[end] && ground[end + 1] >= ground[end] && ground.back() > ground[end]);
        QVERIFY(rig.text("landscapeNote").contains("upper bound"));
    }

    void aScreenReaderGetsTheCellsAndTheValues()
    {
        Rig rig;
        rig.enter("reads", "17");
        rig.runToEnd();
        rig.clickPlot("histogram", {0, 1});
        rig.click("toEnd");
        rig.settle();
        QCOMPARE(QAccessible::queryAccessibleInterface(&rig.find("board"))->childCount(), 81);
        QCOMPARE(heard(rig.find("board"), 0).text(QAccessible::Value), "5, given");
        QCOMPARE(heard(rig.find("board"), 1).text(QAccessible::Name), "Row 1, column 2");
        QCOMPARE(heard(rig.find("board"), 1).text(QAccessible::Value), "3");
        QCOMPARE(heard(rig.find("histogram"), 0).text(QAccessible::Value), "1");
        const int points = QAccessible::queryAccessibleInterface(&rig.find("energyPlot"))->childCount();
        QCOMPARE(heard(rig.find("energyPlot"), points - 1).text(QAccessible::Value), "Energy 0");
        rig.click("pageModel");
        QVERIFY(heard(rig.find("matrix"), 1).text(QAccessible::Value).contains("x(1,1,1): 1"));
    }
};

const bool firstScreenIsEntered = enterSuite<FirstScreenTest>("first_screen");

} // namespace annealscope

#include "tst_first_screen.moc"
