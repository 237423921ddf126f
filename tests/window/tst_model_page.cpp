#include "support/suite.h"
#include "views/model/matrix_canvas.h"
#include "window/rig.h"

#include <QTextDocumentFragment>

#include <random>

namespace annealscope {

class ModelPageTest : public QObject {
    Q_OBJECT

    static void takeSolution(Rig& rig)
    {
        rig.click("pageModel");
        rig.choose("takeState", "takeSolution");
        rig.settle();
    }

    static QString plain(const QString& html) { return QTextDocumentFragment::fromHtml(html).toPlainText(); }

private slots:
    void handMadeStatesCostWhatTheLessonSays()
    {
        Rig rig;
        takeSolution(rig);
        rig.click("tabBroken");
        QCOMPARE(rig.text("total"), "= 0");
        rig.click("includeConstant");
        QCOMPARE(rig.text("total"), "= −349");
        rig.click("includeConstant");

        rig.clickBit(1, 2, 3);
        QCOMPARE(rig.text("total"), "= 4");
        rig.press(Qt::Key_7);
        QCOMPARE(rig.text("total"), "= 6");
        QCOMPARE(rig.rowCount("brokenRules"), 6);
        QCOMPARE(rig.cell("brokenRules", 0, 0), "One 3 in row 1");
        rig.find("brokenRules").setFocus();
        rig.press(Qt::Key_Down);
        QVERIFY(rig.workspace().focus->constraint.has_value());
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        rig.clickBit(1, 1, 5);
        QCOMPARE(rig.text("total"), "= 5");

        rig.choose("takeState", "takeAllOff");
        QCOMPARE(rig.text("total"), "= 349");
        rig.choose("takeState", "takeAllOn");
        QCOMPARE(rig.text("total"), "= 20,736");
    }

    void theFamiliesAddUpToTheEnergy()
    {
        Rig rig;
        rig.click("pageModel");
        rig.enter("row-weight", "2.5");
        rig.enter("given-weight", "7");
        const auto number = [](QString text) { return text.remove(u',').remove(u'=').toDouble(); };
        std::mt19937 random(5);
        for (int round = 0; round < 20; ++round) {
            State state(729);
            for (std::uint8_t& bit : state)
                bit = random() % (2 + round) == 0 ? 1 : 0;
            rig.document().setDraft(state);
            Rig::flush();
            double sum = 0;
            for (int family = 0; family < 5; ++family)
                sum += number(rig.text("familyCost", family));
            QCOMPARE(sum, rig.document().problem()->full().energy(state));
            QCOMPARE(number(rig.text("total")), sum);
        }
    }

    void aBitIsExplained()
    {
        Rig rig;
        takeSolution(rig);
        rig.pointAtBit(1, 2, 5);
        QCOMPARE(rig.text("boardCaption"), "x(1,2,5) = 0 · rivals: 28 · fixed by the 5 at row 1, column 1\nlinear −4, "
                                           "from rivals +8: switching it on gives ΔE = +4");
    }

    void theMatrixFillsFamilyByFamily()
    {
        Rig rig;
        rig.click("pageModel");
        const std::array switches{"cell-weight-switch", "row-weight-switch", "column-weight-switch",
                                  "block-weight-switch"};
        for (const char* id : switches)
            rig.click(id);
        const std::array pairs{"2,916 pairs", "5,832 pairs", "8,748 pairs", "10,206 pairs"};
        for (std::size_t index = 0; index < switches.size(); ++index) {
            rig.click(switches[index]);
            QVERIFY2(plain(rig.text("matrixCounts")).contains(pairs[index]), pairs[index]);
        }
        for (const char* figure : {"8,748 with coefficient 2", "1,458 with coefficient 4", "11,664 terms"})
            QVERIFY2(plain(rig.text("matrixCounts")).contains(figure), figure);

        auto& matrix = rig.find<MatrixCanvas>("matrix");
        QCOMPARE(matrix.entry(9, 0), 2);
        rig.click("formTriangular");
        QCOMPARE(matrix.entry(0, 9), 4);
        QCOMPARE(matrix.entry(9, 0), 0);
        matrix.setFocus();
        rig.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(rig.text("boardCaption"),
                 "x(1,1,1) × x(1,2,1): quadratic coefficient 4\nOne 1 in row 1 · One 1 in block 1");
        rig.click("formList");
        QCOMPARE(rig.rowCount("coefficients"), 729 + 10206);
        rig.click("afterFixing");
        QCOMPARE(rig.rowCount("coefficients"), 223 + 1330);
    }

    void theSandboxsTwoFormsAgree()
    {
        Rig rig;
        rig.click("pageModel");
        rig.click("tabExactlyOne");
        QCOMPARE(rig.rowCount("truthTable"), 4);
        for (int line = 0; line < 4; ++line)
            QCOMPARE(rig.cell("truthTable", line, 1), line % 3 == 0 ? "1" : "0");
        rig.select("sandboxSize", 7);
        rig.enter("sandboxWeight", "3");
        QCOMPARE(rig.cell("truthTable", 511, 1), "192");
        for (int line = 0; line < 512; ++line)
            QCOMPARE(rig.cell("truthTable", line, 2), rig.cell("truthTable", line, 1));
    }

    void fixingShowsItsCountsAndKeepsTheEnergy()
    {
        Rig rig;
        takeSolution(rig);
        rig.click("tabFixing");
        QCOMPARE(rig.cell("fixingTable", 0, 2), "223");
        QCOMPARE(rig.cell("fixingTable", 3, 1), "224");
        QCOMPARE(rig.cell("fixingTable", 5, 2), "0");
        for (int line = 3; line < 6; ++line)
            QCOMPARE(rig.cell("fixingTable", line, 1), rig.cell("fixingTable", line, 2));
        rig.click("fix");
        QCOMPARE(rig.cell("fixingTable", 0, 2), "729");
    }

    void doubledWeightsChangeNothingUnlessBetaIsHeld()
    {
        Rig rig;
        rig.enter("reads", "5");
        const auto firstRead = [&](bool holdsBeta, const char* weight) {
            rig.click("pageModel");
            if (holdsBeta)
                rig.click("holdBeta");
            for (const char* id : {"cell-weight", "row-weight", "column-weight", "block-weight", "given-weight"})
                rig.enter(id, weight);
            rig.runToEnd();
            return rig.workspace().replay.moment()->state;
        };
        const State plainState = firstRead(false, "1");
        QCOMPARE(firstRead(false, "2"), plainState);
        QVERIFY(firstRead(true, "4") != plainState);
    }

    void badWeightsAreRefused()
    {
        Rig rig;
        rig.click("pageModel");
        for (const char* typed : {"-1", "nan", "1e7"}) {
            rig.enter("block-weight", typed);
            QVERIFY(rig.text("callout").startsWith("Weight (Block)"));
        }
        QVERIFY(rig.document().settings().formulation.weights.empty());
    }

    void zeroEnergyWithARuleOffIsShownAsRejected()
    {
        Rig rig;
        rig.newPuzzle(9);
        rig.enter("reads", "10");
        rig.click("pageModel");
        rig.click("block-weight-switch");
        rig.runToEnd();
        QCOMPARE(rig.text("headline"), "unknown, no valid board");
        rig.clickPlot("histogram", {0, 1});
        rig.click("toEnd");
        rig.settle();
        QCOMPARE(rig.text("remark"), "This read failed. Zero energy, but the validator rejects it");
    }

    void annealingGoesOnFromAHandMadeState()
    {
        Rig rig;
        rig.enter("reads", "4");
        takeSolution(rig);
        rig.clickBit(1, 2, 3);
        rig.enter("annealOnBeta", "9");
        rig.click("annealOn");
        rig.click("toStart");
        rig.settle();
        QCOMPARE(rig.text("energy"), "4");
        QCOMPARE(rig.tally().successes(), 4);
        QCOMPARE(rig.text("unusualSettings"), "hand-made start");
    }
};

const bool modelPageIsEntered = enterSuite<ModelPageTest>("model_page");

} // namespace annealscope

#include "tst_model_page.moc"
