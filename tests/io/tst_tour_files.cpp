#include "annealscope/kinds/tour/tour_domain.h"
#include "reading.h"
#include "support/suite.h"

#include <numbers>

using namespace annealscope;

class TourFilesTest : public QObject {
    Q_OBJECT

    static Cities citiesOf(const SharedDomain& instance) { return as<TourDomain>(*instance).cities(); }

    static QString namesOfCities(const SharedDomain& instance)
    {
        QStringList names;
        for (const Cities cities = citiesOf(instance); const std::string& name : cities.names)
            names << QString::fromStdString(name);
        return names.join(u'/');
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
    }

    static void row(const char* name, const char* text, const char* names = "")
    {
        QTest::newRow(name) << QString(text) << QString(names);
    }

private slots:
    void readsCities_data()
    {
        addColumns();
        const char* names = "Old Mill Town/Bay/c";
        row("bare", "1 -2\n4.5 2\n0 7\n");
        row("counted", "3\n1 -2\n4.5 2\n0 7\nEOF\n");
        row("numbered", "1 1 -2\n2 4.5 2\n3 0 7\n");
        row("numbered from 0", "Lab 3 cities\n\n0,1,-2\n1,4.5,2\n2,0,7\n", "0/1/2");
        row("named", "Old Mill Town 1 -2\nBay 4.5 2\nc 0 7\n", names);
        row("named last", "x y name\n1 -2 Old Mill Town\n4.5 2 Bay\n0 7 c\n", names);
        row("numbered and named", "7\tOld Mill Town\t1\t-2\n8\tBay\t4.5\t2\n9\tc\t0\t7\n", names);
        row("other columns", "Y (km);people;city;X (km)\n-2;50;Old Mill Town;1\n2;;Bay;4,5\n7;9;c;0\nTotal;59\n",
            names);
        row("pandas", ",x,y\n0,1,-2\n1,4.5,2\n2,0,7\n");
        row("savetxt", "# y x\n-2.0e+00 1.0e+00\n2.0e+00 4.5e+00\n7.0e+00 0.0e+00\n");
        row("tuples", "[(1, -2), (4.5, 2), (0, 7)]");
    }

    void readsCities()
    {
        QFETCH(QString, text);
        QFETCH(QString, names);
        QCOMPARE(refusalOf(text, readingAs("cities")), "");
        const SharedDomain read = modelOf(text, readingAs("cities"));
        for (const SharedDomain& instance : {read, reopened(read), SharedDomain(modelOf(shown(read)))}) {
            QCOMPARE(citiesOf(instance).places, (std::vector<Point>{{1, -2}, {4.5, 2}, {0, 7}}));
            QCOMPARE(citiesOf(instance).distance(0, 2), std::sqrt(82));
            QCOMPARE(namesOfCities(instance), names);
        }
    }

    /// Each way is a quarter of a great circle, and one of them crosses the date line.
    void latitudesAndLongitudesAreOnASphere()
    {
        const SharedDomain read = modelOf("lng,lat,name\n135,0,\"East, \"\"far\"\"\"\n-135,0,West\n10,90,Pole\n");
        for (const SharedDomain& instance : {read, reopened(read), SharedDomain(modelOf(shown(read)))}) {
            const auto domain = instance;
            QCOMPARE(domain->worth({1, 2, 3}), 3 * 6371 * std::numbers::pi / 2);
            QCOMPARE(kindOf(*domain).wording().answerLine(*domain, {1, 3, 2}), "East, \"far\" - Pole - West");
        }
    }

    void namesFollowEdits()
    {
        const auto domain = modelOf("name,x,y\nA,0,0\nB,1,0\n5,1,1\nD,0,1\n");
        const auto edited = [&](const MapEdit& edit) {
            return namesOfCities(kindOf(*domain).editing().edited(*domain, edit));
        };
        QCOMPARE(edited({.action = MapEdit::Action::Remove, .vertex = 1}), "A/5/D");
        QCOMPARE(edited({.action = MapEdit::Action::Add}), "A/B/5/D/6");
    }

    void readsDistances_data()
    {
        addColumns();
        const char* names = "A/Big Bay/C/D";
        row("square", "0 12 13 14\n12 0 23 24\n13 23 0 34.5\n14 24 34.5 0\n");
        row("with its size", "4\n999 12 13 14\n12 999 23 24\n13 23 999 34.5\n14 24 34.5 999\n");
        row("named", "km,A,Big Bay,C,D\nA,0,12,13,14\nBig Bay,12,0,23,24\nC,13,23,0,34.5\nD,14,24,34.5,0\n", names);
        row("reordered", ",A,Big Bay,C,D\nC,13,23,0,34.5\nA,0,12,13,14\nBig Bay,12,0,23,24\nD,14,24,34.5,0\n", names);
        row("named columns", "A;Big Bay;C;D\n0;12;13;14\n12;0;23;24\n13;23;0;34,5\n14;24;34,5;0\n", names);
        row("named rows", "A 0 12 13 14\nBig Bay 12 0 23 24\nC 13 23 0 34.5\nD 14 24 34.5 0\n", names);
        row("pandas", ",0,1,2,3\n0,0,12,13,14\n1,12,0,23,24\n2,13,23,0,34.5\n3,14,24,34.5,0\n", "0/1/2/3");
        row("dashes", ",A,Big Bay,C,D\nA,-,12,13,14\nBig Bay,12,-,23,24\nC,13,23,-,34.5\nD,14,24,34.5,-\n", names);
        row("empty diagonal", ",12,13,14\n12,,23,24\n13,23,,34.5\n14,24,34.5,\n");
        row("lower triangle", "0\n12 0\n13 23 0\n14 24 34.5 0\n");
        row("atlas", ",A,Big Bay,C,D\nA,,,,\nBig Bay,12,,,\nC,13,23,,\nD,14,24,34.5,\n", names);
        row("upper triangle", "0,12,13,14\n,0,23,24\n,,0,34.5\n,,,0\n");
        row("zeros below", "0 12 13 14\n0 0 23 24\n0 0 0 34.5\n0 0 0 0\n");
    }

    void readsDistances()
    {
        QFETCH(QString, text);
        QFETCH(QString, names);
        COMPARE_CONTAINS(choicesFor(text), "distances");
        QCOMPARE(refusalOf(text, readingAs("distances")), "");
        const std::vector<std::vector<double>> table{
            {0, 12, 13, 14}, {12, 0, 23, 24}, {13, 23, 0, 34.5}, {14, 24, 34.5, 0}};
        const SharedDomain read = modelOf(text, readingAs("distances"));
        for (const SharedDomain& instance : {read, reopened(read), SharedDomain(modelOf(shown(read)))}) {
            QCOMPARE(citiesOf(instance).distances, table);
            QCOMPARE(namesOfCities(instance), names);
        }
    }

    void aDistanceGoesFromRowToColumn()
    {
        const auto domain = modelOf("0 1 10\n20 0 2\n4 40 0\n", readingAs("distances"));
        QCOMPARE((QList{domain->worth({1, 2, 3}), domain->worth({1, 3, 2})}), (QList{7.0, 70.0}));
    }

    void asksWhereATableCouldBeTwoThings()
    {
        const QString cities = "1 6 0\n2 54 81\n3 27 2\n4 34 41\n";
        const QString distances = ",a,b,c\na,0,5,7\nb,5,0,3\nc,7,3,0\n";
        QCOMPARE(choicesFor(cities), "coo cities");
        QCOMPARE(choicesFor("Ash 6 0\nElm 54 81\nFir 27 2\nOak 34 41\n"), "coo cities");
        QCOMPARE(choicesFor(distances), "dense distances");
        QCOMPARE(choicesFor("0 1 2 3\n1 0 4 2\n2 4 0 1\n3 2 1 0\n"), "dense distances");
        QCOMPARE(choicesFor("-3.5 4\n2 -1\n0 8\n5 5.5\n9 1\n"), "cities");
        // Twelve rows of twelve characters are no Sudoku.
        for (const char* pair : {"0.1234,0.5678\n0.4321,0.8765\n", "123456 654321\n234567 765432\n"})
            QCOMPARE(choicesFor(QString(pair).repeated(6)), "cities");
        for (const QString& text : {cities, distances}) {
            QVERIFY(modelOf(text, {.maximize = true})->statement.isPlain);
            QVERIFY(modelOf(text, {.vartype = Vartype::Spin})->statement.isPlain);
            QVERIFY(modelOf("# vartype=BINARY\n" + text)->statement.isPlain);
        }
        QVERIFY(modelOf("i j w\n" + cities)->statement.isPlain);
        QVERIFY(modelOf(QString(distances).replace("5", "-5"))->statement.isPlain);
        QCOMPARE(citiesOf(modelOf("city x y\n" + cities)).size(), 4);
    }

    void refusesWithPlaceAndCause()
    {
        const auto cities = [](const QString& text) { return refusalOf(text, readingAs("cities")); };
        COMPARE_CONTAINS(cities("4\n0 0\n1 1\n2 0\n"), "Line 1: This line promises 4 cities, but the file has 3");
        COMPARE_CONTAINS(cities("A,0,1O\nB,1,1\nC,2,0\nD,3,3\n"), "Line 1, column 5: \"1O\"");
        COMPARE_CONTAINS(cities("x,y,name\n1,2,A\n3,1 200,B\n5,6,C\n"), "Line 3: This row has 4 fields");
        COMPARE_CONTAINS(cities("Bay (old,1,2\nB,1,1\nC,2,0\nD,3,3\n"), "Line 1: The fields of this line");
        COMPARE_CONTAINS(cities("0 0\n1\n2 0\n3 3\n"), "Line 2: Expected \"x y\"");
        COMPARE_CONTAINS(cities("1.5 0 3\n2 1 4\n3 2 0\n"), "Line 1, column 1: Of three numbers");
        COMPARE_CONTAINS(cities("x,y,z\n1,0,3\n2,1,4\n3,2,0\n"), "Line 1: Cities have two coordinates");
        COMPARE_CONTAINS(cities("lat,lon\n35,139\n135,34\n43,141\n"),
                         "Line 3, column 1: Expected a number from -90 to 90");
        COMPARE_CONTAINS(cities("0 0\n1 1\n"), "at least three");
        COMPARE_CONTAINS(cities(QString("1 2\n").repeated(101)), "there are 101, and the limit is 100");

        const auto distances = [](const QString& text) { return refusalOf(text, readingAs("distances")); };
        COMPARE_CONTAINS(distances("0 1 2\n1 0 -3\n2 3 0\n"), "Line 2, column 5: A distance cannot be negative");
        COMPARE_CONTAINS(distances("0,1,2,4\n1,0,3,4\n2,,0,4\n4,4,4,0\n"),
                         "Line 3: This row has 3 distances, but needs 4");
        COMPARE_CONTAINS(distances("0 1 2 4\n1 0 3 4\n"), "ends after row 2");
        COMPARE_CONTAINS(distances(",a,b,c\na,0,1,2\nz,1,0,3\nc,2,3,0\n"), "Line 3: This row is named \"z\"");
    }

    void damageIsRefusedOrReadButNeverCrashes()
    {
        std::mt19937 random(7);
        for (const auto& [text, format] : {std::pair("3\nid,name,lat,lon\n1,A b,3,4\n2,C,5.5,6\n3,D,-7,8\n", "cities"),
                                           {"x y\nA 3 4\nC d 5.5 6\nD -7 8\nE 1 1\n", "cities"},
                                           {",a,b,c,d\na,-,1,2,4\nb,1,-,3,4\nc,2,3,-,5\nd,4,4,5,-\n", "distances"},
                                           {"0\n12 0\n13 23 0\n14 24 34.5 0\n", "distances"}}) {
            int read = 0;
            for (int round = 0; round < 500; ++round) {
                const QString changed = damaged(text, random);
                std::ignore = refusalOf(changed);
                read += refusalOf(changed, readingAs(format)).isEmpty();
            }
            QVERIFY2(read > 0 && read < 500, text);
        }
    }
};

const bool tourFilesIsEntered = enterSuite<TourFilesTest>("tour_files");

#include "tst_tour_files.moc"
