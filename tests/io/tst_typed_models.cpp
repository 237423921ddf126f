#include "reading.h"
#include "support/suite.h"

using namespace annealscope;

/// Models as people type them, and as the field's tools write them.
class TypedModelsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSameModel_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("labels");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const char* text, const char* labels = "0 1 2", const char* note = "") {
            QTest::newRow(name) << QString(text) << QString(labels) << QString(note);
        };
        const char* abc = "'a' 'b' 'c'";

        row("pandas", ",0,1,2\n0,-1.5,4,0\n1,0,2,-8\n2,0,0,0");
        row("pandas, no index", "0,1,2\n-1.5,4.0,0.0\n0.0,2.0,-8.0\n0.0,0.0,0.0");
        row("pandas, named", "a,b,c\n-1.5,4,0\n0,2,-8\n0,0,0", abc);
        row("pandas, named columns only", ",a,b,c\n0,-1.5,4,0\n1,0,2,-8\n2,0,0,0", abc);
        row("pandas, named rows only", ",0,1,2\na,-1.5,4,0\nb,0,2,-8\nc,0,0,0", abc);
        row("pandas, named index", "var,0,1,2\n0,-1.5,4,0\n1,0,2,-8\n2,0,0,0");
        row("pandas, other numbers", ",7,5,9\n5,0,2,-8\n9,0,0,0\n7,-1.5,4,0", "7 5 9");
        row("pandas, printed", "     0  1  2\n0 -1.5  4  0\n1  0.0  2 -8\n2  0.0  0  0");
        row("rows from 1, columns from 0", ",0,1,2\n1,-1.5,4,0\n2,0,2,-8\n3,0,0,0", "1 2 3");
        row("reordered rows", ",a,b,c\nc,0,0,0\na,-1.5,4,0\nb,0,2,-8", abc);
        row("names last", "a,b,c,name\n0,2,-8,b\n-1.5,4,0,a\n0,0,0,c", abc);
        row("row named c", "a b c\na -1.5 4 0\nb 0 2 -8\nc 0 0 0", abc);
        row("odd names", ",x[0],\"y, z\",#3\nx[0],-1.5,4,0\n\"y, z\",0,2,-8\n#3,0,0,0", "'x[0]' 'y, z' '#3'");
        row("names like cells", ",x_0,x1,x\nx_0,-1.5,4,0\nx1,0,2,-8\nx,0,0,0", "'x_0' 'x1' 'x'");
        row("different names", ",p,q,r\na,-1.5,4,0\nb,0,2,-8\nc,0,0,0", abc, "matched in order");
        row("Markdown",
            "| | a | b | c |\n|---|--:|---|---|\n| a | -1.5 | 4 | 0 |\n| b | 0 | 2 | -8 |\n| c | 0 | 0 | 0 |", abc);
        row("title and footer", "My third model\n-1.5 4 0\n0 2 -8\n0 0 0\nthe end", "0 1 2", "passed over: 1, 5.");
        row("title as wide as the matrix", "My third model\na -1.5 4 0\nb 0 2 -8\nc 0 0 0", abc, "Line 1 is not part");
        row("damaged title", "\uFFFD,\uFFFDb,c\n-1.5,4,0\n0,2,-8\n0,0,0", "0 1 2", "Line 1 is not part");
        row("size above", "3\n-1.5 4 0\n0 2 -8\n0 0 0", "0 1 2", "Line 1 is not part");
        row("decimal commas", "-1,5;4;0\n0;2,0;-8\n0;0;0");
        row("three decimals", "-1,500;4;0\n0;2;-8\n0;0;0", "0 1 2", "read as a decimal point");
        row("quoted decimal commas", "\"-1,5\",4,0\n0,2,-8\n0,0,0");
        row("trailing comments", "-1.5 4 0 # top\n0 2 -8#mid\n0 0 0");
        row("NumPy, wrapped", "Q = np.array([[-1.5, 4.,\n  0.],\n [0., 2., -8.],\n [0., 0., 0.]], dtype=float32)");
        row("MATLAB", "Q = [-1.5 4 0; 0 2 -8\n0 0 0];");

        row("savetxt",
            "0.0e+00 0.0e+00 -1.5e+00\n0.0e+00 1.0e+00 4.0e+00\n1.0e+00 1.0e+00 2.0e+00\n1.0e+00 2.0e+00 -8.0e+00");
        row("savetxt with a heading", "# w i j\n-1.5 0 0\n4 0 1\n2 1 1\n-8 1 2");
        row("weight first", "weight,u,v\n-8,1,2\n-1.5,0,0\n4,0,1\n2,1,1");
        row("units", "weight,i,j\nyen,-,-\n-8,1,2\n-1.5,0,0\n4,0,1\n2,1,1", "0 1 2", "Line 2 is not part");
        row("J and j", "J,i,j\n-8,1,2\n-1.5,0,0\n4,0,1\n2,1,1");
        row("unknown value", "Gewicht;i;j\n-8;1;2\n-1,5;0;0\n4;0;1\n2;1;1");
        row("unknown indices", "id,bias,p,r\n5,-8,1,2\n6,-1.5,0,0\n7,4,0,1\n8,2,1,1", "0 1 2", "passed over: id.");
        row("row numbers", ",i,j,w\n0,0,0,-1.5\n1,0,1,4\n2,1,1,2\n3,1,2,-8");
        row("row numbers, printed", "  i j w\n0 0 0 -1.5\n1 0 1 4\n2 1 1 2\n3 1 2 -8");
        row("shuffled rows, printed", "  i j w\n3 0 0 -1.5\n1 0 1 4\n0 1 1 2\n2 1 2 -8");
        row("columns named like a weight", "p,q,r\n-1.5,4,0\n0,2,-8\n0,0,0", "'p' 'q' 'r'");
        row("row numbers alone", "0,0,0,-1.5\n1,0,1,4\n2,1,1,2\n3,1,2,-8\n4,2,2,0", "0 1 2", "number the rows");
        row("extra column", "i,why,j,w\n0,,0,-1.5\n0,rule 2,1,4\n1,,1,2\n1,,2,-8", "0 1 2", "passed over: why.");
        row("remarks", "0 0 -1.5 one\n0 1 4 two\n1 1 2\n1 2 -8 four\n2 2 0 five", "0 1 2", "words after each term");
        row("numbered terms", "0,1,2\n0,0,-1.5\n0,1,4.0\n1,1,2.0\n1,2,-8.0", "0 1 2", "Line 1 is not part");
        row("a term like a heading", "0,1,2\n0,0,-1.5\n0,1,2\n1,1,2\n1,2,-8", "0 1 2", "Line 1 was read as a term");
        row("string labels", "a a -1.5\na b 4\nb b 2\nc b -8", abc);
        row("labels like cells", "x1 x1 -1.5\nx1 x2 4\nx2 x2 2\nx3 x2 -8", "'x1' 'x2' 'x3'");
        row("list of tuples", "[(0, 0, -1.5), (0, 1, 4), (1, 1, 2), (1, 2, -8)]");
        row("title with a number", "Lab 3 model\nc a comment\n0 0 -1.5\n0 1 4\n1 1 2\n1 2 -8", "0 1 2",
            "Line 1 is not part");

        row("qbsolv below a title", "Mine\nc----\nC x\np qubo 0 3 2 2\n0 0 -1.5\n1 1 2\nc----\n0 1 4\n1 2 -8", "0 1 2",
            "Line 1 is not part");
        row("comment like a setting", "c scale: small\np qubo 0 3 2 2\n0 0 -1.5\n1 1 2\n0 1 4\n1 2 -8", "0 1 2",
            "line 1, \"scale: small\", was not applied");

        row("dict", "{(1, 2): -8, (0, 0): -1.5, (0, 1): 4, (1, 1): 2}");
        row("dict in code",
            "import dimod\nQ = {\n ('a', 'a'): -1.5, # own\n (\"a\", 'b'): 4,\n ('b', 'b'): 2, ('b', 'c'): -8,\n}", abc,
            "Line 1 is not part");
        row("defaultdict",
            "defaultdict(<class 'float'>, {(0, 0): np.float64(-1.5), (np.int64(0), 1): 4, (1, 1): 2, (1, 2): -8})");
        row("tuple labels",
            "{((0, 1), (0, 1)): -1.5, ((0, 1), ('a',)): 4, (('a',), ('a',)): 2, (('a',), 'it\\'s'): -8}",
            "[0,1] ['a'] 'it's'");
        row("repeated key", "{(0, 1): 9, (0, 0): -1.5, (0, 1): 4, (1, 1): 2, (1, 2): -8}", "0 1 2", "repeats a key");
        row("printed model",
            "BinaryQuadraticModel({0: -1.5, 1: 2.0, 2: 0.0}, {(1, 0): 4.0, (2, 1): -8.0}, 0.0, 'BINARY')");

        row("MatrixMarket", "%%MatrixMarket matrix coordinate real general\n%\n3 3 4\n1 1 -1.5\n1 2 4\n2 2 2\n3 2 -8",
            "1 2 3");
        row("MatrixMarket, symmetric",
            "%%MatrixMarket matrix coordinate real symmetric\n3 3 4\n1 1 -1.5\n2 1 2\n2 2 2\n3 2 -4", "1 2 3");
        row("MatrixMarket array", "%%MatrixMarket matrix array real general\n3 3\n-1.5\n1\n0\n3\n2\n-8\n0\n0\n0",
            "1 2 3");
        row("MatrixMarket array, symmetric",
            "%%MatrixMarket matrix array real symmetric\r\n3 3\r\n-1.5\r\n2\r\n0\r\n2\r\n-4\r\n0", "1 2 3");
    }

    void readsTheSameModel()
    {
        QFETCH(QString, text);
        QFETCH(QString, labels);
        QFETCH(QString, note);
        QCOMPARE(refusalOf(text), "");
        QCOMPARE(objectives(modelOf(text)), (QList<double>{0, -1.5, 2, 4.5, 0, -1.5, -6, -3.5}));
        QStringList found;
        for (const auto model = modelOf(text); const std::string& label : labelledOf(model).labels)
            found << QString::fromStdString(label);
        QCOMPARE(found.join(u' ').replace('"', "'"), labels);
        const QStringList notes = readText(text).notes;
        COMPARE_CONTAINS(notes.join(u' '), note);
        QVERIFY2(notes.size() == (note.isEmpty() ? 0 : 1), qPrintable(notes.join(u' ')));
    }

    void appliesWhatTheFileStates_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<ReadOptions>("options");
        QTest::addColumn<QList<double>>("values");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* text, const QList<double>& values, const char* note = "",
                            const ReadOptions& options = {}) {
            QTest::newRow(text) << QString(text) << options << values << QString(note);
        };
        const QList<double> bits{0, 0, 0, 3};
        const QList<double> raised{10, 10, 10, 13};
        const QList<double> spins{3, -3, -3, 3};
        row("# offset 10\n0 1 3", raised);
        row("# Lab 2, constant = 10 (added later)\n0 1 3", raised);
        row("//offset: 10\n0 1 3", raised);
        row("offset = 10\n0 1 3", raised);
        row("0 3\n0 0\n% Offset: 1e1", raised);
        row("({(0, 1): 3}, np.float64(10.0))", raised);
        row("Q = {(0, 1): 3}\noffset = 10", raised);
        row("# ObjectiveOffset 10\n2 1\n1 2 1.5", raised, "", {InputFormat::MqLib});
        row("# offset: 10\n2 1\n1 2 3", {10, 13, 13, 10}, "", {InputFormat::MaxCut});
        row("# index offset: 1\n0 1 3", bits, "was not applied");
        row("# coupling constant = 3\n0 1 3", bits, "was not applied");
        row("# scale: 2\n0 3\n0 0", bits, "was not applied");
        row("# to be maximised\n0 1 3", bits, "was not applied");
        row("# to be maximised!\n0 1 3", bits, "", {.maximize = true});
        row("# Ising ring\n0 1 3", bits, "was not applied");
        row("# Ising chain\n0 1 3", spins, "", {.vartype = Vartype::Spin});
        row("# Ising ring, vartype=SPIN\n0 1 3", spins);
        row("# vartype=SPIN offset=10\n0 1 3", {13, 7, 7, 13});
        row("# spin\n0 1 3", spins);
        row("# variable type: Vartype.SPIN\n0 3\n0 0", spins);
        row("p qubo 0 2 0 1\n0 1 3", spins, "", {.vartype = Vartype::Spin});
        row("c vartype=SPIN\np qubo 0 2 0 1\n0 1 3", bits, "over bits");
        row("h = {0: 1}\nJ = {(0, 1): 3}", {2, -2, -4, 4}, "taken as spins");
        row("BinaryQuadraticModel({}, {(0, 1): 3.0}, 0.0, 'SPIN')", spins);
        row("%%MatrixMarket matrix coordinate pattern symmetric\n2 2 2\n2 1\n2 2", {0, 0, 1, 3});
        row("%%MatrixMarket matrix array integer skew-symmetric\n2 2\n5", {0, 0, 0, 0}, "cancel");
    }

    void appliesWhatTheFileStates()
    {
        QFETCH(QString, text);
        QFETCH(ReadOptions, options);
        QFETCH(QList<double>, values);
        QFETCH(QString, note);
        QCOMPARE(refusalOf(text, options), "");
        QCOMPARE(objectives(modelOf(text, options)), values);
        const QString notes = readText(text, options).notes.join(u' ');
        QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
    }

    void saysWhenItAssumesBits()
    {
        QVERIFY(readText("0 1 3").assumesBits);
        QVERIFY(readText("({0: 1}, {(0, 1): 3}, 0.0)").assumesBits);
        QVERIFY(!readText("0 1 3", {.vartype = Vartype::Binary}).assumesBits);
        for (const char* text : {"# vartype=BINARY\n0 1 3", "0 3\n0 0", "p qubo 0 0 0 0", "{(0, 1): 3}"})
            QVERIFY2(!readText(text).assumesBits, text);
    }

    void takesTablesOfDigitsForWhatTheyAre()
    {
        const auto variables = [](const QString& text) {
            const Input input = readText(text);
            return input.content.index() == 1 ? std::get<1>(input.content)->statement.variables : -1;
        };
        QCOMPARE(variables("1 0 0 0\n0 2 0 0\n0 0 3 0\n0 0 0 4"), -1);
        QCOMPARE(variables("# vartype=BINARY\n1 0 0 0\n0 2 0 0\n0 0 3 0\n0 0 0 4"), 4);
        QCOMPARE(variables("5 0 0 0\n0 5 0 0\n0 0 5 0\n0 0 0 4"), 4);
        QCOMPARE(variables(",a,b,c,d\na,1,0,0,0\nb,0,2,0,0\nc,0,0,3,0\nd,0,0,0,4"), 4);
        QCOMPARE(variables("1 -1 -1 -1\n-1 2 -1 -1\n-1 -1 3 -1\n-1 -1 -1 4"), 4);
        QCOMPARE(variables("0,1,2,3,4\n" + QString("1,0,0,0,2\n").repeated(5)), 5);
        QCOMPARE(variables("0,-1,0,0\n1,0,2,0\n2,0,0,-0.5"), 3);
        QCOMPARE(variables("i,j,w\n0,1,2\n1,2,3\n2,3,4"), 4);
        QCOMPARE(variables("0 1 2\n1 2 -3\n0 2 1\n2 3 1"), 4);
        QCOMPARE(variables("0 1 2\n-1 2 -3\n0 2 1\n2 3 1"), 3);
        QCOMPARE(variables("p,q,r\n-1.5,4,0\n0,2,8\n0,0,0"), 3);
        QCOMPARE(variables("1 2\n3 4\nthe very end"), 2);
        QCOMPARE(variables("0.0 1.0 2.5\n1.0 2.0 3.5"), 3);
        QCOMPARE(variables((QString("1 ").repeated(81) + '\n').repeated(81)), 81);
    }

    void refusesWithPlaceAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) {
            QTest::newRow(text) << QString(text) << QString(message);
        };
        row("Mine\np qubo 0 6 6 0\n0 0 -1\n1 1 -1\n2 2 -1\n3 3 -2", "Line 2: The header promises 6 nodes");
        row(",a,b\na,-1,2\nz,0,1", "Line 3, column 1: No column is named \"z\"");
        row(",a,b\na,-1,2\na,0,1", "Line 3, column 1: Two rows are named \"a\"");
        row(",\uFFFD,b\n\uFFFD,-1,2\nb,0,1", "is damaged");
        row("i,j,w\n0,1,2\n0,,3", "Line 3: Field 2 is empty");
        row("i,j,w\n0,1,2\n0,2,3\n0,1,2,5", "Line 4: This row has 4 fields, but the heading has 3");
        row("0 0 1\nO 1 2\n1 1 3\n1 2 3", "Line 2, column 1: The index \"O\"");
        row("weight,i,j\n,0,1\n3,1,2\n4,0,2", "Line 2: Field 1 is empty");
        row("a,0.5,(2),(1)\nb,0.5,(2),(1)\nc,0.5,(2),(1)", "Line 1, column 7: \"(2)\" is not a finite number");
        row("[[1 0 0 ... 0 0]\n [0 1 0 ... 0 0]]", "printing left out");
        row("0 0 l\n0 1 2\n1 1 3\n1 2 3", "Line 1, column 5: \"l\"");
        row("0 0 1\ncouplers\n0 1 2", "Line 2, column 1: \"couplers\"");
        row("0 1 -2 7\n0 2 3 7\n1 2 3 7\n1 3 3 7\n2 3 1 7", "head three of its columns");
        row("0 1 2 7\n0 2 3 7\n1 2 3 7\n1 3 3 7\n2 3 1 7", "Line 1: This table has rows of 4 numbers");
        row("1 2 3 4 5\n0 2 3 7 1\n1 2 3 7 1", "Line 1: This table has rows of 5 numbers");
        row("-1,500\t2\n0\t1", "Line 1, column 1: \"-1,500\" has a comma");
        row("[[-1. 0. 0. ... 0. 0. 0.]\n [0. 1. 0. ... 0. 0. 0.]]", "printing left out");
        row("[[-1, 2],\n [0, 1", "Line 1: The bracket that opens here is never closed");
        row("# offset: 1,5\n0 1 3", "Line 1: \"1,5\" is not a valid offset");
        row("# offset: 1\n# offset: 2\n0 1 3", "Line 2: Line 1 gives another constant");
        row("# vartype=SPIN\n# vartype=BINARY\n0 1 3", "Line 2: The file says both");
        row("{(0, 1): 3,\n(1, 2): 4", "Line 2: The dict is cut short");
        row("{(0, 1): 2*A}", "\"2*A\" is neither");
        row("{(0, 1): 2, (0, 1, 2): 3}", "must be a pair");
        row("{(0, 1): 'a'}", "Expected a number");
        row("Q = {(0, 1): 2}\nQ[0, 1] += 1", "Line 2: This line changes the dict");
        row("A = {(0, 1): 2}\nB = {(0, 1): 3}", "Line 2: This is a second dict");
        row("%%MatrixMarket matrix coordinate complex general\n1 1 0", "real, integer or pattern");
        row("%%MatrixMarket matrix coordinate real general\n2 3 0", "Line 2: The matrix has 2 rows and 3 columns");
        row("%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 1", "promises 2 terms, but the file has 1");
        row("%%MatrixMarket matrix array real general\n1 1\n1\n2", "Line 4: The file goes on");
    }

    void refusesWithPlaceAndCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        COMPARE_CONTAINS(refusalOf(text), message);
    }

    void refusesAFlagAgainstTheFile()
    {
        COMPARE_CONTAINS(refusalOf("# vartype=SPIN\n0 1 3", {.vartype = Vartype::Binary}),
                         "are spins, but --vartype says binary");
        COMPARE_CONTAINS(refusalOf("2 1\n1 2 3", {.format = InputFormat::MaxCut, .vartype = Vartype::Spin}), "A cut");
        COMPARE_CONTAINS(refusalOf("1..4..1..3..4..3", {.vartype = Vartype::Spin}), "no spins");
    }

    void damageIsRefusedOrReadButNeverCrashes()
    {
        const QStringList texts{",a,b,c\nc,0,0,0\na,-1.5,4,0\nb,0,2,-8",
                                "a;b;n\n1,5;2;a\n0;1;b",
                                ",i,j,w\n0,0,0,-1.5\n1,a,b,4\n2,b,b,2",
                                "Q = {('a', (1, 2)): -1.5, # x\n(0, 1): np.float64(4)}",
                                "array([[1., 2.],\n[3., -4.]])",
                                "%%MatrixMarket matrix array real symmetric\n2 2\n1\n2\n3",
                                "0,1,2\n0,1.0,2.0\n1,2.0,3.0"};
        std::mt19937 random(5);
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            const QString text = damaged(texts[round % texts.size()], random);
            refused += !refusalOf(text).isEmpty();
            refused += !refusalOf(text, {static_cast<InputFormat>(round % formatNames().size())}).isEmpty();
        }
        QVERIFY(refused > 3000);
    }
};

const bool typedModelsIsEntered = enterSuite<TypedModelsTest>("typed_models");

#include "tst_typed_models.moc"
