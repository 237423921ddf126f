#include "annealscope/qubo/builder.h"
#include "io/kinds/examples.h"
#include "io/qubo/model_export.h"
#include "io/text/numbers.h"
#include "reading.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QBuffer>

using namespace annealscope;
using enum InputFormat;

namespace {

constexpr std::array exportFormats{ExportFormat::DimodJson, ExportFormat::Qbsolv, ExportFormat::Coo};

QString exported(const Problem& problem, ExportFormat format, ModelScope scope = ModelScope::Sampled)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeModel(buffer, problem, scope, format);
    return QString::fromUtf8(buffer.data());
}

/// Spins get eighths, which convert with no rounding; bits get any double.
SharedDomain randomModel(std::mt19937& random)
{
    const std::array labels{"7", R"("x[1][2]")", "[0,1,2]", "\"変数 \\\"#1\\\"\\n\"", R"(["a",[1.5]])",
                            "4", R"("ｘ")",      "-3"};
    LabelledQubo labelled{.model = {}, .labels = {labels.begin(), labels.begin() + random() % 9}};
    labelled.sense = static_cast<Sense>(random() % 2);
    labelled.vartype = static_cast<Vartype>(random() % 2);
    const auto coefficient = [&] {
        if (labelled.vartype == Vartype::Spin)
            return (static_cast<int>(random() % 81) - 40) / 8.0;
        return std::normal_distribution()(random) * std::pow(10.0, static_cast<int>(random() % 61) - 30);
    };
    const int size = static_cast<int>(labelled.labels.size());
    QuboBuilder builder(size);
    builder.addOffset(coefficient());
    for (int term = 0; term < size * 2; ++term)
        builder.addQuadratic(static_cast<int>(random() % size), static_cast<int>(random() % size), coefficient());
    labelled.model = std::move(builder).build();
    return makeDomain<QuboDomain>(std::move(labelled));
}

QString dimod(const QString& from = "{", const QString& to = "{")
{
    return QString("{'type': 'BinaryQuadraticModel', 'version': {'bqm_schema': '3.0.0'}, 'use_bytes': false,\n"
                   "'num_variables': 2, 'variable_labels': ['a', [0, 1]], 'variable_type': 'BINARY', 'offset': 0.5,\n"
                   "'linear_biases': [1, -2], 'quadratic_biases': [4], 'quadratic_head': [1], 'quadratic_tail': [0]}")
        .replace(u'\'', u'"')
        .replace(from, to);
}

} // namespace

class QuboFilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachFormat_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<ReadOptions>("options");
        QTest::addColumn<QList<double>>("values");
        QTest::addColumn<bool>("maximized");
        const auto row = [](const char* name, const QString& text, const QList<double>& values,
                            const ReadOptions& options = {},
                            bool maximized = false) { QTest::newRow(name) << text << options << values << maximized; };
        const QString edges = "# a comment\n2 2\n1 1 3\n1 2 -5\n";

        row("qbsolv", "c note\np qubo 0 2 2 1\n0 0 1\n1 1 -2\n0 1 4\n", {0, 1, -2, 3});
        row("qbsolv, unlisted nodes", "p qubo unconstrained 2 0 1\n0 1 4e-1", {0, 0, 0, 0.4});
        row("qbsolv, maximised", "p qubo 0 1 1 0\n0 0 3", {0, 3}, {.maximize = true}, true);
        row("qbsolv, scaled", "c scale : 2\nc offset : 1.5\np qubo 0 1 1 0\n0 0 3", {3, 9});
        row("qbsolv, empty", "p qubo 0 0 0 0", {0});
        row("COO", "0 0 1\n1 1 -2\n0 1 1\n1 0 3\n", {0, 1, -2, 3});
        row("COO with gaps", "5 90 2.5\n", {0, 0, 0, 2.5});
        row("COO as CSV", "i,j,value\r\n0,0,1\r\n0,1,−2\r\n", {0, 1, 0, -1});
        row("COO of spins", "# vartype=SPIN\n# offset: 10\n0 0 1\n0 1 2\n", {11, 9, 7, 13});
        row("COO, empty", "# vartype=BINARY\n", {0});
        row("dimod", dimod(), {0.5, 1.5, -1.5, 3.5});
        row("dimod of spins", dimod("BINARY", "SPIN"), {5.5, -0.5, -6.5, 3.5});
        row("dimod's other classes", dimod("BinaryQuadraticModel", "Float32BQM"), {0.5, 1.5, -1.5, 3.5});
        row("dimod's schema 2", dimod("3.0.0", "2.0.0"), {0.5, 1.5, -1.5, 3.5});
        row("OpenJij, dense",
            dimod("3.0.0\"}", "3.0.0-dense\""
                              R"(}, "biases": [0, 7, 2, 0, 0, -3, 0, 0, 1])"),
            {0.5, 2.5, -2.5, 6.5});
        row("dimod, fenced", "```json\n" + dimod() + "\n```", {0.5, 1.5, -1.5, 3.5});
        row("dense", "1 3\n1 -2\n", {0, 1, -2, 3});
        row("dense from NumPy", "[[ 1.  3.]\n [ 1. -2.]]", {0, 1, -2, 3});
        row("dense on a line", "[[1, 3], [1, -2]]", {0, 1, -2, 3});
        row("dense from pandas", ",0,1\n0,1,3\n1,1,-2\n", {0, 1, -2, 3});
        row("dense with names", "Costs\n;a;b\na;1;3\nb;1;-2\n", {0, 1, -2, 3});
        row("dense, one variable", "-1.5", {0, -1.5});
        row("dense, full width", "１　３\n１　－２\n", {0, 1, -2, 3});
        row("Biq Mac", edges, {0, 3, 0, -7}, {BiqMac});
        row("MQLib", edges, {0, 3, 0, -7}, {MqLib}, true);
        row("MQLib, maximised again", edges, {0, 3, 0, -7}, {MqLib, true}, true);
        row("OR-Library", "2\n1 1\n1 1 9\n" + edges, {0, 3, 0, -7}, {MqLib, false, 1}, true);
        row("max-cut", "3 2\n1 2 3\n2 3 -2\n", {0, 3, 1, -2, -2, 1, 3, 0}, {MaxCut}, true);
    }

    void readsEachFormat()
    {
        QFETCH(QString, text);
        QFETCH(ReadOptions, options);
        QFETCH(QList<double>, values);
        QFETCH(bool, maximized);
        QCOMPARE(refusalOf(text, options), "");
        const auto model = modelOf(text, options);
        QCOMPARE(objectives(model), values);
        QCOMPARE(model->statement.sense == Sense::Maximize, maximized);
    }

    void keepsLabels()
    {
        using Labels = std::vector<std::string>;
        QCOMPARE(labelledOf(modelOf(dimod())).labels, (Labels{R"("a")", "[0,1]"}));
        QCOMPARE(labelledOf(modelOf("5 90 2.5")).labels, (Labels{"5", "90"}));
        QCOMPARE(Encoding(modelOf("2 1\n1 2 1", {MaxCut}), {}).labels(), (Labels{"1", "2"}));
        QCOMPARE(labelledOf(modelOf(",a,b\na,1,3\nb,1,-2\n")).labels, (Labels{R"("a")", R"("b")"}));
    }

    void asksRatherThanGuesses()
    {
        const auto choices = [](const QString& text) -> std::vector<InputFormat> {
            try {
                std::ignore = readText(text);
            } catch (const AmbiguousFormat& error) {
                return error.formats();
            }
            return {};
        };
        QCOMPARE(choices("3 2\n1 2 3\n2 3 -2\n"), (std::vector{BiqMac, MqLib, MaxCut}));
        QCOMPARE(choices("1\n3 1\n1 2 -3\n"), (std::vector{BiqMac, MqLib, MaxCut}));
        QCOMPARE(choices("0 0 1\n0 1 2\n1 1 -3\n"), (std::vector{Coo, Dense}));
        QCOMPARE(choices("1 0 0 9\n0 1 0 0\n0 0 1 0\n0 0 0 1\n"), std::vector{Dense});

        const QString digits = QString("1 0 0 0 0 0 0 0 2\n").repeated(9);
        QVERIFY(readText(digits).puzzles());
        QCOMPARE(labelledOf(modelOf(digits, {Dense})).model.size(), 9);
        QCOMPARE(labelledOf(modelOf(QString(digits).replace(100, 1, "-1"))).model.size(), 9);
        QCOMPARE(labelledOf(modelOf((QString("1 ").repeated(36) + '\n').repeated(36))).model.size(), 36);
    }

    void refusesWithPlaceAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<ReadOptions>("options");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& text, const char* message,
                            const ReadOptions& options = {}) { QTest::newRow(name) << text << options << message; };
        row("index past the end", "p qubo 0 2 0 1\n0 2 1",
            "Line 2, column 3: The index \"2\" is not a whole number from 0 to 1");
        row("index from 0", "2 1\n0 1 1", "Line 2, column 1: The index \"0\"", {BiqMac});
        row("fractional index", "0 0 1\n0.5 1 1", "Line 2, column 1: The index");
        row("missing field", "0 0 1\n0 1\n", "Line 2: Expected \"i j value\"");
        row("NaN", "p qubo 0 1 1 0\n0 0 nan", "Line 2, column 5: \"nan\" is not a finite number");
        row("NaN first", "0 0 nan\n0 1 1", "Line 1, column 5: \"nan\"");
        row("infinity", "-1 inf\n0 1", "Line 1, column 4: \"inf\"");
        row("overflow", "0 0 1e999", "not a finite number");
        row("huge coefficient", "0 0 1e300", "past the limit of 1e+100");
        row("decimal comma", "1,5;2.5\n0;-1", "Line 1, column 1: \"1,5\" has a comma", {Dense});
        row("spreadsheet error", "-1,2\n#N/A,1", "Line 2, column 1: \"#N/A\"", {Dense});
        row("empty cell", ",2,0,1\n0,-1,2,0\n0,0,-3,2\n0,0,0,1", "Line 2: This row has 4 numbers, but the first has 3");
        row("wrong counts", "c\np qubo 0 2 2 1\n0 0 1\n0 1 1",
            "Line 2: The header promises 2 nodes and 1 couplers, but the file has 1 and 1");
        row("too few terms", "3 2\n1 2 1", "Line 1: The header promises 2 terms, but the file has 1", {MaxCut});
        row("too many terms", "3 1\n1 2 1\n2 3 1", "Line 3: The file goes on", {MaxCut});
        row("too few models", "2\n3 1\n1 2 1", "promises 2 models, but has 1", {MqLib});
        row("no such model", "3 1\n1 2 1", "no number 2", {MqLib, false, 1});
        row("absurd variables", "p qubo 0 99999999999 0 0", "99999999999 variables, and the limit is 1000000");
        row("absurd terms", "5 4000000000\n1 2 1", "Line 1, column 3: The model has 4000000000 terms", {BiqMac});
        row("negative size", "-5 1\n1 2 1", "is not a count", {BiqMac});
        row("topology", "p qubo chimera 1 0 0", "topology");
        row("no header", "0 0 1", "Expected the header", {Qbsolv});
        row("ragged matrix", "-1 2 3 4\n1 2 3\n", "Line 2: This row has 3 numbers");
        row("short matrix", "-1 2 3 4\n1 2 3 4\n", "ends after row 2");
        row("vartype", "# vartype=INTEGER\n0 0 1", "Line 1: \"INTEGER\" is not a valid vartype");
        row("label of nothing", "# label 3 : \"a\"\n0 0 1", "Line 1: The model has no variable 3");
        row("broken JSON", dimod("0.5", "NaN"), "Line 2, column");
        row("other JSON", R"({"name": "x"})", "neither an experiment nor");
        row("old schema", dimod("3.0.0", "1.0.0"), "version.bqm_schema");
        row("bytes", dimod("false", "true"), "use_bytes=False");
        row("missing key", dimod("offset", "other"), "\"offset\" is missing");
        row("head out of range", dimod("[1]", "[2]"), "In \"quadratic_head[0]\": Expected a whole number from 0 to 1");
        row("self pair", dimod("[1]", "[0]"), "paired with itself");
        row("uneven lists", dimod("[1, -2]", "[1]"), "Expected 2 entries, but found 1");
        row("wrong variable count", dimod(": 2,", ": 3,"), "Expected 3 entries");
        row("damaged label", dimod("\"a\"", "\"\uFFFD\""), "is damaged, as the text is not in UTF-8");
        row("dimod against the flag", dimod(), "are bits, but --vartype says spin", {.vartype = Vartype::Spin});
        row("twin labels", dimod("[0, 1]", "\"a\""), "Two variables have the label \"a\"");
    }

    void refusesWithPlaceAndCause()
    {
        QFETCH(QString, text);
        QFETCH(ReadOptions, options);
        QFETCH(QString, message);
        COMPARE_CONTAINS(refusalOf(text, options), message);
    }

    void exportsLoseNothing()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 300; ++round) {
            const auto model = randomModel(random);
            for (const ExportFormat format : exportFormats) {
                const QString text = exported(Problem(model), format);
                const auto back = modelOf(text);
                QVERIFY2(objectives(back) == objectives(model), qPrintable(text));
                if (format != ExportFormat::Qbsolv)
                    QCOMPARE(labelledOf(back).model.pairCount(), labelledOf(model).model.pairCount());
                QCOMPARE(readText(text).notes, QStringList());
                QCOMPARE(labelledOf(back).labels, labelledOf(model).labels);
                QCOMPARE(labelledOf(back).sense, labelledOf(model).sense);
                QCOMPARE(labelledOf(back).vartype, labelledOf(model).vartype);
            }
        }
    }

    void spinsComeBackAsWritten()
    {
        const QString text =
            "# vartype=SPIN\n# offset : 0\n0 0 0.6\n1 1 0\n2 2 1.575\n0 1 0.55\n0 2 -0.85\n1 2 1.14195\n";
        QCOMPARE(exported(Problem(modelOf(text)), ExportFormat::Coo), text);
    }

    void writesNoExponents()
    {
        QCOMPARE(exported(Problem(modelOf("0 0 1e-7\n0 1 -2e20")), ExportFormat::Coo),
                 "# vartype=BINARY\n# offset : 0\n0 0 0.0000001\n1 1 0\n0 1 -200000000000000000000\n");
    }

    void writesNoZeroCouplers()
    {
        QCOMPARE(exported(Problem(modelOf("0 1 2\n1 0 -2\n1 2 5\n2 2 0", {Coo})), ExportFormat::Qbsolv),
                 "c offset : 0\np qubo 0 3 3 1\n0 0 0\n1 1 0\n2 2 0\n1 2 5\n");
    }

    void whatLoadsExportsWhatLoads()
    {
        for (const char* text : {"0 1 1e100\n0 1 1e100", "#vartype=SPIN\n0 1 3e99", "#scale: 2\n#offset: 1e100\n0 0 1"})
            COMPARE_CONTAINS(refusalOf(text), "add up to a coefficient past the limit");
        for (const char* text : {"0 1 1e100\n1 2 -1e100", "#vartype=SPIN\n0 1 2e99"}) {
            for (const ExportFormat format : exportFormats)
                QCOMPARE(labelledOf(modelOf(exported(Problem(modelOf(text)), format))).model,
                         labelledOf(modelOf(text)).model);
        }
    }

    void exportStops()
    {
        const Problem problem(fixtures::standard());
        for (const ExportFormat format : exportFormats) {
            std::stop_source source;
            source.request_stop();
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            COMPARE_CONTAINS(
                errorOf([&] { writeModel(buffer, problem, ModelScope::Full, format, source.get_token()); }), "stopped");
        }
    }

    void exportedSudokuAnnealsAlike()
    {
        const Problem sudoku(fixtures::standard());
        const Settings settings{.reads = 20, .sweeps = 100};
        const Run original = solve(sudoku.source(), settings);
        for (const ExportFormat format : exportFormats) {
            const auto fixed = modelOf(exported(sudoku, format));
            QCOMPARE(labelledOf(fixed).labels.front(), std::string("[0,1,3]"));
            QVERIFY(std::ranges::equal(solve(fixed, settings).tally.reads(), original.tally.reads(), {}, &Read::energy,
                                       &Read::energy));
            const auto full = modelOf(exported(sudoku, format, ModelScope::Full));
            QCOMPARE(labelledOf(full).model.pairCount(), 10206U);
            QCOMPARE(labelledOf(full).model.offset(), 349);
            QCOMPARE(labelledOf(full).labels.back(), std::string("[8,8,9]"));
        }
    }

    void damageIsRefusedOrReadButNeverCrashes()
    {
        std::mt19937 random(4);
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            refused +=
                !refusalOf(damaged(exported(Problem(randomModel(random)), exportFormats[round % 3]), random)).isEmpty();
            refused += !refusalOf(damaged("2\n3 2\n1 2 3\n2 3 -2\n2 1\n1 1 4\n", random),
                                  {static_cast<InputFormat>(round % formatNames().size())})
                            .isEmpty();
        }
        QVERIFY(refused > 3000);
    }

    void assignmentNeedsEnoughPenalty()
    {
        Setup setup = example("assignment");
        QCOMPARE(setup.domain->label(7), R"("x[1][2]")");
        QCOMPARE(setup.domain->statement.constraints[5].members, (std::vector{0, 5, 10, 15, 20}));
        QCOMPARE(setup.settings.target, 7 + 2 + 4 + 7 + 5);
        setup.settings.reads = 100;
        const Run enough = solve(setup.domain, setup.settings);
        QCOMPARE(enough.tally.bestEnergy(), *setup.settings.target);
        QVERIFY(enough.problem->domain().broken(enough.tally.bestState()).empty());

        setup.settings.formulation.penalty = 3;
        const Run tooLow = solve(setup.domain, setup.settings);
        QVERIFY(tooLow.tally.bestEnergy() < *setup.settings.target);
        QVERIFY(!tooLow.problem->domain().broken(tooLow.tally.bestState()).empty());
    }

    void numbersIgnoreTheLocale()
    {
        for (const char* name : {"de_DE", "ja_JP", "C"}) {
            QLocale::setDefault(QLocale(name));
            QCOMPARE(exactText(1234567.5), "1234567.5");
            QCOMPARE(exactText(1e6), "1000000");
            QCOMPARE(exactText(-2.5e-7), "-2.5e-07");
            QCOMPARE(parseNumber(u"1.500"), 1.5);
            QCOMPARE(parseNumber(u"－１．５"), -1.5);
            QCOMPARE(parseNumber(u"1,500"), std::nullopt);
        }
    }
};

const bool quboFilesIsEntered = enterSuite<QuboFilesTest>("qubo_files");

#include "tst_qubo_files.moc"
