#include "cli/commands.h"

#include "annealscope/quantum/evolution.h"
#include "annealscope/quantum/spectrum.h"
#include "annealscope/run/timeline.h"
#include "annealscope/search/search.h"
#include "io/disk/output.h"
#include "io/experiment/experiment_file.h"
#include "io/experiment/page_runs.h"
#include "io/experiment/saved_result.h"
#include "io/flags/command_line.h"
#include "io/qubo/model_export.h"
#include "io/reports/advice.h"
#include "io/reports/csv.h"
#include "io/reports/report.h"
#include "io/reports/samples.h"
#include "io/sheets/sheet_reader.h"
#include "io/teaching/assessment_text.h"
#include "io/teaching/examiner.h"
#include "io/teaching/marking.h"
#include "io/text/format.h"
#include "io/text/json.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

void printResult(const Request& request, const Entry& entry, Report report)
{
    if (entry.number) {
        report.json.insert(u"index", *entry.number);
        report.text.prepend(QStringLiteral("%1index: %2\n").arg(*entry.number > 1 ? "\n" : "").arg(*entry.number));
    }
    request.json ? request.console.print(report.json) : request.console.print(report.text);
}

std::shared_ptr<const Problem> problemOf(const Setup& setup)
{
    return std::make_shared<const Problem>(setup.domain, setup.settings.formulation);
}

Run sampleReads(const Request& request, const Setup& setup)
{
    Run run = prepareRun(problemToRun(setup.domain, setup.settings), setup.settings);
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
    return search(setup.domain, setup.settings,
                  {request.options.timeLimit, request.options.threads, {}, report, request.options.namesMethod});
}

/// Where the file has settings of its own, the defaults too must be spelled out.
QString replayFlags(const Run& run, const Entry& entry)
{
    return settingsFlags({{}, run.problem->source(), run.settings}, entry.bringsSettings);
}

void reportSearch(const Request& request, const Run& run, const Entry& entry, Report& report)
{
    if (!entry.experiment.setup.settings.formulation.penalty && run.settings.formulation.penalty)
        report.add("penalty_reason", "tuned by the search");
    report.json.insert(u"replay_flags", replayFlags(run, entry));
    if (!request.json)
        request.console.tell(Tr::tr("To repeat this run: %1").arg(replayFlags(run, entry)));
}

bool agreesWithSaved(const Request& request, const SavedResult& saved, const Run& run)
{
    const QString difference = disagreement(saved, run.tally);
    request.console.tell(difference.isEmpty() ? Tr::tr("The replay agrees with the saved result.") : difference);
    return difference.isEmpty();
}

void advise(const Request& request, const Run& run, Report& report)
{
    // A search has already tried what a remedy would change.
    const Diagnosis diagnosis = request.options.search
                                    ? Diagnosis()
                                    : diagnosisOf(run, request.options.hasReference, {request.options.threads});
    if (diagnosis.yardstick)
        addYardstick(report, run.problem->domain(), *diagnosis.yardstick);
    QJsonArray codes;
    for (const Advice& advice : adviceOn(run, diagnosis)) {
        request.console.tell(advice.text);
        codes.append(advice.code);
    }
    report.json.insert(u"warnings", codes);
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
        if (const auto fault = validate(heldBeta(), beta.value_or(0)))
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
        if (Run run = prepareRun(problemToRun(setup.domain, setup.settings), setup.settings); run.originOf(read))
            return run;
    }
    setup.settings.reads = std::max(read + 1, experiment.result ? experiment.result->reads : 0);
    return sampleReads(request, setup);
}

Parameter scannedSetting(const QString& name, const Domain& domain, const Settings& settings)
{
    constexpr int mostNamed = 20;
    QStringList names;
    for (const Parameter& setting : scannableSettings(domain, settings)) {
        if (name.toStdString() == setting.name)
            return setting;
        if (names.size() <= mostNamed)
            names << (names.size() < mostNamed ? QString::fromStdString(setting.name) : "...");
    }
    throw flagError("scan", Tr::tr("Expected one of %1.").arg(names.join(u", ")));
}

Scan scanFlags(const QCommandLineParser& parser, const Setup& setup, const Problem& problem)
{
    Scan scan{scannedSetting(parser.value("scan"), problem.domain(), setup.settings)};
    const std::optional<double> from = numberFlag(parser, "from");
    const std::optional<double> to = numberFlag(parser, "to");
    const std::optional<int> steps = wholeNumberFlag(parser, "steps", 1, mostScanPoints);
    if (parser.isSet("ratios") && !(from > 0 && to > 0))
        throw flagError("ratios", Tr::tr("This needs --from and --to, both above 0."));
    if (parser.isSet("values") ? from || to || steps : from.has_value() != to.has_value())
        throw UsageError(Tr::tr("A scan needs either --values, or --from and --to."));
    const ScanRequest usual{scan.setting.name, {}, steps.value_or(ScanRequest().steps)};
    if (parser.isSet("values"))
        scan.values = numbersFlag(parser, "values");
    else if (!from)
        scan = scanOf(usual, setup.settings, problem);
    else
        scan = scanBetween(scan.setting, *from, *to, usual.steps, parser.isSet("ratios"));
    const auto hasFraction = [](double value) { return value != std::round(value); };
    if (scan.setting.field.isWhole() && !scan.keepsBudget() && std::ranges::any_of(scan.values, hasFraction))
        throw flagError("values", Tr::tr("This setting takes whole numbers."));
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
    if (request.parser.isSet("save") && !request.parser.value("save").endsWith(u".anneal", Qt::CaseInsensitive))
        throw flagError("save", Tr::tr("The name must end in .anneal."));
    const QString samples = request.parser.value("samples");
    if (request.parser.isSet("samples") && !isSamplesPath(samples))
        throw UsageError(Tr::tr("%1: The name must end in .json or .csv.").arg(samples));
    const Run run = options.search ? searchSchedule(request, experiment.setup) : sampleReads(request, experiment.setup);
    Report report = reportOf(run, options.shownSolutions);
    advise(request, run, report);
    if (!samples.isEmpty())
        saveFile(samples, [&](QIODevice& out) { writeSamples(out, run, samplesFormatOf(samples), {options.threads}); });
    if (request.json)
        addDetails(report.json, run);
    if (options.search)
        reportSearch(request, run, entry, report);
    if (experiment.result)
        report.json.insert(u"agrees_with_saved", agreesWithSaved(request, *experiment.result, run));
    if (request.parser.isSet("save")) {
        Experiment saved = experiment;
        saved.setup.settings = run.settings;
        saved.result = savedResultOf(run.tally, run.tally.size());
        saved.viewpoint = {.read = run.tally.foremostRead(), .sweep = run.sweeps()};
        saved.pages = {};
        saveFile(request.parser.value("save"), experimentToJson(saved));
    }
    printResult(request, entry, report);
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
        read = readAmong(run.tally.size(), run.tally.foremostRead());
        request.console.tell(
            Tr::tr("To repeat this run: %1").arg(replayFlags(run, entry) + " --read " + QString::number(read + 1)));
    } else {
        read = readAmong(experiment.setup.settings.reads, experiment.viewpoint.read);
        run = runUpTo(request, experiment, read);
        if (!request.parser.isSet("read"))
            holds = experiment.viewpoint.holds;
    }
    if (request.parser.isSet("hold") && !run.followsSchedule())
        throw flagError("hold", Tr::tr("This does not apply to %1.").arg(samplerName(run.settings)));
    if (request.parser.isSet("hold"))
        holds = holdsFlag(request.parser, run.sweeps());
    if (experiment.result)
        agreesWithSaved(request, *experiment.result, run);

    Timeline timeline(run, read, holds, 0);
    timeline.record([&](Stretch stretch) { timeline.append(std::move(stretch)); });
    if (!request.json)
        return writeTraceCsv(request.console.out(), timeline);
    QJsonObject json{{"read", read + 1}};
    for (const auto& [name, value] : traceColumns(timeline)) {
        QJsonArray values;
        for (int sweep = 0; sweep <= timeline.recorded(); ++sweep)
            values.append(value(sweep));
        json.insert(name, values);
    }
    printResult(request, entry, {{}, json});
}

void modelEntry(const Request& request, const Entry& entry)
{
    const auto problem = problemOf(entry.experiment.setup);
    if (request.parser.isSet("export")) {
        exportModel(request.parser.value("export"), *problem,
                    request.parser.isSet("full") ? ModelScope::Full : ModelScope::Sampled);
    }
    printResult(request, entry, reportOf(*problem, request.parser.isSet("penalties")));
}

void checkEntry(const Request& request, const Entry& entry)
{
    const Setup& setup = entry.experiment.setup;
    // Only a small QUBO is enumerated, and the rest of the check has no use for one.
    const bool wantsQubo = !setup.domain->takesPenalty() || openBitsOf(*setup.domain) <= Optimum::mostBits;
    const auto problem = wantsQubo ? problemToShow(setup.domain, withConstrainedMethod(setup.settings))
                                   : problemToRun(setup.domain, withConstrainedMethod({}));
    const ProblemKind& kind = kindOf(problem->domain());
    if (!kind.checking().hasExactCheck(*problem))
        throw FileError(tooLargeToEnumerate(*problem));
    Proof proof =
        kind.checking()
            .prove(*problem, {},
                   request.parser.isSet("time-limit") ? std::optional(request.options.timeLimit) : std::nullopt)
            .value();
    // A collection's verdicts take a millisecond each, and the largest enumerations seconds.
    constexpr int mostInCollection = 20;
    if (!proof.enumeration && !proof.ranOutOfTime && !problem->keepsRowsApart()
        && problem->sampledSize() <= (entry.number ? mostInCollection : Enumeration::mostVariables))
        proof.enumeration = enumerate(problem->sampled());
    if (problem->domain().hasObjective() ? !proof.optimum || missesOptimum(proof, *problem)
                                         : proof.ranOutOfTime && proof.isFeasible != true)
        request.console.tell(whatIsProved(proof, *problem));
    printResult(request, entry, reportOf(problem->domain(), proof));
}

void verifyEntry(const Request& request, const Entry& entry)
{
    const QString path = request.parser.value("against");
    if (path.isEmpty())
        throw UsageError(Tr::tr("verify needs the problem to hold the model against, as in --against problem.lp."));
    // Both sides get the same data, if the reference is of a kind that takes any.
    Input input = readFile(
        path, {.dataPath = path.endsWith(u".mod", Qt::CaseInsensitive) ? request.options.reading.dataPath : QString()});
    for (const QString& note : std::as_const(input.notes))
        request.console.tell(path + ": " + note);
    const Assessment found =
        Examiner(input.problemAt(0), {}).assess({{}, entry.experiment.setup.domain}, request.options.timeLimit, {});
    if (found.ruling == Assessment::Ruling::OtherNames)
        throw FileError(AssessmentText::explanation(found));
    request.console.tell(AssessmentText::explanation(found));
    printResult(request, entry, reportOf(found));
}

void quantumEntry(const Request& request, const Entry& entry)
{
    const auto problem = problemOf(entry.experiment.setup);
    if (problem->sampledSize() > StateSpace::mostVariables)
        throw FileError(tooLargeToEvolve(*problem));
    const StateSpace space(problem->sampled());
    const double time = numberFlag(request.parser, "time").value_or(entry.experiment.viewpoint.quantumTime);
    if (time < 0 || time > longestTime(space))
        throw flagError("time", tooLongToEvolve(space));
    const std::optional<Spectrum> spectrum = hasGap(space) ? spectrumOf(space) : std::nullopt;
    if (!spectrum)
        request.console.tell(whyNoGap(space));
    Report report;
    report.add("sampled_variables", space.variables());
    report.add("time", time);
    report.add("ground_energy", space.levels().front());
    report.add("ground_states", space.statesAt(0));
    report.add("ground_probability", evolve(space, time)->groundProbability());
    report.add("minimum_gap", spectrum ? spectrum->minimumGap : QJsonValue());
    report.add("minimum_gap_at", spectrum ? spectrum->minimumGapAt : QJsonValue());
    report.add("thermal_probability", *thermalGroundProbability(space, problem->defaultRange(), time));
    printResult(request, entry, report);
}

void showInstances(const Request& request, int count, const std::function<std::string(int)>& listingAt)
{
    // Written piece by piece: a document of a million puzzles would take gigabytes.
    QIODevice& out = request.console.out();
    if (request.json)
        out.write(R"({"puzzles":[)");
    for (int index = 0; index < count; ++index) {
        std::string text = index == 0 ? "" : request.json ? "," : "\n";
        if (!request.json && count > 1)
            text += "# " + std::to_string(index + 1) + '\n';
        text += listingAt(index);
        out.write(text.data(), std::ssize(text));
    }
    if (request.json)
        out.write("]}\n");
}

void scanEntry(const Request& request, const Entry& entry)
{
    const Setup& setup = entry.experiment.setup;
    if (request.options.search)
        throw flagError("scan", Tr::tr("This cannot be used together with --%1.").arg("schedule auto"));
    const auto problem = problemToRun(setup.domain, setup.settings);
    const Scan scan = scanFlags(request.parser, setup, *problem);
    if (!problem->goalEnergy(setup.settings.target))
        request.console.tell(Tr::tr("Without --target no read counts as a success."));

    std::vector<ScanPoint> points;
    const auto report = [&](const ScanPoint& point) {
        points.push_back(point);
        request.console.progress(Tr::tr("Value %1 of %2").arg(points.size()).arg(scan.values.size()));
    };
    runScan(scan, problem, setup.settings, report, {request.options.threads});
    if (!request.json)
        return writeScanCsv(request.console.out(), problem->domain(), scan, points);
    QJsonArray rows;
    for (const ScanPoint& point : points) {
        QJsonObject row;
        for (const auto& [name, value] : scanRow(problem->domain(), scan, point))
            row.insert(name, value);
        rows.append(row);
    }
    printResult(request, entry, {{}, {{"points", rows}}});
}

void markFolder(const Request& request, const QString& folder)
{
    for (const QString& flag : request.parser.optionNames()) {
        if (!QStringList{"sheet", "time-limit", "threads"}.contains(flag))
            throw flagError(flag, Tr::tr("This does not apply to %1.").arg("mark"));
    }
    std::optional<Sheet> sheet;
    if (const QString path = request.parser.value("sheet"); request.parser.isSet("sheet")) {
        sheet = readSheetFile(path);
        if (!sheet->isLab)
            throw flagError("sheet", Tr::tr("This is a lesson, not a lab sheet."));
        try {
            checkExercises(*sheet, {});
        } catch (const FileError& error) {
            throw FileError(messageIn(path, error));
        }
    }
    const auto report = [&](double share) { request.console.progress(format::percent(share)); };
    const ClassMarks marks =
        markHandIns({folder}, std::move(sheet), {request.options.timeLimit, request.options.threads, {{}, report}});
    writeByteOrderMark(request.console.out());
    marks.writeCsv(request.console.out());
}

} // namespace annealscope
