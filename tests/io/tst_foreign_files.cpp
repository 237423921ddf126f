#include "reading.h"
#include "support/suite.h"

using namespace annealscope;

class ForeignFilesTest : public QObject {
    Q_OBJECT

private slots:
    void refusesByName_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* name, const QString& text) {
            QTest::newRow(qPrintable(text.right(40))) << text << name;
        };
        row("WCNF", "p wcnf 2 1 9\n9 1 -2 0\n");
        row("p band", "p band 2 1\ne 1 2 3\n");
        row("p sp", "p sp 2 1\na 1 2 3\n");
        row("lp_solve", "max: 3x + 2y;\nc1: x + y <= 4;\nint x,y;\n");
        row("lp_solve", "/* plan\n 1-2-3-4 */\nmin: a\n + b;\nc: a + b >= 1;\n");
        row("MiniZinc", "var 1..3: x;\nsolve satisfy;\n");
        row("OPB", "* #variable= 2 #constraint= 1\n+1 x1 +1 x2 >= 1;\n");
        row("GML", "graph [\n  node [\n    id 0\n  ]\n]\n");
        row("DOT", "strict graph G {\n a -- b;\n}\n");
        row("Pajek", "*Vertices 2\n*Edges\n1 2 1\n");
        row("GEXF", "<?xml version='1.0'?>\n<gexf><graph/></gexf>");
        row("node-link JSON", R"({"directed": false, "multigraph": false, "nodes": [], "links": []})");
        row("GeoJSON", R"({"type": "FeatureCollection", "features": []})");
        row("XML", "<instance><variables/></instance>");
        row("ends in .lesson or .lab", "<?xml version='1.0'?>\n<!-- Week 1 -->\n<lab version='2'><title/></lab>");
        row("HCP", "NAME : h\nTYPE : HCP\nDIMENSION : 3\nEDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n1 2\n-1\n");
    }

    void refusesByName()
    {
        QFETCH(QString, text);
        QFETCH(QString, name);
        COMPARE_CONTAINS(refusalOf(text), name);
        QCOMPARE(choicesFor(text), "");
    }

    void aFlagDoesNotMakeSomethingElseOfIt()
    {
        COMPARE_CONTAINS(refusalOf("p cnf 3 2\n1 2 0\n2 3 0\n", readingAs("colouring")), "CNF");
    }

    void adviceIsOnlyForWhatItSuits()
    {
        for (const char* text :
             {"Dear class,\nsolve these by Monday.\n", "name,age,town\nAnn,21,Kobe\nBob,,\nCho,x,Nara\n",
              "alpha 10001\nbeta gamma delta 17 4\n"}) {
            const QString refusal = refusalOf(text);
            QVERIFY2(refusal.contains("none of the formats") && !refusal.contains("Sudoku"), qPrintable(refusal));
        }
        QVERIFY(!refusalOf(QString("-1.5 2 3 4 5\n").repeated(20)).contains("A matrix of"));
    }
};

const bool foreignFilesIsEntered = enterSuite<ForeignFilesTest>("foreign_files");

#include "tst_foreign_files.moc"
