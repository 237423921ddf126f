#include "cli/commands.h"

#include "annealscope/proof/exact_check.h"
#include "annealscope/run/search.h"
#include "annealscope/sudoku/text.h"
#include "io/experiment/experiment_file.h"
#include "io/flags/command_line.h"
#include "io/qubo/model_export.h"
#include "io/reports/csv.h"
#include "io/reports/report.h"
#include "io/text/json.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

void printResult(const Request& request, const Entry& entry, QJsonObject json, const QString& text)
{
    if (request.json) {
        if (entry.number)
            json.insert(u"index", *entry.number);
        request.console.print(json);
        return;
    }
    if (entry.number)
        request.console.print(QStringLiteral("%1index: %2\n").arg(*entry.number > 1 ? "\n" : "").arg(*entry.number));
    request.console.print(text);
}

std::shared_ptr<const Problem> problemOf(const Setup& setup)
{
    return std::make_shared<const Problem>(setup.subject, setup.settings.formulation);
}

Run sampleReads(const Request& request, const Setup& setup)
{
    Run run = prepareRun(problemOf(setup), setup.settings);
    const auto report = [&](const RunProgress& progress) {
        applyProgress(run, progress);
        request.console.progress(Tr::tr("Read %1 of %2").arg(run.tally.size()).arg(setup.settings.reads));
    };
    streamRun(run, report, {request.options.threads});
    return run;
}

Run searchSchedule(const Request& request, const Setup& setup)
{
    const auto report = [&](const SearchProgress& progress) {
        request.console.progress(
            Tr::tr("%1 s: trying beta %2").arg(progress.seconds, 0, 'f', 1).arg(progress.beta, 0, 'g', 3));
    };
    return search(problemOf(setup), setup.settings, {request.options.timeLimit, request.options.threads, {}, report});
}

QString replayFlags(const Run& run)
{
    return settingsFlags({{}, run.problem->subject(), run.settings});
}

bool agreesWithSaved(const Request& request, const SavedResult& saved, const Run& run)
{
    const QString difference = disagreement(saved, run.tally);
    request.console.tell(difference.isEmpty() ? Tr::tr("The replay agrees with the saved result.") : difference);
    return difference.isEmpty();
}

std::vector<Hold> holdsFlag(const QCommandLineParser& parser, int sweeps)
{
    const QString flag = QStringLiteral("hold");
    std::vector<Hold> holds;
    for (const QString& item : parser.value(flag).split(u',')) {
        const QStringList parts = item.split(u':');
        const std::optional<std::int64_t> sweep = parseWholeNumber(parts.front());
        const std::optional<double> beta = parseNumber(parts.back());
        if (parts.size() != 2 || !sweep || (!beta && parts.back() != u"schedule"))
            throw flagError(flag, Tr::tr("Expected the form %1.").arg("500:1.6,900:schedule"));
        if (*sweep < (holds.empty() ? 0 : holds.back().sweep) || *sweep > sweeps)
            throw flagError(flag, Tr::tr("The sweeps must ascend from 0 to %1.").arg(sweeps));
        if (const auto fault = validate(Setting::Beta, beta.value_or(0)))
            throw flagError(flag, describe(*fault));
        holds.push_back({static_cast<int>(*sweep), beta});
    }
    return holds;
}

/// A run that has gone far enough to replay the read, and to be held against a saved result.
Run runUpTo(const Request& request, const Experiment& experiment, int read)
{
    Setup setup = experiment.setup;
    if (!experiment.result) {
        if (Run run = prepareRun(problemOf(setup), setup.settings); run.originOf(read))
            return run;
    }
    setup.settings.reads = std::max(read + 1, experiment.result ? experiment.result->reads : 0);
    return sampleReads(request, setup);
}

Scan scannedSetting(const QString& name, const Subject& subject)
{
    std::vector<std::pair<QString, Scan>> choices;
    const auto offer = [&](const Scan& scan) { choices.emplace_back(scanName(scan), scan); };
    offer({ScanKind::HeldBeta});
    offer({ScanKind::Sweeps});
    if (std::holds_alternative<Board>(subject)) {
        for (const Family family : families)
            offer({ScanKind::Weight, {}, family});
    } else if (!std::get<1>(subject)->constraints.empty()) {
        choices.emplace_back("penalty", Scan{ScanKind::Weight});
    }
    QStringList names;
    for (const auto& [choice, scan] : choices) {
        if (choice == name)
            return scan;
        names << choice;
    }
    throw flagError("scan", Tr::tr("Expected one of %1.").arg(names.join(u", ")));
}

Scan scanFlags(const QCommandLineParser& parser, const Setup& setup)
{
    Scan scan = scannedSetting(parser.value("scan"), setup.subject);
    const std::optional<double> from = numberFlag(parser, "from");
    const std::optional<double> to = numberFlag(parser, "to");
    const std::optional<int> steps = wholeNumberFlag(parser, "steps", 1, mostScanPoints);
    if (parser.isSet("values") ? from || to || steps : !from || !to)
        throw UsageError(Tr::tr("A scan needs either --values, or --from and --to."));
    scan.values = from ? scanValues(scan.kind, *from, *to, steps.value_or(11)) : numbersFlag(parser, "values");
    if (scan.values.size() > mostScanPoints) {
        throw flagError(
            "values",
            Tr::tr("The list has %1 entries, and the limit is %2.").arg(scan.values.size()).arg(mostScanPoints));
    }
    if (const auto fault = validate(scan, setup.settings))
        throw flagError("scan", describe(*fault));
    return scan;
}

} // namespace

void solveEntry(const Request& request, const Entry& entry)
{
    const Experiment& experiment = entry.experiment;
    const SamplingOptions& options = request.options;
    const Run run = options.search ? searchSchedule(request, experiment.setup) : sampleReads(request, experiment.setup);
    QJsonObject json = request.json ? reportJson(run, options.shownSolutions) : QJsonObject();
    if (options.search) {
        json.insert(u"replay_flags", replayFlags(run));
        if (!request.json)
            request.console.tell(Tr::tr("To repeat this run: %1").arg(replayFlags(run)));
    }
    if (experiment.result)
        json.insert(u"agrees_with_saved", agreesWithSaved(request, *experiment.result, run));
    printResult(request, entry, json, request.json ? QString() : reportText(run, options.shownSolutions));
}

void traceEntry(const Request& request, const Entry& entry)
{
    const Experiment& experiment = entry.experiment;
    const auto readAmong = [&](int reads, int otherwise) {
        return wholeNumberFlag(request.parser, "read", 1, reads).value_or(std::min(otherwise + 1, reads)) - 1;
    };
    Run run;
    int read = 0;
    std::vector<Hold> holds;
    if (request.options.search) {
        run = searchSchedule(request, experiment.setup);
        read = readAmong(run.tally.size(), run.tally.bestRead());
        request.console.tell(
            Tr::tr("To repeat this run: %1").arg(replayFlags(run) + " --read " + QString::number(read + 1)));
    } else {
        read = readAmong(experiment.setup.settings.reads, experiment.viewpoint.read);
        run = runUpTo(request, experiment, read);
        if (!request.parser.isSet("read"))
            holds = experiment.viewpoint.holds;
    }
    if (request.parser.isSet("hold"))
        holds = holdsFlag(request.parser, run.sweeps());
    if (experiment.result)
        agreesWithSaved(request, *experiment.result, run);

    Timeline timeline(run, read, holds, 0);
    timeline.record([&](Stretch stretch) { timeline.append(std::move(stretch)); });
    if (!request.json)
        return writeTraceCsv(request.console.out(), timeline);
    QJsonArray betas;
    QJsonArray energies;
    QJsonArray accepted;
    for (int sweep = 0; const Frame& frame : timeline.frames()) {
        betas.append(timeline.beta(sweep++));
        energies.append(frame.energy);
        accepted.append(frame.flips);
    }
    printResult(request, entry, {{"read", read + 1}, {"beta", betas}, {"energy", energies}, {"accepted", accepted}},
                {});
}

void modelEntry(const Request& request, const Entry& entry)
{
    const auto problem = problemOf(entry.experiment.setup);
    if (request.parser.isSet("export")) {
        const QString path = request.parser.value("export");
        if (!exportFormatOf(path))
            throw UsageError(Tr::tr("%1: The name must end in .json, .qubo or .coo.").arg(path));
        exportModel(path, *problem, request.parser.isSet("full") ? ModelScope::Full : ModelScope::Sampled);
    }
    QJsonObject json;
    QString text;
    for (const auto& [prefix, model] : {std::pair("", &problem->full()), std::pair("sampled_", &problem->sampled())}) {
        const auto state = [&, start = QString(prefix)](const char* key, double value) {
            json.insert(start + key, value);
            text += QStringLiteral("%1: %2\n").arg(start + key, exactText(value));
        };
        state("variables", model->size());
        state("interactions", static_cast<double>(model->pairCount()));
        state("offset", model->offset());
    }
    printResult(request, entry, json, text);
}

void checkEntry(const Request& request, const Entry& entry)
{
    const auto& givens = std::get<Board>(entry.experiment.setup.subject);
    const Shape shape = givens.shape();
    const ExactResult result = *checkExactly(givens);
    const QString verdict = QStringList{"unsat", "unique", "multiple"}[static_cast<int>(result.verdict)];
    QJsonObject json{{"verdict", verdict}};
    QString text = QStringLiteral("verdict: %1\n").arg(verdict);

    QJsonArray solutions;
    for (const Board& solution : result.solutions) {
        solutions.append(jsonArrayOf(solution.cells()));
        text += QStringLiteral("solution %1:\n").arg(solutions.size()) + QString::fromStdString(toRows(solution));
    }
    json.insert(u"solutions", solutions);

    const auto nameOfCell = [&](int cell) {
        return QStringLiteral("r%1c%2").arg(shape.rowOf(cell) + 1).arg(shape.columnOf(cell) + 1);
    };
    if (result.verdict == ExactVerdict::Unsat) {
        QStringList cells;
        for (const int cell : result.conflictingGivens)
            cells << nameOfCell(cell);
        json.insert(u"conflicting_givens", jsonArrayOf(cells));
        text += QStringLiteral("conflicting_givens: %1\n").arg(cells.join(u' '));
    }
    if (const std::optional<Rule>& rule = result.starvedRule) {
        const QString name =
            rule->family == Family::Cell
                ? "cell " + nameOfCell(rule->unit)
                : QStringLiteral("%1 %2 digit %3").arg(nameOf(rule->family)).arg(rule->unit + 1).arg(rule->digit);
        json.insert(u"rule_without_candidate", name);
        text += QStringLiteral("rule_without_candidate: %1\n").arg(name);
    }
    printResult(request, entry, json, text);
}

void scanEntry(const Request& request, const Entry& entry)
{
    const Setup& setup = entry.experiment.setup;
    if (request.options.search)
        throw flagError("scan", Tr::tr("This cannot be used together with --%1.").arg("schedule auto"));
    const Scan scan = scanFlags(request.parser, setup);
    const auto problem = problemOf(setup);
    if (!problem->goalEnergy(setup.settings.target))
        request.console.tell(Tr::tr("Without --target no read counts as a success."));

    std::vector<ScanPoint> points;
    const auto report = [&](const ScanPoint& point) {
        points.push_back(point);
        request.console.progress(Tr::tr("Value %1 of %2").arg(points.size()).arg(scan.values.size()));
    };
    runScan(scan, problem, setup.settings, report, {request.options.threads});
    if (!request.json)
        return writeScanCsv(request.console.out(), scan, points);
    QJsonArray rows;
    for (const ScanPoint& point : points) {
        QJsonObject row;
        for (const auto& [name, value] : scanRow(scan, point))
            row.insert(name, value);
        rows.append(row);
    }
    printResult(request, entry, {{"points", rows}}, {});
}

void showPuzzles(const Request& request, const PuzzleList& puzzles, int first, int last)
{
    // Written piece by piece: a document of a million puzzles would take gigabytes.
    QIODevice& out = request.console.out();
    if (request.json)
        out.write(R"({"puzzles":[)");
    for (int index = first; index < last; ++index) {
        const Board board = puzzles.at(index);
        const Shape shape = board.shape();
        std::string text = index == first ? "" : request.json ? "," : "\n";
        if (request.json) {
            text += R"({"size":)" + std::to_string(shape.side()) + R"(,"box":[)" + std::to_string(shape.blockRows) + ','
                    + std::to_string(shape.blockColumns) + R"(],"cells":[)";
            for (const std::uint8_t digit : board.cells())
                text.append(std::to_string(digit)).push_back(',');
            text.back() = ']';
            text += '}';
        } else {
            text += (puzzles.size() > 1 ? "# " + std::to_string(index + 1) + '\n' : "") + toRows(board);
        }
        out.write(text.data(), std::ssize(text));
    }
    if (request.json)
        out.write("]}\n");
}

} // namespace annealscope
