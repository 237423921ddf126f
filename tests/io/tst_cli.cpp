#include "../io/reading.h"
#include "annealscope/kinds/sudoku/bits.h"
#include "annealscope/kinds/sudoku/text.h"
#include "cli.h"
#include "io/disk/output.h"
#include "io/experiment/experiment_file.h"
#include "io/experiment/saved_result.h"
#include "io/flags/command_line.h"
#include "io/kinds/examples.h"
#include "io/reports/csv.h"
#include "io/reports/report.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace annealscope;

namespace {

QString textLine(const Board& board)
{
    return QString::fromStdString(toLine(board)) + u'\n';
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheChaptersReport()
    {
        const Printed result = cli("solve " + inQuotes(fixtures::path("standard-9x9.sdk")));
        QCOMPARE(result.out,
                 "status: solved\nsampler: annealscope.book\nvariables: 729\nsampled_variables: 223\n"
                 "seed: 20260808\nreads: 500\nsweeps: 2000\nbest_energy: 0.0\nzero_energy_reads: 4\n"
                 "distinct_valid_solutions_found: 1\nmultiplicity_evidence: unknown\nshown: 1\nsolution 1:\n"
                     + QString::fromStdString(toRows(fixtures::standardSolution())));
        QCOMPARE(result.error, "");
        QCOMPARE(result.status, 0);
    }

    void printsJson()
    {
        const QJsonObject json = cli("solve example:multiple --json --limit 5 --limit 1").json();
        QCOMPARE(json["zero_energy_reads"], 498);
        QCOMPARE(json["multiplicity_evidence"], "at-least-two");
        QCOMPARE(json["solutions"].toArray().size(), 1);
        QCOMPARE(json["energies"].toArray().size(), 500);
        QVERIFY(std::abs(json["beta_range"][0].toDouble() - 0.173287) < 1e-6);
        QVERIFY(json["sampling_seconds"].toDouble() > 0);
    }

    void unknownIsAFinishedJob()
    {
        const Printed result = cli("solve - --reads 3 --sweeps 10", "99" + textLine(fixtures::standard()).sliced(2));
        QVERIFY(result.out.startsWith("status: unknown\n"));
        COMPARE_CONTAINS(result.error, "clashes");
        QCOMPARE(result.status, 0);
    }

    void saysHowItTookTheVariables()
    {
        const Printed bits = cli("model - --json", "0 1 3");
        COMPARE_CONTAINS(bits.error, "--vartype spin");
        QCOMPARE(bits.json()["offset"], 0);
        const Printed spins = cli("model - --json --vartype spin", "0 1 3");
        QCOMPARE(spins.error, "");
        QCOMPARE(spins.json()["offset"], 3);
        COMPARE_CONTAINS(modelCommand({"", modelOf("0 1 3")}, {"a.coo", {.vartype = Vartype::Spin}}, Shell::Posix),
                         "a.coo --vartype spin");
        COMPARE_CONTAINS(cli("solve example:4x4 --schedule -", "Run 3\n0.5\n2").error, "Line 1 is not part");
    }

    void tracesARead()
    {
        const QStringList rows = cli("trace example:standard --read 17").out.trimmed().split(u'\n');
        QCOMPARE(rows.size(), 2002);
        QCOMPARE(rows.front(), "sweep,beta,energy,accepted");
        QVERIFY2(rows.back().startsWith("2000,10.012") && rows.back().endsWith(",0,0"), qPrintable(rows.back()));
        const QJsonObject held = cli("trace example:4x4 --betas 1,2,3,4 --hold 1:9,3:schedule --json").json();
        QCOMPARE(held["beta"], (QJsonArray{1, 1, 9, 9, 4}));
    }

    void describesAndExportsTheModel()
    {
        const QTemporaryDir folder;
        const QString path = inQuotes(folder.filePath("数独 model.qubo"));
        QCOMPARE(cli("model example:standard --export " + path).out,
                 "variables: 729\ninteractions: 10206\noffset: 349\nsampled_variables: 223\n"
                 "sampled_interactions: 1330\nsampled_offset: 224\n");
        QCOMPARE(cli("model --json " + path).json()["variables"], 223);
        QCOMPARE(cli("model example:standard --full --weights given=0 --export " + path).status, 0);
        QCOMPARE(cli("model --json " + path).json()["offset"], 324);
    }

    void checksEveryPuzzle()
    {
        const QString list =
            textLine(fixtures::standard()) + textLine(fixtures::unsat()) + textLine(fixtures::multiple());
        QStringList verdicts;
        for (const QString& line : cli("check - --all --json", list).out.trimmed().split(u'\n'))
            verdicts << Printed{0, line, {}}.json()["verdict"].toString();
        QCOMPARE(verdicts, (QStringList{"unique", "unsat", "multiple"}));
        COMPARE_CONTAINS(cli("check - --index 2", list).out, "rule_without_candidate: column 8 digit 1");
        COMPARE_CONTAINS(cli("check -", list).error, "3 puzzles");
    }

    void showsPuzzles()
    {
        const QString list = "1..4..1..3..4..3\n" + textLine(Board({2, 3}));
        const QJsonArray puzzles = cli("show - --json", list).json()["puzzles"].toArray();
        QCOMPARE(puzzles.size(), 2);
        QCOMPARE(puzzles[0][u"cells"][3], 4);
        QCOMPARE(puzzles[1][u"box"], (QJsonArray{2, 3}));
        QCOMPARE(cli("show - --index 1", list).out, "1004\n0010\n0300\n4003\n");
        const QString shown = cli("show -", list).out;
        QCOMPARE(cli("show -", shown).out, shown);
    }

    void scansASetting()
    {
        const QStringList rows =
            cli("scan example:4x4 --scan beta --from 1 --to 2 --steps 3 --reads 20").out.split(u'\n');
        QVERIFY(rows[0].startsWith("beta,reads,") && rows[2].startsWith("1.5,20,2000,"));
        const QJsonValue budget =
            cli("scan example:4x4 --scan sweeps --values 10,100 --reads 10 --json").json()["points"];
        QCOMPARE(budget[1][u"reads"], 200);
        const QJsonValue penalty =
            cli("scan example:assignment --scan penalty --values 1,10 --reads 100 --json").json()["points"];
        QCOMPARE(penalty[0][u"successes"], 0);
        QVERIFY(penalty[1][u"successes"].toInt() > 0);
        QCOMPARE(penalty[1][u"penalty"], 10);
    }

    void speaksOfAQuboInItsOwnSense()
    {
        const QString triangle = "3 3\n1 2 1\n2 3 1\n1 3 5\n";
        const QJsonObject json = cli("solve - --format maxcut --target 6 --reads 10 --json", triangle).json();
        QCOMPARE(json["best_objective"], 6);
        QCOMPARE(json["best_energy"], -6);
        QCOMPARE(json["status"], "solved");
        for (const char* model : {"p qubo 0 0 0 0", "p qubo 0 3 0 0", "0 0 2"})
            QCOMPARE(cli("solve - --reads 2 --json", model).json()["best_objective"], 0);
    }

    void anInfeasibleReadIsNeverTheAnswer()
    {
        const QJsonObject some = cli("solve example:assignment --penalty 3 --sweeps 3 --json").json();
        QVERIFY(some["best_energy"].toDouble() < 25 && some["best_objective"].toDouble() >= 25);
        QCOMPARE(some["broken_constraints"], 0);
        QCOMPARE(some["best_state"].toString().count(u'1'), 5);
        QCOMPARE(some["energies"][some["best_read"].toInt() - 1], some["best_objective"]);
        const QJsonObject none = cli("solve example:assignment --penalty 1 --reads 20 --json").json();
        QCOMPARE(none["status"], "unknown");
        QCOMPARE(none["feasible_reads"], 0);
        for (const char16_t* key : {u"best_objective", u"best_read", u"best_state"})
            QVERIFY(none[key].isNull());
        QVERIFY(none["broken_constraints"].toInt() > 0);
    }

    void searchedScheduleRepeats()
    {
        const QJsonObject found = cli("solve example:standard --schedule auto --json").json();
        QCOMPARE(found["status"], "solved");
        QCOMPARE(found["sampler"], "annealscope.fast");
        QCOMPARE(cli("solve example:standard --json " + found["replay_flags"].toString()).json()["energies"],
                 found["energies"]);
    }

    void rerunsAnExperiment()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("提出 1.anneal");
        Experiment experiment{{"mine", fixtures::standard(), {.seed = 7, .reads = 9, .sweeps = 50}}};
        experiment.viewpoint.read = 3;
        experiment.result = savedResultOf(solve(experiment.setup.domain, experiment.setup.settings).tally, 9);
        saveFile(path, experimentToJson(experiment));
        QCOMPARE(cli("solve --json " + inQuotes(path)).json()["agrees_with_saved"], true);
        QCOMPARE(cli("trace --json " + inQuotes(path)).json()["read"], 4);
        QVERIFY(!cli("solve --json --reads 2 " + inQuotes(path)).json().contains(u"agrees_with_saved"));

        experiment.result->successes = 9;
        saveFile(path, experimentToJson(experiment));
        QCOMPARE(cli("solve --json " + inQuotes(path)).json()["agrees_with_saved"], false);
        COMPARE_CONTAINS(cli("solve " + inQuotes(path)).error, "disagrees");
        COMPARE_CONTAINS(cli("trace " + inQuotes(path)).error, "disagrees");
    }

    void copiedCommandsReproduceTheRun()
    {
        const Shell shell = QSysInfo::productType() == u"windows" ? Shell::Windows : Shell::Posix;
        const QTemporaryDir folder;
        const Provenance graph{folder.filePath("it's a グラフ.txt"), {InputFormat::MaxCut, false, 1}};
        saveFile(graph.path, "2\n2 1\n1 2 1\n4 3\n1 2 1.5\n2 3 1\n3 4 -2\n");
        const Settings few{.reads = 5, .sweeps = 12};
        const int mostBetas = shell == Shell::Windows ? 300 : 9000;
        Settings varied{3,
                        6,
                        12,
                        3,
                        Engine::Fast,
                        {ScheduleKind::Linear, {{0, 0}, {1.0 / 3, 0.7}, {1, 2}}},
                        Acceptance::Gibbs,
                        Order::Random,
                        fixtures::weighted({{1, 0.5, 2, 0, 3}}, false)};
        varied.start = toState(fixtures::standardSolution());
        const std::vector<std::pair<Setup, Provenance>> cases{
            {{"", fixtures::standard(), varied}, {}},
            {{"", example("16x16").domain, {.reads = 2, .sweeps = 12, .schedule = Schedule::held(0.1)}}, {}},
            {{"", example("4x4").domain, {.reads = 2, .schedule = Schedule::fromList({0.5, 0.25, 1e-7})}}, {}},
            {{"", example("4x4").domain, {.reads = 2, .schedule = Schedule::fromList(std::vector(mostBetas, 1.0 / 3))}},
             {}},
            {{"", example("assignment").domain, {.reads = 5, .sweeps = 12, .formulation = {.penalty = 2}}},
             {"example:assignment"}},
            {{"", std::get<1>(readFile(graph.path, graph.reading).content), few}, graph}};

        for (const auto& [setup, provenance] : cases) {
            const Run run = solve(setup.domain, setup.settings);
            const Printed solved = runInShell(solveCommand(setup, provenance, shell) + " --no-reference");
            QVERIFY2(solved.out == reportOf(run).text, qPrintable(solved.error));
            const std::array holds{Hold{1, 0.3}, Hold{2}};
            QBuffer trace;
            trace.open(QIODevice::WriteOnly);
            writeTraceCsv(trace, recordRead(run, 1, holds));
            QCOMPARE(runInShell(traceCommand(setup, provenance, 1, holds, shell)).out.toUtf8(), trace.data());
            QCOMPARE(runInShell(modelCommand(setup, provenance, shell) + " --json").json()["sampled_offset"],
                     run.problem->sampled().offset());
        }
        for (const auto& [setup, provenance] : {cases[0], cases[4]})
            COMPARE_CONTAINS(runInShell(scanCommand(setup, provenance,
                                                    {setup.domain->takesPenalty() ? parameterNamed("penalty")
                                                                                  : weightParameter("row"),
                                                     {1, 2.5}},
                                                    shell))
                                 .out,
                             "\n2.5,");
    }

    void windowsCommandsAreQuotedForItsShells()
    {
        const Setup setup{"", modelOf("0 1 3"), {.schedule = Schedule::fromList({0.5, 2})}};
        const auto command = [&](const char* path) { return solveCommand(setup, {path}, Shell::Windows); };
        COMPARE_CONTAINS(command("C:/lab/a.coo"), "solve C:/lab/a.coo --");
        COMPARE_CONTAINS(command("C:/it's 課題 & more.coo"), "solve \"C:/it's 課題 & more.coo\" --");
        COMPARE_CONTAINS(command("C:/it's $5.coo"), "solve 'C:/it''s $5.coo' --");
        COMPARE_CONTAINS(command("a.coo"), R"(--betas "0.5,2")");
    }

    void resultsIgnoreTheLocale()
    {
        const QString arguments = "trace - --beta-range 0.5,1234.5 --sweeps 5";
        const QString plain = cli(arguments, "0 1 -1.5").out;
        COMPARE_CONTAINS(plain, "\n5,1234.5,");
        for (const char* locale : {"de_DE.UTF-8", "ja_JP.UTF-8"})
            QCOMPARE(cli(arguments, "0 1 -1.5", locale).out, plain);
    }

    void explainsItself()
    {
        COMPARE_CONTAINS(cli("--help").out, "--sweeps-per-beta");
        QVERIFY(cli("--version").out.startsWith("annealscope-cli 2."));
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("input");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto badFile = [](const char* arguments, const char* input, const char* message) {
            QTest::newRow(message) << arguments << input << 1 << message;
        };
        badFile("solve absent.sdk", "", "absent.sdk: The file cannot be opened");
        badFile("solve -", "1234\n12?4\n1234\n1234", "Standard input: Line 2, column 3");
        badFile("solve -", "2 1\n1 2 1", "--format maxcut");
        badFile("check - --format maxcut", "31 1\n1 2 1", "at most 30 bits. This problem has 31");
        badFile("solve example:assignment --maximize", "", "its own sense");
        badFile("solve example:none", "", "no such example");
        badFile("solve example:4x4 --schedule absent.txt", "", "absent.txt");
        badFile("model example:4x4 --export absent/m.json", "", "cannot be written");

        const auto badUsage = [](const QString& arguments, const char* message) {
            QTest::newRow(qPrintable("usage " + arguments)) << arguments << "" << 2 << message;
        };
        badUsage("", "Expected a command and one file");
        badUsage("melt a.sdk", "\"melt\" is not a command");
        const auto badFlags = [&](const char* flags, const char* message) {
            badUsage(QString("solve example:4x4 ") + flags, message);
        };
        badFlags("--colour", "colour");
        badFlags("--reads 0", "--reads: \"0\" is not a whole number from 1 to 10000000");
        badFlags("--seed 2147483648", "--seed");
        badFlags("--sweeps 1.5", "--sweeps");
        badFlags("--sweeps 10 --sweeps-per-beta 3", "multiple");
        badFlags("--engine slow", "not one of book, fast");
        badFlags("--engine book --schedule auto", "together");
        badFlags("--beta-range 0,1", "geometric");
        badFlags("--beta-range 1,5,2", "HOT,COLD");
        badFlags("--beta-range 1,nan", "finite");
        badFlags("--betas 1,-1", "Each beta");
        badFlags("--betas 1,2 --sweeps 5", "makes 2 sweeps");
        badFlags("--betas 1 --curve 0:1,1:2", "together");
        badFlags("--curve 0:1,0.5:2", "ascend");
        badFlags("--weights 1,2", "Expected the form");
        badFlags("--weights block=-1", "Each weight");
        badFlags("--target 3", "does not apply to this problem (sudoku)");
        badFlags("--start 0101", "64 bits");
        badFlags("--index 2", "holds 1");
        badFlags("--read 2", "does not apply to solve");
        badUsage("trace example:4x4 --read 501", "from 1 to 500");
        badUsage("trace example:4x4 --hold 5:1,4:1", "ascend");
        badUsage("model example:4x4 --export m.txt", ".json, .qubo, .coo, .lp or .mod");
        badUsage("scan example:4x4 --scan beta --from 1", "--values");
        badUsage("scan example:4x4 --scan penalty --values 1", "block-weight");
    }

    void refuses()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, input);
        QFETCH(int, status);
        QFETCH(QString, message);
        const Printed result = cli(arguments, input);
        COMPARE_CONTAINS(result.error, message);
        QCOMPARE(result.status, status);
        QCOMPARE(result.out, "");
    }
};

const bool cliIsEntered = enterSuite<CliTest>("cli");

#include "tst_cli.moc"
