#include "rig.h"
#include "support/suite.h"
#include "views/anneal/weight_strip.h"

using namespace annealscope;

class ConstrainedSearchTest : public QObject {
    Q_OBJECT

    /// Each of eight days needs two of five people, and nobody works more than `most`.
    static QByteArray roster(int most)
    {
        QString costs;
        QString names;
        QStringList covers(8, {});
        QStringList loads(5, {});
        for (int bit = 0; bit < 40; ++bit) {
            const QString name = QStringLiteral(" x_%1_%2").arg(bit / 8).arg(bit % 8);
            costs += " + " + QString::number(1 + bit / 8) + name;
            names += name;
            covers[bit % 8] += " +" + name;
            loads[bit / 8] += " +" + name;
        }
        QString rows = " wish: x_0_0 + x_1_1 >= 1\n";
        for (int day = 0; day < 8; ++day)
            rows += QStringLiteral(" cover_%1:%2 >= 2\n").arg(day).arg(covers[day]);
        for (int person = 0; person < 5; ++person)
            rows += QStringLiteral(" load_%1:%2 <= %3\n").arg(person).arg(loads[person]).arg(most);
        return QString("Minimize\n" + costs + "\nSubject To\n" + rows + "Binary\n" + names + "\nEnd\n").toUtf8();
    }

private slots:
    void anOwnModelRunsWithItsWeightsInView()
    {
        Rig rig;
        rig.open(rig.write("roster.lp", roster(4)));
        QCOMPARE(rig.document().settings().method.name, "constrained");
        rig.enter("sweeps", "60");
        rig.runToEnd();
        QCOMPARE(rig.tally().bestFeasible()->objective, 4 * (1 + 2 + 3 + 4));
        QVERIFY(rig.text("remark").contains("does not anneal the QUBO"));

        auto& strip = rig.find<WeightStrip>("ruleWeights");
        QCOMPARE(strip.itemCount(), 14);
        Rig::moveMouse(strip, strip.item(3).rect.center());
        QCOMPARE(rig.workspace().focus->constraint, 3);
        QCOMPARE(strip.item(3).name, "cover_2");

        rig.workspace().transport.seek(1, 1);
        rig.settle();
        const Scene& scene = rig.find<BitsView>("board").scene();
        QCOMPARE(rig.text("steps"), QString::number(scene.proposal->chain->links.size()));
        QVERIFY2(rig.text("remark").contains("0→1"), qPrintable(rig.text("remark")));
    }

    void theDiagnosisOffersItsChangeAsAButton()
    {
        Rig rig;
        rig.open(rig.write("roster.lp", roster(4)));
        rig.select("method", 0);
        QCOMPARE(rig.document().settings().reads, 500);
        rig.enter("reads", "32");
        rig.enter("penalty", "0.01");
        rig.runToEnd();
        rig.settle();
        QVERIFY2(rig.text("advice").contains("constrained search finds 40")
                     && rig.text("advice").contains("the penalty is at fault"),
                 qPrintable(rig.text("advice")));
        QCOMPARE(rig.tally().feasibleReads(), 0);
        rig.click("applyRemedy");
        rig.settle();
        QVERIFY(rig.tally().feasibleReads() > 0);
    }

    void theExactCheckProvesAnOptimumOrLightsAConflict()
    {
        Rig rig;
        rig.open(rig.write("roster.lp", roster(4)));
        rig.click("tabEvidence");
        rig.click("exactCheck");
        rig.settle();
        QCOMPARE(rig.text("optimum"), "40");

        rig.open(rig.write("short.lp", roster(3)));
        rig.click("tabEvidence");
        rig.click("exactCheck");
        rig.settle();
        QCOMPARE(rig.find<BitsView>("board").scene().litConstraints,
                 std::vector({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}));
        QVERIFY(rig.text("proof").contains("These 13 conflict"));
    }

    void aModelWithNoRoomForAQuboOpensAndKeepsItsMethod()
    {
        QByteArray sum;
        QByteArray names;
        for (int variable = 0; variable < 4600; ++variable) {
            sum += " + x" + QByteArray::number(variable) + '\n';
            names += " x" + QByteArray::number(variable) + '\n';
        }
        Rig rig;
        rig.open(rig.write("roster.lp", roster(4)));
        rig.select("method", 0);
        rig.enter("reads", "16");
        rig.open(rig.write("long.lp",
                           "Minimize\n" + sum + "Subject To\n some:" + sum + " >= 7\nBinary\n" + names + "End\n"));
        rig.enter("sweeps", "20");
        rig.runToEnd();
        QCOMPARE(rig.tally().bestFeasible()->objective, 7);
        rig.select("method", 0);
        QCOMPARE(rig.document().settings().method.name, "constrained");
        rig.click("pageModel");
        QVERIFY(rig.text("noQubo").contains("too large"));
        rig.click("pageCompare");
        rig.trigger("run");
        rig.settle();
        QCOMPARE(rig.workspace().comparison.column(1).annealer.run()->tally.bestFeasible()->objective, 7);
        Setup annealed = rig.document().setup();
        annealed.settings.method = {};
        rig.workspace().comparison.replace(1, annealed);
        QCOMPARE(rig.workspace().comparison.column(1).setup.settings.method.name, "constrained");
    }

    void pointingAtSlackIsHarmlessAfterARunWithoutIt()
    {
        Rig rig;
        rig.open(rig.write("roster.lp", roster(4)));
        rig.enter("sweeps", "20");
        rig.runToEnd();
        rig.workspace().focus.set({.bit = rig.document().problem()->encoding().size() - 1});
        rig.settle();
        QVERIFY(rig.find("boardHint").isVisible()); // and so the caption of a bit is not
    }
};

const bool constrainedSearchIsEntered = enterSuite<ConstrainedSearchTest>("constrained_search");

#include "tst_constrained_search.moc"
