#include "annealscope/kinds/sudoku/bits.h"
#include "annealscope/qubo/builder.h"
#include "io/experiment/experiment_file.h"
#include "io/experiment/saved_result.h"
#include "io/kinds/examples.h"
#include "io/reports/csv.h"
#include "reading.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace annealscope;

namespace {

QString versionOnePath()
{
    return QStringLiteral(ANNEALSCOPE_SOURCE_DIR "/tests/io/version-1.anneal");
}

class RandomExperiments {
public:
    Experiment next()
    {
        Experiment experiment{setup()};
        const Problem problem(experiment.setup.domain);
        const Settings& settings = experiment.setup.settings;
        const int sweeps = static_cast<int>(settings.sweepCount());
        for (int count = below(2) * (2 + below(3)); count > 0; --count)
            experiment.columns.push_back(setup());
        for (int count = below(3); count > 0; --count) {
            experiment.pinned.push_back({name(), schedule()});
            experiment.kept.push_back({name(), state(problem)});
            experiment.draft = state(problem);
        }
        Viewpoint& view = experiment.viewpoint;
        view = {static_cast<Page>(below(4)),
                {static_cast<HeatmapMode>(below(5)), problem.domain().hasGivens() ? below(5) : 0, below(2) == 0},
                below(settings.reads),
                1 + below(sweeps),
                below(5)};
        view.schedulesTab = static_cast<SchedulesTab>(below(3));
        view.modelTab = static_cast<ModelTab>(below(4));
        if (below(2) == 0) {
            view.annealTab = ResultsTab::Evidence;
            view.compareTab = ResultsTab::Solutions;
            view.columnReads = {below(9), below(9)};
            view.compareSweep = below(9);
            experiment.pages = {{SavedResult{1, 1, real(), "a"}},
                                {std::nullopt, SavedResult{1, 0, real(), "b"}},
                                {"sweeps", std::pair(real(), real()), 1 + below(9)},
                                {{below(9), -real()}}};
            view.holds = {{0, real()}, {below(sweeps), std::nullopt}};
            experiment.result = {1 + below(settings.reads), below(2), -real(),
                                 QByteArray(32, static_cast<char>(below(256)))};
        }
        return experiment;
    }

private:
    int below(int bound) { return static_cast<int>(m_random() % bound); }
    double real() { return std::uniform_real_distribution(0.001, 9.0)(m_random); }
    QString name() { return QStringList{"", "標準 \"1\"", "=1+1\n\\", "😀"}[below(4)]; }

    State state(const Problem& problem)
    {
        State bits(problem.full().size());
        std::ranges::generate(bits, [&] { return below(2); });
        return bits;
    }

    Schedule schedule()
    {
        const auto kind = static_cast<ScheduleKind>(below(2));
        switch (below(3)) {
        case 0: return {kind};
        case 1: return {kind, {{0, real()}, {real() / 10, real()}, {1, real()}}};
        default: return Schedule::fromList({real(), 0, real()});
        }
    }

    Setup setup()
    {
        const int sweepsPerBeta = 1 + below(3);
        Setup made{name(), example(QStringList{"4x4", "multiple", "assignment"}[below(3)]).domain};
        if (below(4) == 0)
            made.domain =
                std::get<1>(readText("# vartype=SPIN\n0 1 0.1\n1 2 0.7\n3 9 -0.3", {.maximize = true}).content);
        made.settings = {below(2'147'483'647),
                         1 + below(1000),
                         sweepsPerBeta * (1 + below(30)),
                         sweepsPerBeta,
                         static_cast<Engine>(below(2)),
                         schedule(),
                         static_cast<Acceptance>(below(2)),
                         static_cast<Order>(below(2)),
                         {.fix = below(2) == 0}};
        if (made.domain->takesPenalty())
            made.settings.formulation.penalty = real();
        if (made.domain->hasConstraints())
            made.settings.formulation.weights[made.domain->statement.families.back()] = real();
        if (below(2) == 0) {
            made.settings.target = -real();
            made.settings.start = state(Problem(made.domain));
        }
        return made;
    }

    std::mt19937 m_random{5};
};

/// The path of the first value that the later JSON lacks or has changed.
QString firstLoss(const QJsonValue& earlier, const QJsonValue& later)
{
    QString loss = earlier.isObject() || (earlier.isArray() && earlier.toArray().size() == later.toArray().size())
                           || earlier == later
                       ? ""
                       : " differs";
    for (const QString& key : earlier.toObject().keys()) {
        if (const QString inner = firstLoss(earlier[key], later[key]); !inner.isEmpty() && key != u"actual_betas")
            loss = u'.' + key + inner;
    }
    for (int index = 0; index < earlier.toArray().size() && loss.isEmpty(); ++index)
        loss = firstLoss(earlier[index], later[index]);
    return loss;
}

/// Without the weights that made no difference.
QJsonObject withoutIdleWeights(QJsonObject setup)
{
    QJsonObject settings = setup["settings"].toObject();
    QJsonObject weights = settings["weights"].toObject();
    for (const QString& family : weights.keys()) {
        if (weights.value(family) == 1)
            weights.remove(family);
    }
    settings["weights"] = weights;
    if (setup.value(u"qubo")[u"constraints"].toArray().isEmpty())
        settings["penalty"] = QJsonValue();
    setup["settings"] = settings;
    return setup;
}

template <class Write>
QString textOf(const Write& write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return QString::fromUtf8(buffer.data());
}

} // namespace

class ExperimentFilesTest : public QObject {
    Q_OBJECT

private slots:
    void saveThenOpenIsTheIdentity()
    {
        RandomExperiments experiments;
        for (int round = 0; round < 200; ++round) {
            const Experiment saved = experiments.next();
            const QByteArray json = experimentToJson(saved);
            const Experiment opened = std::get<Experiment>(readText(QString::fromUtf8(json)).content);
            QVERIFY2(opened == saved, json.constData());
        }
    }

    /// This file must never be edited: every later release has to open it.
    void versionOneStillOpens()
    {
        const Experiment experiment = std::get<Experiment>(readFile(versionOnePath()).content);
        QCOMPARE(experiment.setup.name, "課題 7");
        QCOMPARE(fixtures::givensOf(experiment.setup.domain), fixtures::standard());
        QCOMPARE(experiment.setup.settings, (Settings{.reads = 40, .sweeps = 300, .sweepsPerBeta = 10}));
        QCOMPARE(labelledOf(experiment.columns.at(1).domain).model, *example("assignment").domain->makeObjective());
        QCOMPARE(experiment.pinned.at(0).schedule, Schedule::held(1.6));
        QCOMPARE(experiment.kept.at(0).bits, toState(fixtures::standardSolution()));
        QCOMPARE(experiment.viewpoint,
                 (Viewpoint{Page::Model, {HeatmapMode::FlipCost, 5, true}, 16, 120, 41, {{100, 1.6}, {200}}}));
        QCOMPARE(disagreement(*experiment.result, solve(experiment.setup.domain, experiment.setup.settings).tally), "");
    }

    void noticesAnotherResult()
    {
        const Run run = solve(fixtures::multiple(), {.reads = 30, .sweeps = 20});
        SavedResult saved = savedResultOf(run.tally, 10);
        QCOMPARE(disagreement(saved, solve(fixtures::multiple(), {.reads = 10, .sweeps = 20}).tally), "");
        saved.digest[0] = static_cast<char>(~saved.digest[0]);
        COMPARE_CONTAINS(disagreement(saved, run.tally), "other energies");
        saved.bestEnergy = 99;
        COMPARE_CONTAINS(disagreement(saved, run.tally), "and 99.");
    }

    /// Whatever the release wrote is written again, but for the betas that it spelled a curve out into.
    void releasedFilesOpenWhole()
    {
        const QFileInfoList files =
            QDir(ANNEALSCOPE_SOURCE_DIR "/tests/compatibility/641995c/experiments", "*.anneal").entryInfoList()
            << QFileInfo(versionOnePath());
        QCOMPARE(files.size(), 6);
        for (const QFileInfo& file : files) {
            const QByteArray released = contentsOf(file.filePath());
            QJsonObject before = QJsonDocument::fromJson(released).object();
            before.remove(u"version");
            before["setup"] = withoutIdleWeights(before["setup"].toObject());
            QJsonArray columns;
            for (const QJsonValue column : before["columns"].toArray())
                columns << withoutIdleWeights(column.toObject());
            before["columns"] = columns;
            QCOMPARE(
                firstLoss(before, QJsonDocument::fromJson(experimentToJson(experimentFromJson(released))).object()),
                "");
        }
    }

    void aCurveStaysACurveWhereRoundingDiffers()
    {
        const Experiment experiment{{"", fixtures::standard(), {.sweeps = 3, .schedule = Schedule::between({1, 4})}}};
        QJsonObject json = QJsonDocument::fromJson(experimentToJson(experiment)).object();
        QJsonObject setup = json["setup"].toObject();
        setup["actual_betas"] = QJsonArray{1, std::nextafter(2.0, 3.0), 4};
        json["setup"] = setup;
        QCOMPARE(experimentFromJson(QJsonDocument(json).toJson()).setup.settings, experiment.setup.settings);
    }

    void theLargestSettingsMakeASmallFile()
    {
        Experiment experiment{{"", fixtures::standard(), {.sweeps = 5'000'000}}};
        experiment.columns.assign(4, experiment.setup);
        QByteArray json = experimentToJson(experiment);
        QVERIFY(json.size() < 10'000);

        experiment.setup.settings.schedule =
            Schedule::fromList(betaSteps(Schedule::fromList({0.1, 1.0 / 3, 0.1}), {}, 300'000));
        experiment.columns.assign(4, experiment.setup);
        json = experimentToJson(experiment);
        QVERIFY(json.size() < 10'000);
        QVERIFY(experimentFromJson(json) == experiment);
        COMPARE_CONTAINS(refusalOf(QString::fromUtf8(json).replace("100000", "4000000")), "repeats");
        COMPARE_CONTAINS(refusalOf(QString::fromUtf8(json).replace(R"("same_as": 0)", R"("same_as": 1)")), "same_as");
    }

    void aLargeModelIsWrittenOnce()
    {
        Experiment experiment{{"", fixtures::plain(QuboBuilder(100'000).build())}};
        experiment.columns = {example("4x4"), experiment.setup};
        const QByteArray json = experimentToJson(experiment);
        QCOMPARE(json.count("variable_labels"), 1);
        const Experiment opened = experimentFromJson(json);
        QVERIFY(opened.columns[1].domain == opened.setup.domain);
    }

    void anUnknownKindOfProblemIsRefusedByName()
    {
        QByteArray json = experimentToJson({example("assignment")});
        json.replace(R"("kind": "assignment")", R"("kind": "timetable")");
        COMPARE_CONTAINS(refusalOf(QString::fromUtf8(json)), "no such kind");
    }

    void everyExampleIsTheSameProblemWhenItIsReopened()
    {
        for (const QString& id : exampleIds()) {
            const SharedDomain instance = example(id).domain;
            QVERIFY2(reopened(instance) == instance, qPrintable(id));
            QVERIFY2((instance == example("tour").domain) == (id == u"tour"), qPrintable(id));
        }
    }

    void refusesWithPlaceAndCause_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* from, const char* to, const char* message) {
            QTest::newRow(name) << from << to << message;
        };
        row("newer", R"("version": 1)", R"("version": 5)", "A newer AnnealScope saved this experiment, as version 5");
        row("seed", "20260808", "-1", "In \"setup.settings.seed\": Expected a whole number from 0 to 2147483647");
        row("uneven sweeps", R"("sweeps": 300)", R"("sweeps": 301)", "multiple of the sweeps per beta");
        row("engine", R"("book")", R"("quantum")", "Expected one of book, fast");
        row("puzzle", "5..6..9.2", "5..6..9.?", "In \"setup.puzzle\"");
        row("state", R"("bits": "0)", R"("bits": ")", "In \"kept[0].bits\": Expected 729 bits");
        row("holds", R"("sweep": 200)", R"("sweep": 50)", "viewpoint.holds[1].sweep");
        row("missing", R"("viewpoint")", R"("view")", "\"viewpoint\" is missing");
        row("broken", R"("pinned":)", R"("pinned")", "The JSON is broken");
    }

    void refusesWithPlaceAndCause()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        COMPARE_CONTAINS(refusalOf(QString::fromUtf8(contentsOf(versionOnePath())).replace(from, to)), message);
    }

    void whatSurvivesDamageStillRuns()
    {
        const QString text = QString::fromUtf8(contentsOf(versionOnePath()));
        std::mt19937 random(6);
        int opened = 0;
        for (int round = 0; round < 600; ++round) {
            const QString error = errorOf([&] {
                const Setup setup = experimentFromJson(damaged(text, random).toUtf8()).setup;
                std::ignore = prepareRun(std::make_shared<const Problem>(setup.domain, setup.settings.formulation),
                                         setup.settings);
            });
            opened += error.isEmpty();
        }
        QVERIFY(opened > 0 && opened < 600);
    }

    void csvKeepsTextAsText()
    {
        const auto run = std::make_shared<const Run>(solve(fixtures::multiple(), {.reads = 1}));
        const auto csvFor = [&](const QString& name) {
            return textOf([&](QIODevice& out) { writeReadsCsv(out, std::array{NamedRun{name, run}}); });
        };
        QCOMPARE(csvFor("課題, \"a\""),
                 "name,read,energy,objective,outcome,feasible,engine\n\"課題, \"\"a\"\"\",1,0,0,success,1,book\n");
        COMPARE_CONTAINS(csvFor("=1+1"), "\n\"'=1+1\",");
        COMPARE_CONTAINS(csvFor("1-2"), "\n\"'1-2\",");
    }

    void csvObjectiveHoldsNoPenalties()
    {
        // Frozen with all bits off, a read costs nothing but its ten penalties.
        const Settings settings{
            .reads = 1, .schedule = Schedule::fromList({1e300}), .formulation = {.penalty = 0.1}, .start = State(25)};
        const auto run = std::make_shared<const Run>(solve(example("assignment").domain, settings));
        COMPARE_CONTAINS(textOf([&](QIODevice& out) { writeReadsCsv(out, std::array{NamedRun{"a", run}}); }),
                         ",0,missed,0,book\n");
        QVERIFY(run->tally.bestEnergy() > 0.99);
    }

    void csvLeavesAnInfiniteCostEmpty()
    {
        const std::array points{ScanPoint{0.5, {0, 100, 20, 2, 7.5}}};
        const QStringList lines = textOf([&](QIODevice& out) {
                                      writeScanCsv(out, SudokuDomain(Board()), {weightParameter("block")}, points);
                                  }).split(u'\n');
        QVERIFY(lines[0].startsWith("block_weight,reads,sweeps_per_read,successes,rate,"));
        QVERIFY2(lines[1].startsWith("0.5,100,20,0,0,0,0.0369") && lines[1].endsWith(",7.5,,2,,0"),
                 qPrintable(lines[1]));
    }
};

const bool experimentFilesIsEntered = enterSuite<ExperimentFilesTest>("experiment_files");

#include "tst_experiment_files.moc"
