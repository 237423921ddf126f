#include "annealscope/kinds/tour/tour_domain.h"
#include "io/kinds/examples.h"
#include "io/kinds/problem_kind.h"
#include "reading.h"
#include "support/suite.h"

using namespace annealscope;

namespace {

QString tsplibText(int cities, const QString& type, const QString& rest)
{
    return QStringLiteral("NAME : t\nTYPE : TSP\nDIMENSION : %1\nEDGE_WEIGHT_TYPE : %2\n%3")
        .arg(cities)
        .arg(type, rest);
}

Cities citiesIn(const QString& text)
{
    return as<TourDomain>(*modelOf(text)).cities();
}

} // namespace

class ProblemFilesTest : public QObject {
    Q_OBJECT

private slots:
    /// The distances from city 1 are those of the tsplib95 package.
    void roundsDistancesAsTsplibDoes_data()
    {
        QTest::addColumn<QString>("metric");
        QTest::addColumn<QList<double>>("distances");
        QTest::newRow("rounded") << "EUC_2D" << QList<double>{4, 70, 140};
        QTest::newRow("ceiling") << "CEIL_2D" << QList<double>{5, 70, 141};
        QTest::newRow("pseudo-Euclidean") << "ATT" << QList<double>{2, 23, 45};
        QTest::newRow("geographic") << "GEO" << QList<double>{402, 7834, 9621};
    }

    void roundsDistancesAsTsplibDoes()
    {
        QFETCH(QString, metric);
        QFETCH(QList<double>, distances);
        const Cities cities = citiesIn(tsplibText(
            4, metric, "NODE_COORD_SECTION\n1 35.41 139.45\n3 -33.52 151.13\n2 34.42 135.30\n4 5.1e1 -0.08\nEOF\n"));
        QCOMPARE((QList{cities.distance(0, 1), cities.distance(0, 2), cities.distance(0, 3)}), distances);
    }

    void readsEveryLayoutOfDistances()
    {
        const std::vector<std::vector<double>> table{
            {0, 12, 13, 14}, {12, 0, 23, 24}, {13, 23, 0, 34}, {14, 24, 34, 0}};
        for (const char* listed :
             {"FULL_MATRIX 0 12 13 14 12 0\n23 24 13 23 0 34 14 24 34 9999", "UPPER_ROW 12 13 14\n23 24\n34",
              "LOWER_ROW 12 13 23 14 24 34", "UPPER_DIAG_ROW 0 12 13 14 0 23 24 0 34 0",
              "LOWER_DIAG_ROW 0 12 0 13 23 0 14 24 34 0", "UPPER_COL 12 13 23 14 24 34", "LOWER_COL 12 13 14 23 24 34",
              "UPPER_DIAG_COL 0 12 0 13 23 0 14 24 34 0", "LOWER_DIAG_COL 0 12 13 14 0 23 24 0 34 0"}) {
            const QString rest = QStringLiteral("EDGE_WEIGHT_FORMAT: %1\nEDGE_WEIGHT_SECTION\n%2")
                                     .arg(QString(listed).section(u' ', 0, 0), QString(listed).section(u' ', 1));
            QVERIFY2(citiesIn(tsplibText(4, "EXPLICIT", rest)).distances == table, listed);
        }
    }

    void anAsymmetricTourGoesFromRowToColumn()
    {
        const auto model = modelOf("TYPE: ATSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: "
                                   "FULL_MATRIX\nEDGE_WEIGHT_SECTION\n99 1 10\n20 99 2\n4 40 99\n");
        QCOMPARE(model->worth({1, 2, 3}), 7.0);
        QCOMPARE(model->worth({1, 3, 2}), 70.0);
    }

    void readsAsPeopleSaveThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<ReadOptions>("options");
        QTest::addColumn<QString>("clean");
        QTest::addColumn<QString>("note");
        ReadOptions options;
        QString clean =
            "TYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 30.5 40\n3 10 10\nEOF\n";
        const auto row = [&](const char* name, const QString& text, const char* note = "") {
            QTest::newRow(name) << text << options << clean << note;
        };
        row("tour in lower case", clean.toLower().replace(u'\n', "\r\n"));
        row("tour from a spreadsheet", QString(clean).replace(u' ', u';').replace(u'.', u','));
        row("tour with a title", "My trip\nCOMMENT: a = [1 (it's\n" + QString(clean).replace("EOF", "-1"),
            "Line 1 is not part");

        clean = "COMMENT: annealscope_name 1 : \"Old Town\"\nCOMMENT: annealscope_name 2 : \"Bay\"\nCOMMENT: "
                "annealscope_name 3 : \"Hill\"\n"
                + clean;
        const QString keys = tsplibText(3, "EUC_2D", "NODE_COORD_SECTION\n");
        row("names last", keys + "1 0 0 Old Town\n3 10 10 Hill\n2 30.5 40 Bay\nEOF\n");
        row("names after the numbers", keys + "1 \"Old Town\" 0 0\n2 Bay 30.5 40\n3 Hill 10 10\n");
        row("names for numbers", keys + "Old Town 0 0\nBay 30.5 40\nHill 10 10\nEOF\n");
        row("names in comments", clean);

        options.colours = 3;
        clean = "c annealscope_colours : 3\np edge 4 2\ne 1 2\ne 3 2\n";
        row("edges once", "c a graph\np col 4 2\ne 1 2\n\ne 3 2");
        row("edges both ways", "p edge 4 4\ne 1 2\ne 2 1\ne 3 2\ne 2 3\n");
        row("both ways, counted once", "p edge 4 2\ne 1 2\ne 2 1\ne 3 2\ne 2 3\n");
        row("weights of vertices", "p edge 4 2\nn 1 5\nn 4 2\ne 1 2\ne 3 2\n", "weights or places");
        row("a loop", "p edge 4 3\ne 1 2\ne 4 4\ne 3 2\n", "Line 3 is not part");
        options = {};
        row("colours in the file", clean);
        clean.replace(": 3", ": 2");
        row("greedy colours", "p edge 4 2\ne 1 2\ne 3 2\n", "It was given 2");

        options = readingAs("knapsack");
        clean = "3 10.5\n9 6\n11 5\n4 1200\n";
        row("capacity on its own line", "3\r\n10.5\r\n\r\n9\t6\r\n11\t5\r\n4\t1200");
        row("decimal commas", "3;10,5\n9;6\n11;5\n4;1200\n");
        row("the answer appended", clean + "1 0 0\n", "Line 5 is not part");
        row("weight first", "3,10.5\nweight,value\n6,9\n5,11\n1200,4\n");
        row("weight first, in a comment", "3 10.5\n# each line: weight value\n6 9\n5 11\n1200 4\n");
        row("named items", "3 10.5\nbig tent 9 6\nrope 11 5\nmap 4 1200\n", "Only the numbers");
        row("numbered items", "3,10.5\nno,weight (kg),value\n1,6,9\n2,5,11\n3,1200,4\n", "Only the numbers");
        row("capacity by name", "Capacity: 10.5\nvalue,weight\n9,6\n11,5\n4,1200\n");
        row("capacity last", "item,value,weight\ntent,9,6\nrope,11,5\nmap,4,1200\ncapacity,,10.5\n",
            "Only the numbers");
        row("items with a total", "capacity 10.5\ntent 9 6\nrope 11 5\nmap 4 1200\nTotal 24 1211\n",
            "Line 5 was taken for a total");
        const QString pisinger =
            "knapPI_1_3_1000_1\nn 3\nc 10.5\nz 11\ntime 0.00\n1,9,6,0\n2,11,5,1\n3,4,1200,0\n-----\n\n";
        options = {};
        row("Pisinger's", pisinger, "Only the numbers");
        options.index = 1;
        row("Pisinger's second", QString(pisinger).replace("10.5", "7") + pisinger, "has 2 models. This is number 2");

        options = readingAs("partition");
        clean = "31\n27.5\n4\n";
        row("numbers on a line", "31 27.5 4");
        row("numbers in a list", "[31, 27.5, 4]");
        row("named numbers", "name,size\nAda,31\nBo,27.5\nCy,4\n", "Only the numbers");
        row("names and spaces", "Ada King 31\nBo 27.5\nCy 4\n", "Only the numbers");
        row("a total", "name,size\nAda,31\nBo,27.5\nCy,4\nTotal,62.5\n", "Line 5 was taken for a total");
        row("a total in Japanese", "甲\t31\n乙\t27.5\n丙\t4\n合計\t62.5\n", "Line 4 was taken for a total");
        row("a total with no name", "Ada,31\nBo,27.5\nCy,4\n,62.5\n", "Line 4 was taken for a total");
        row("a point that cannot group", "Ada;31.000\nBo;27.5\nCy;4\n", "Only the numbers");
        clean += "62.5\n";
        row("perhaps a total", clean, "If it is the total");
    }

    void readsAsPeopleSaveThem()
    {
        QFETCH(QString, text);
        QFETCH(ReadOptions, options);
        QFETCH(QString, clean);
        QFETCH(QString, note);
        QCOMPARE(shown(text, options), clean);
        const QString notes = readText(text, options).notes.join(u' ');
        QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
    }

    void warnsWhereRoundingLeavesNoTour()
    {
        COMPARE_CONTAINS(
            readText(tsplibText(3, "EUC_2D", "NODE_COORD_SECTION\n1 0.1 0.2\n2 0.3 0.4\n3 0.5 0.1")).notes.value(0),
            "Scale the places up");
    }

    void bareNumbersAreOfferedTheirFormat()
    {
        QCOMPARE(choicesFor("3 10\n1 2\n3 4\n5 6\n"), "maxcut colouring knapsack cities");
        QCOMPARE(choicesFor("3 10\n1.5 2\n3 4\n5 6\n"), "knapsack cities");
        QCOMPARE(choicesFor("31\n27\n5\n"), "partition");
        QCOMPARE(choicesFor("Ann 7\nBob 5\nCho 4\n"), "partition");
        QCOMPARE(choicesFor("31 27 5 12 8"), "partition");
    }

    void refusesWithPlaceAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<ReadOptions>("options");
        QTest::addColumn<QString>("message");
        ReadOptions options;
        const auto row = [&](const QString& text, const char* message) {
            QTest::newRow(message) << text << options << message;
        };
        const QString start = tsplibText(3, "EUC_2D", "NODE_COORD_SECTION\n1 0 0\n");
        row(start + "2 3 4\n", "Line 5: NODE_COORD_SECTION has 2 entries, but the DIMENSION calls for 3");
        row(start + "1 3 4\n", "Line 7, column 1: This city has been listed before");
        row(start + "4 3 4\n", "Line 7, column 1: The index \"4\"");
        row(start + "2 3 nan\n", "Line 7, column 5: \"nan\"");
        row(start + "FIXED_EDGES_SECTION\n", "Line 7: FIXED_EDGES_SECTION is not supported");
        row(QString(start).replace("2D", "3D") + "2 0 0 0\n", "Line 4: EDGE_WEIGHT_TYPE \"EUC_3D\" is not supported");
        row("TYPE : TOUR\nDIMENSION : 3\nTOUR_SECTION\n1\n2\n3\n-1\n", "Line 1: TYPE \"TOUR\" is not supported");
        row(tsplibText(3, "EXPLICIT", "EDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n1 2\n-3"),
            "Line 8: A distance cannot be negative");
        row(tsplibText(2, "EUC_2D", ""), "Line 3: A tour needs at least three");
        row(tsplibText(101, "EUC_2D", ""), "The tour has 101 cities, and the limit is 100");

        row("p edge 3 2\ne 0 1\ne 1 2\n", "Line 2, column 3: The index \"0\"");
        row("p edge 3 3\ne 1 2\ne 2 3\n", "Line 1: The header promises 3 edges, but the file has 2");
        row("p edge 3 1\ne 1 2 5\n", "Line 2: Expected \"e vertex vertex\"");
        row("p edge 300001 0\n", "The graph has 300001 vertices");
        row("c annealscope_colours : 0\np edge 3 0\n", "Line 1: Expected a whole number from 1 to 100");
        options.colours = 50;
        row("p edge 1000 250000\nno edge is read\n", "times the colours: there are 12550000, and the limit is 300000");

        options = readingAs("knapsack");
        row("3 10\n1 2\n3 4\n", "Line 3: The file ends after 2 items");
        row("1 10\n1 2\n3 4\n", "Line 3: The file goes on past the 1 items");
        row("1 10\ntent 1 2\nrope 3 4\n", "The file goes on past the 1 items that it promises");
        row("2 10\n1 2\n3 -4\n", "Line 3, column 3: Expected a number from 0");
        row("2 10\n1 1 2\n2 3 4\n", "Line 2: Expected \"value weight\"");
        row("2;10\n1;5,5\n3;1.200\n", "Line 2, column 3: \"5,5\" has a comma");
        row("value,weight\n2,36\n31,18\n22,12\n", "gives no capacity");
        row("tent 2 36\nrope 31 18\nmap 22 12\n", "no capacity. Add a line");
        row("capacity,40\ntent,2 yen,36 kg\nrope,31,18\n", "Line 2, column 6: \"2 yen\"");
        row("2;10\n1;5\n3;1.200\n", "Line 3, column 3: The point in \"1.200\" may group thousands");
        row("2001 10\n", "The knapsack has 2001 items, and the limit is 2000");
        options = readingAs("partition");
        row("1 31\n2 27\n", "Line 1: Expected one number a line");
        row("tent,31 kg\nrope,27\nmap,5\n", "Line 1, column 6: \"31 kg\" is not");
        row("tent $31\nrope 27\nmap 5\n", "Line 1, column 6: \"$31\" is not");
        row("3l\n27\n5\n", "Line 1, column 1: \"3l\" is not");
        row("tent,\nrope,27\nmap,5\n", "Line 1: Field 2 is empty");
        row("name,kg\ntent,heavy\nrope,27\nmap,5\n", "Line 2, column 6: \"heavy\" is not");
        row("tent,31\nrope,27\nmap,light\n", "Line 3, column 5: \"light\" is not");
        row("tent;1.200\nrope;950\n", "Line 1, column 6: The point in \"1.200\"");
        row("5\n-1\n", "Line 2, column 1: The numbers must not be negative");
        row(QString("7\n").repeated(1001), "Line 1001, column 1: There are more than the limit of 1000");
    }

    void refusesWithPlaceAndCause()
    {
        QFETCH(QString, text);
        QFETCH(ReadOptions, options);
        QFETCH(QString, message);
        COMPARE_CONTAINS(refusalOf(text, options), message);
    }

    /// Such a kind comes back as an LP file, with the same bits, rules and costs.
    void aKindWithNoFormatOfItsOwnReadsBack()
    {
        for (const char* id : {"shifts", "queens", "assignment"}) {
            const SharedDomain own = example(id).domain;
            const auto back = modelOf(shown(own));
            QCOMPARE(back->statement.constraints.size(), own->statement.constraints.size());
            for (auto read = back->statement.constraints.begin(); const Constraint& rule : own->statement.constraints) {
                QCOMPARE(read->members, rule.members);
                QCOMPARE(std::pair(std::max(read->least, 0.0), read->most), std::pair(rule.least, rule.most));
                QCOMPARE((read++)->family, rule.family);
            }
            const std::size_t bits = back->decode(State(back->statement.variables)).size();
            for (int bit = 0; own->hasObjective() && bit < static_cast<int>(bits); ++bit)
                QCOMPARE(back->makeObjective()->linear(bit), own->makeObjective()->linear(bit));
        }
        const auto spins = modelOf("# vartype=SPIN\n# offset: 2\na b -1.5\nb b 1\n");
        QCOMPARE(modelOf(shown(spins)), spins);
    }

    /// What survives damage is a problem too, and reads back as the same.
    void whatIsShownReadsBack()
    {
        std::mt19937 random(15);
        for (const auto& [id, format] : {std::pair("tour", "tsplib"),
                                         {"colouring", "colouring"},
                                         {"knapsack", "knapsack"},
                                         {"partition", "partition"},
                                         {"maxcut", "maxcut"},
                                         {"lp", "lp"}}) {
            const auto model = example(id).domain;
            const QString text = shown(model);
            const ReadOptions options = readingAs(format);
            QVERIFY2(Problem(modelOf(text, options)).full() == Problem(model).full(), id);
            int read = 0;
            for (int round = 0; round < 150; ++round) {
                const QString changed = damaged(text, random);
                if (!refusalOf(changed, options).isEmpty() || modelOf(changed, options)->statement.isPlain)
                    continue;
                ++read;
                const QString once = shown(changed, options);
                QCOMPARE(shown(once, options), once);
            }
            QVERIFY2(read > 0 && read < 150, id);
        }
    }
};

const bool problemFilesIsEntered = enterSuite<ProblemFilesTest>("problem_files");

#include "tst_problem_files.moc"
