#include "cli.h"
#include "io/disk/output.h"
#include "io/experiment/experiment_file.h"
#include "io/experiment/page_runs.h"
#include "io/experiment/saved_result.h"
#include "io/flags/command_line.h"
#include "io/kinds/examples.h"
#include "io/reports/report.h"
#include "reading.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace annealscope;

namespace {

const std::array<MethodChoice, 5> everyMethod{MethodChoice{"anneal"}, fixtures::tempering(3, 0.1, 2),
                                              fixtures::sqa(2, 3, 1.5, 0.25), fixtures::tabu(2),
                                              MethodChoice{"constrained", {{"moves", 3}}}};

Setup briefly(Setup setup, const MethodChoice& method = {})
{
    setup.settings.reads = 4;
    setup.settings.sweeps = 10;
    setup.settings.method = method;
    return setup;
}

/// A tour of four cities in a row, 10 apart, as a user would build it: a bit for each city and stop.
QString plainTour(double weight)
{
    QString terms = "# vartype=BINARY\n# offset: " + QString::number(8 * weight) + u'\n';
    for (int first = 0; first < 16; ++first) {
        terms += QStringLiteral("%1 %1 %2\n").arg(first).arg(-2 * weight);
        for (int second = 0; second < first; ++second) {
            const int distance = 10 * (first / 4 - second / 4);
            const bool clash = first / 4 == second / 4 || first % 4 == second % 4;
            if (clash || (first + second) % 2 == 1)
                terms += QStringLiteral("%1 %2 %3\n").arg(first).arg(second).arg(clash ? 2 * weight : distance);
        }
    }
    return terms;
}

} // namespace

class ProblemCommandsTest : public QObject {
    Q_OBJECT

    static QJsonArray warningsOf(const QString& arguments)
    {
        return cli("solve --json " + arguments).json()[u"warnings"].toArray();
    }

private slots:
    void anOwnProblemGetsTheConstrainedMethodUnlessAFlagIsOfTheQubo()
    {
        const QString lp = "Maximize\n 3 a + 2 b + 2 c\nSubject To\n room: 3 a + 2 b + 2 c <= 4\nBinary\n a b c\nEnd\n";
        const QJsonObject usual = cli("solve - --json", lp).json();
        QCOMPARE(usual["method"], "constrained");
        QCOMPARE(usual["variables"], 3);
        QCOMPARE(usual["best_objective"], 4);
        QVERIFY(!usual.contains(u"shortfall"));
        QCOMPARE(cli("solve - --json --reads 3 --sweeps 9 --seed 1", lp).json()["method"], "constrained");
        QCOMPARE(cli("solve example:knapsack --json", lp).json()["method"], "anneal");
        for (const char* flag : {"--penalty 5", "--weights room=5", "--inequality slack", "--engine book",
                                 "--beta-range 1,5", "--schedule linear", "--no-fix", "--method anneal"}) {
            const QJsonObject json = cli(QStringLiteral("solve - --json ") + flag, lp).json();
            QVERIFY2(json["method"] == "anneal" && json["reads"] == 500 && json["reference_objective"] == 4, flag);
        }
        QCOMPARE(cli("solve - --json --penalty 0.01 --beta-range 1,50", lp).json()["shortfall"], "penalty");
        QVERIFY(!cli("solve - --json --penalty 5 --no-reference", lp).json().contains(u"reference_objective"));
        QCOMPARE(cli("solve - --method constrained --penalty 5", lp).status, 2);
        QCOMPARE(cli("scan - --scan penalty --steps 2 --reads 4", lp).status, 0);
    }

    void clausesAreSolvedAndRefuted()
    {
        const QJsonObject solved = cli("solve - --json", "p cnf 3 3\n1 0\n-1 -2 0\n2 3 0\n").json();
        QCOMPARE(solved["answer"], QJsonArray({1, -2, 3}));
        QVERIFY(solved["best_objective"].isNull());
        const QJsonObject refuted = cli("check - --json", "p cnf 3 4\n1 0\n2 3 0\n-1 2 0\n-1 -2 0\n").json();
        QCOMPARE(refuted["feasible"], false);
        QCOMPARE(refuted["conflict"], QJsonArray({"clause 1", "clause 3", "clause 4"}));
    }

    void theFlagsThatASearchPrintsRepeatItsRun()
    {
        for (const QString file : {"example:assignment --target 29", "example:knapsack --target 28", "example:4x4"}) {
            const QJsonObject found = cli("solve --json --schedule auto " + file).json();
            const QJsonObject again =
                cli("solve --json " + file.section(u' ', 0, 0) + u' ' + found[u"replay_flags"].toString()).json();
            QVERIFY(!found[u"energies"].toArray().isEmpty());
            QCOMPARE(again[u"energies"], found[u"energies"]);
            QCOMPARE(again[u"sampler"], found[u"sampler"]);
        }
    }

    void adviceNamesOneCause()
    {
        QCOMPARE(warningsOf("example:tour --penalty 3"), (QJsonArray{"infeasible", "weak_penalty"}));
        QCOMPARE(warningsOf("example:tour --penalty 100000 --reads 128"), QJsonArray{"frozen_early"});
        QCOMPARE(warningsOf("example:maxcut --beta-range 0.001,0.002 --reads 8"), QJsonArray{"ends_hot"});
        for (const char* example : {"tour", "knapsack", "shifts", "lp", "partition", "maxcut", "assignment"})
            QCOMPARE(warningsOf(QStringLiteral("example:") + example), QJsonArray());
    }

    void aLimitCountsThePairsOfColours()
    {
        const Printed refused = cli("model - --colours 100", "p edge 2000 1\ne 1 2\n");
        QCOMPARE(refused.status, 1);
        COMPARE_CONTAINS(refused.error, "there are 9900100");
    }

    void aRowOfPairsHasNoSlackBits()
    {
        const QString text = "Maximize\n a + b + c\nSubject To\n p: a + b <= 1\n q: b + c <= 1\nBinary\n a b c\nEnd\n";
        QCOMPARE(cli("model - --json", text).json()[u"variables"], 3);
        QCOMPARE(cli("model - --json --inequality slack", text).json()[u"variables"], 5);
        for (const char* flags : {"", "--inequality slack"})
            QCOMPARE(cli(QStringLiteral("solve - --json --start 101 --betas 1000 --penalty 5 ") + flags, text)
                         .json()[u"reads_at_best"],
                     500);
    }

    void examplesReachWhatTheExactCheckProves()
    {
        for (const QString id : {"maxcut", "knapsack", "partition", "lp"}) {
            const Printed solved = cli("solve --json example:" + id);
            QVERIFY(solved.json()["best_objective"].isDouble());
            QCOMPARE(solved.json()["best_objective"], cli("check --json example:" + id).json()["optimal_objective"]);
            QCOMPARE(solved.json()["status"], "unknown");
            QCOMPARE(solved.error, "");
        }
        for (const QString id : {"queens", "colouring", "tiny"})
            QCOMPARE(cli("solve --json --reads 32 example:" + id).json()["status"], "solved");
        const QJsonObject tiny = cli("check example:tiny --json").json();
        QCOMPARE(tiny["verdict"], "unique");
        QVERIFY(tiny["local_minima"].toInt() > 1);
    }

    void namesWhatIsBrokenAndHowTheWeightCameAbout()
    {
        const Printed weak = cli("solve example:knapsack --penalty 0.001 --reads 8 --beta-range 0.1,50 --json");
        QCOMPARE(weak.json()["broken"].toArray(), (QJsonArray{QJsonObject{{"name", "capacity"}, {"reads", 8}}}));
        QVERIFY(weak.json()["answer"].isNull() && !weak.json().contains(u"penalty_reason"));
        COMPARE_CONTAINS(weak.error, "No read is feasible");
        COMPARE_CONTAINS(
            cli("solve example:knapsack --reads 8").out,
            "penalty: 3\npenalty_reason: in a short trial, breaking a constraint paid below 2\ninequality: slack\n");
        COMPARE_CONTAINS(cli("solve example:knapsack --reads 8 --beta-range 0.001,0.01").error, "too hot");
    }

    void wrongSlackBitsLeaveAnAnswerFeasible()
    {
        Setup setup = example("knapsack");
        setup.settings.samples =
            std::make_shared<const std::vector<State>>(1, State{1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
        const QJsonObject json = reportOf(solve(setup.domain, setup.settings)).json;
        QCOMPARE(json["answer"], (QJsonArray{1, 2}));
        QCOMPARE(json["best_objective"], 15);
        QCOMPARE(json["best_energy"], -15 + 3 * 6 * 6);
    }

    void aPlainTourThatSkipsCitiesIsNamedButCounts()
    {
        const QString flags = "solve - --json --reads 16 --sweeps 200 --target 60";
        const QJsonObject weak = cli(flags, plainTour(6)).json();
        QVERIFY(weak["best_energy"].toDouble() < 60);
        QCOMPARE(weak["inferred_groups"], 8);
        QVERIFY(weak["broken_constraints"].toInt() > 0);
        const QJsonObject unguessed = cli(flags + " --no-infer", plainTour(6)).json();
        for (const char* key : {"status", "best_objective", "best_read", "reads_at_best", "target_reads"})
            QCOMPARE(weak[key], unguessed[key]);
        // Equal distances are as common as penalties, and a file may have lost its constant.
        for (const double weight : {20, 31, 50, 200}) {
            for (const QString& text : {plainTour(weight), plainTour(weight).replace("# offset", "# was")})
                QCOMPARE(Problem(modelOf(text)).penalties().size(), 8U);
        }
    }

    void theExactCheckTellsAWeakPenaltyFromNoAnswer()
    {
        const Printed weak = cli("check example:knapsack --penalty 0.001 --json");
        QCOMPARE(weak.json()["optimal_objective"], 28);
        COMPARE_CONTAINS(weak.error, "too weak");
        const QString impossible = "Minimize\n x\nSubject To\n a: x + y = 2\n b: x - y = 1\nBinary\n x y\nEnd";
        QCOMPARE(cli("check - --json", impossible).json()["feasible"], false);
        QCOMPARE(cli("check - --json --soft b=3", impossible).json()["optimal_objective"], 1 + 3);
    }

    void showsHowEachRowBecomesAPenalty()
    {
        const QString text =
            "Maximize\n x + n\nSubject To\n cap: 2 x + n <= 3\nBounds\n n <= 2\nBinary\n x\nGeneral\n n\nEnd";
        COMPARE_CONTAINS(
            cli("model - --penalties --weights cap=5", text).out,
            "cap: 2 x + n[1] + n[2] ≤ 3\n  n = n[1] + n[2]\n  slack: 5 × (2 x + n[1] + n[2] + s1 + 2 s2 − 3)²\n");
        QCOMPARE(cli("model - --json --inequality unbalanced", text).json()["sampled_variables"], 3);
        COMPARE_CONTAINS(cli("model example:tour --inequality slack").error, "no inequality");
    }

    void writesEveryRead()
    {
        const QTemporaryDir folder;
        for (const QString flags :
             {"--reads 70 --sweeps 5 --penalty 12", "--reads 5 --sweeps 5 --method sqa --penalty 12",
              "--schedule auto --time-limit 0.05 --inequality slack --penalty 12"}) {
            const QJsonArray energies =
                cli("solve example:knapsack --json " + flags + " --samples " + inQuotes(folder.filePath("s.json")))
                    .json()["energies"]
                    .toArray();
            const QJsonDocument samples = QJsonDocument::fromJson(contentsOf(folder.filePath("s.json")));
            const QJsonArray rows = samples[u"sample_data"][u"data"].toArray();
            QVERIFY(!rows.isEmpty() && rows.size() == energies.size());
            QCOMPARE(samples[u"vectors"][u"energy"][u"data"], energies);
            const Problem problem(example("knapsack").domain, {.penalty = 12});
            for (qsizetype read = 0; read < rows.size(); ++read) {
                State state;
                for (const auto& bit : rows[read].toArray())
                    state.push_back(bit.toInt());
                QCOMPARE(problem.energy(state), energies[read].toDouble());
            }
        }
        const auto table = [&](const char* file, const QString& input) {
            cli(QString("solve %1 --reads 1 --samples ").arg(file) + inQuotes(folder.filePath("s.csv")), input);
            return QString::fromUtf8(contentsOf(folder.filePath("s.csv")).mid(3));
        };
        QCOMPARE(table("- --vartype spin", "0 0 1\n7 7 -1"), "read,energy,objective,feasible,0,7\n1,-2,-2,1,-1,1\n");
        QCOMPARE(table("-", "Maximize\n 2 @x\nBinary\n @x\nEnd"),
                 "read,energy,objective,feasible,\"'@x\",answer\n1,-2,2,1,1,\"'@x=1\"\n");
    }

    void eachMethodReportsItsSettingsAndChannels()
    {
        const QString start = " example:tiny --json --sweeps 5 --reads 3 --method ";
        const QJsonObject ladder = cli("solve" + start + "tempering --replicas 3 --beta-range 1,4").json();
        QCOMPARE(ladder["betas"], (QJsonArray{1, 2, 4}));
        QCOMPARE(ladder["swap_rates"].toArray().size(), 2);
        QCOMPARE(ladder["proposals"], 3 * 5 * 3 * 12);
        QVERIFY(cli("solve" + start + "sqa").json()["beta"].toDouble() > 0);
        QVERIFY(cli("solve" + start + "tabu").json()["tenure"].toInt() > 0);
        QCOMPARE(cli("trace" + start + "sqa --gamma-range 4,0").json()["gamma"].toArray(),
                 (QJsonArray{4, 4, 3, 2, 1, 0}));
        QCOMPARE(cli("trace" + start + "tabu").json()["best"].toArray().size(), 6);
    }

    void everyFamilyIsScannedAndItsSavedScanAgrees()
    {
        const QTemporaryDir folder;
        const QTemporaryDir handedIn;
        saveFile(folder.filePath("plan.lp"),
                 "Maximize\n 3 x + 4 y\nSubject To\n wood: 2 x + 3 y <= 9\n hours: 3 x + y <= 7\nGeneral\n x y\nEnd");
        const SharedDomain plan = std::get<SharedDomain>(readFile(folder.filePath("plan.lp")).content);
        int files = 0;
        for (const auto& [source, setup] :
             {std::pair(QStringLiteral("example:tour"), briefly(example("tour"))),
              {inQuotes(folder.filePath("plan.lp")), briefly({"plan", plan, defaultSettings(*plan)})}}) {
            QCOMPARE_GE(setup.domain->statement.families.size(), 2U);
            for (const std::string& family : setup.domain->statement.families) {
                const QString name = QString::fromStdString(family + "-weight");
                const Printed printed =
                    cli("scan " + source + " --reads 4 --sweeps 10 --values 0.5,9 --json --scan " + name);
                const QJsonArray points = printed.json()["points"].toArray();
                QVERIFY2(points.size() == 2, qPrintable(printed.error));

                Experiment saved{setup};
                saved.pages.scan = {name.toStdString(), std::pair(0.5, 9.0), 2};
                for (const QJsonValue point : points) {
                    const double weight = saved.pages.scanPoints.empty() ? 0.5 : 9;
                    Settings stated = setup.settings;
                    stated.formulation.weights[family] = weight;
                    QCOMPARE(point[QString(name).replace(u'-', u'_')], weight);
                    QCOMPARE(point[u"mean_energy"], scoreOf(solve(setup.domain, stated)).meanEnergy);
                    saved.pages.scanPoints.push_back({point[u"successes"].toInt(), point[u"mean_energy"].toDouble()});
                }
                QVERIFY(saved.pages.scanPoints[0].meanEnergy != saved.pages.scanPoints[1].meanEnergy);
                const QByteArray json = experimentToJson(saved);
                QVERIFY(experimentFromJson(json) == saved);
                saveFile(handedIn.filePath(QString::number(++files) + ".anneal"), json);
            }
        }
        QCOMPARE(cli("mark " + inQuotes(handedIn.path())).out.count(",agrees,"), files);
    }

    void everyMethodIsAColumnOfARaceThatCanBeSaved()
    {
        Experiment saved{example("tour")};
        saved.columns = columnsOf(saved);
        QCOMPARE(saved.columns.size(), allMethods().size());
        for (std::size_t place = 0; place < saved.columns.size(); ++place)
            QCOMPARE(&methodOf(saved.columns[place].settings), allMethods()[place]);
        QVERIFY(experimentFromJson(experimentToJson(saved)) == saved);
    }

    void scansEverySettingOfEveryMethod()
    {
        for (const Parameter& own : parameters()) {
            if (!own.isOwn())
                continue;
            const QString name = QString::fromStdString(own.name);
            const Printed printed = cli("scan example:tiny --engine fast --reads 2 --sweeps 5 --steps 3 --method  "
                                        + QString::fromUtf8(own.method) + " --scan " + name);
            QVERIFY2(printed.out.startsWith(QString(name).replace(u'-', u'_') + ",reads,")
                         && printed.out.count(u'\n') == 4,
                     qPrintable(name + printed.error));
        }
        const QJsonValue points =
            cli("scan example:tour --scan penalty --from 2 --to 200 --steps 3 --ratios --reads 8 --sweeps 100 --json")
                .json()["points"];
        QCOMPARE(points[1][u"penalty"], 20);
        QVERIFY(points[0][u"feasible_reads"] == 0 && points[2][u"feasible_reads"].toInt() > 0
                && points[2][u"best_objective"].isDouble());
    }

    /// For E = x the levels of H(s) are sqrt(s^2 + 4 (1 - s)^2) apart, which is least at s = 0.8.
    void evolvesOneBitAsTheTextbookSays()
    {
        const QJsonObject slow = cli("quantum - --json --time 200", "0 0 1").json();
        QVERIFY(std::abs(slow["minimum_gap"].toDouble() - std::sqrt(0.8)) < 1e-5);
        QVERIFY(std::abs(slow["minimum_gap_at"].toDouble() - 0.8) < 0.01);
        QVERIFY(slow["ground_probability"].toDouble() > 0.999);
        QCOMPARE(cli("quantum - --json --time 0", "0 0 1").json()["ground_probability"].toDouble(), 0.5);
    }

    void aTunedSearchRepeatsAndSaysWhereItsWeightCameFrom()
    {
        const QJsonObject found =
            cli("solve example:tour --method anneal --schedule auto --time-limit 0.2 --json").json();
        COMPARE_CONTAINS(found["penalty_reason"].toString(),
                         found["replay_flags"].toString().contains(u"--penalty auto") ? "short trial" : "tuned");
        QCOMPARE(cli("solve example:tour --json " + found["replay_flags"].toString()).json()["energies"],
                 found["energies"]);
    }

    void everyKindAndMethodIsSavedAndMarked()
    {
        const QTemporaryDir folder;
        int files = 0;
        for (const char* id :
             {"tiny", "queens", "assignment", "shifts", "colouring", "maxcut", "tour", "knapsack", "partition", "lp"}) {
            for (const MethodChoice& method : everyMethod) {
                Experiment saved{briefly(example(id), method)};
                saved.result = savedResultOf(solve(saved.setup.domain, saved.setup.settings).tally, 4);
                const QByteArray json = experimentToJson(saved);
                const Experiment opened = experimentFromJson(json);
                QCOMPARE(opened.setup.settings, saved.setup.settings);
                QCOMPARE(experimentToJson(opened), json);
                saveFile(folder.filePath(QString::number(++files) + ".anneal"), json);
            }
        }
        QCOMPARE(cli("mark " + inQuotes(folder.path())).out.count(",agrees,4,"), files);
    }

    void anEarlierComparisonBesideAQuboKeepsItsPuzzles()
    {
        Experiment saved{briefly(example("assignment"))};
        saved.pages.columns = {SavedResult{4, 0, 2, "a"}};
        const QByteArray json = experimentToJson(saved);
        QVERIFY(columnsOf(experimentFromJson(json)).front().settings.target);
        const std::vector<Setup> earlier =
            columnsOf(experimentFromJson(QByteArray(json).replace("\"version\": 4", "\"version\": 1")));
        QVERIFY(earlier.size() == 3 && earlier.front().domain == example("standard").domain);
    }

    void damagedProblemsInAnExperimentAreRefused()
    {
        const auto refusal = [](const char* id, const char* from, const char* to) {
            return refusalOf(
                QString::fromUtf8(
                    QJsonDocument::fromJson(experimentToJson({example(id)})).toJson(QJsonDocument::Compact))
                    .replace(from, to));
        };
        COMPARE_CONTAINS(refusal("queens", "\"queens\":8", "\"queens\":65"), "from 1 to 64");
        COMPARE_CONTAINS(refusal("partition", "[31,27", "[9000000,9000000"), "add up to more");
        COMPARE_CONTAINS(refusal("lp", "\"chairs\"", "\"stools\""), "setup.program.variables[1].name");
        COMPARE_CONTAINS(refusal("maxcut", "[1,2,2]", "[1,13,2]"), "setup.graph.edges[0][1]");
    }

    void copiedCommandsHoldTheNewSettings()
    {
        const Shell shell = QSysInfo::productType() == u"windows" ? Shell::Windows : Shell::Posix;
        const QTemporaryDir folder;
        const Provenance file{folder.filePath("a plan.lp"), {.softRows = {{"wood", 2}}}};
        saveFile(file.path, contentsOf(":/examples/workshop.lp"));
        Setup plan{"", std::get<1>(readFile(file.path, file.reading).content), example("lp").settings};
        plan.settings.formulation.weights = {{"hours", 40}};
        plan.settings.formulation.inequality = Inequality::Unbalanced;
        Setup graph = std::get<Experiment>(readFile("example:colouring", {.colours = 3}).content).setup;
        graph.settings.formulation = {.penalty = 2};
        for (const MethodChoice& method : everyMethod) {
            for (const auto& [source, provenance] :
                 {std::pair(plan, file), {graph, {"example:colouring", {.colours = 3}}}, {example("tiny"), {}}}) {
                const Setup setup = briefly(source, method);
                const Printed solved = runInShell(solveCommand(setup, provenance, shell) + " --no-reference");
                QVERIFY2(solved.out == reportOf(solve(setup.domain, setup.settings)).text, qPrintable(solved.error));
            }
        }
        QCOMPARE(runInShell(modelCommand(plan, file, shell)).out,
                 reportOf(Problem(plan.domain, plan.settings.formulation), false).text);
    }

    void aProblemThatNoFileHoldsNamesAnExperiment()
    {
        const Setup& tour = example("tour");
        COMPARE_CONTAINS(solveCommand(tour, {"a.tsp", {}, tour.domain}, Shell::Posix), "solve a.tsp ");
        const Provenance edited{"a.tsp", readingAs("tsplib"), example("lp").domain};
        for (const Provenance& provenance : {edited, Provenance()})
            COMPARE_CONTAINS(solveCommand(tour, provenance, Shell::Posix), "solve EXPERIMENT.anneal --method anneal ");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& arguments, const char* message, int status = 2) {
            QTest::newRow(qPrintable(arguments)) << arguments << status << message;
        };
        for (const QString flags :
             {"--tenure 3", "--replicas 3", "--beta 2", "--gamma-range 1,0", "--method tabu --replicas 3",
              "--method tabu --beta-range 1,2", "--method sqa --beta-range 1,2", "--method sqa --engine book",
              "--method tempering --schedule linear", "--method tempering --acceptance gibbs",
              "--method tempering --gamma-range 1,0"})
            row("solve example:tour " + flags, "does not apply to --method");
        row("solve example:tour --method tempering --beta-range 3,1", "the lower beta");
        row("solve example:tour --method tempering --beta-range 1,3 --hot-beta 2", "together");
        row("scan example:tiny --scan multiplier-step", "Expected one of beta, sweeps");
        row("solve example:tour --weights city=2", "not one of cities, stops");
        row("solve example:tour --colours 3", "this problem (tour)");
        row("solve example:4x4 --inequality slack", "this problem (sudoku)");
        row("solve example:tour --samples a.txt", ".json or .csv");
        row("solve example:lp --soft wood", "ROW=WEIGHT");
        row("solve example:lp --soft wood=1", "its own soft rows", 1);
        row("trace example:tour --method tabu --hold 1:2", "does not apply");
        row("scan example:tour --method sqa --scan replicas --values 2.5", "whole numbers");
        row("scan example:tour --scan penalty --from 0 --to 9 --ratios", "above 0");
        row("quantum example:tiny --method sqa", "does not apply to quantum");
        row("quantum example:tiny --time -1", "must be from 0");
        row("quantum example:standard", "The limit is 16 variables, and this model has 223", 1);
        row("quantum example:lp", "no slack bits, and leaves", 1);
    }

    void refuses()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, message);
        const Printed result = cli(arguments);
        COMPARE_CONTAINS(result.error, message);
        QCOMPARE(result.status, status);
    }
};

const bool problemCommandsIsEntered = enterSuite<ProblemCommandsTest>("problem_commands");

#include "tst_problem_commands.moc"
