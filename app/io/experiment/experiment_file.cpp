#include "io/experiment/experiment_file.h"

#include "io/experiment/migrations.h"
#include "io/experiment/page_runs.h"
#include "io/experiment/setup_json.h"
#include "io/kinds/problem_kind.h"
#include "io/sheets/sheet_reader.h"
#include "io/text/bits.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

#include <QJsonDocument>

namespace annealscope {
namespace {

constexpr QLatin1String formatName("annealscope-experiment");
constexpr int maxListed = 100'000; // of pinned schedules and kept states
constexpr Limit anySweep{0, limits::sweeps.most};
constexpr Limit anyEnergy{-std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};

FileError notAnExperiment()
{
    return FileError(Tr::tr("This is not an AnnealScope experiment."));
}

// Writing

QJsonObject toJson(const Viewpoint& viewpoint)
{
    QJsonArray holds;
    for (const auto& [sweep, beta] : viewpoint.holds)
        holds.append(QJsonObject{{"sweep", sweep}, {"beta", beta ? *beta : QJsonValue()}});
    QJsonArray columnReads;
    for (const int read : viewpoint.columnReads)
        columnReads.append(read + 1);
    return {{"page", nameOf(viewpoint.page)},
            {"heatmap", nameOf(viewpoint.display.mode)},
            {"digit_filter", viewpoint.display.digitFilter},
            {"shows_difference", viewpoint.display.showsDifference},
            {"read", viewpoint.read + 1},
            {"sweep", viewpoint.sweep},
            {"visit", viewpoint.visit},
            {"holds", holds},
            {"tabs", QJsonObject{{"anneal", nameOf(viewpoint.annealTab)},
                                 {"model", nameOf(viewpoint.modelTab)},
                                 {"schedules", nameOf(viewpoint.schedulesTab)},
                                 {"compare", nameOf(viewpoint.compareTab)}}},
            {"column_reads", columnReads},
            {"compare_sweep", viewpoint.compareSweep ? *viewpoint.compareSweep : QJsonValue()},
            {"layer", viewpoint.display.layer ? *viewpoint.display.layer + 1 : QJsonValue()},
            {"quantum_time", viewpoint.quantumTime}};
}

QJsonValue toJson(const std::optional<SavedResult>& result)
{
    if (!result)
        return {};
    return QJsonObject{{"reads", result->reads},
                       {"successes", result->successes ? *result->successes : QJsonValue()},
                       {"best_energy", result->bestEnergy},
                       {"energies_sha256", QString::fromLatin1(result->digest.toHex())}};
}

QJsonObject toJson(const PageResults& pages)
{
    const auto listOf = [](const std::vector<std::optional<SavedResult>>& results) {
        QJsonArray list;
        for (const std::optional<SavedResult>& result : results)
            list.append(toJson(result));
        return list;
    };
    QJsonArray points;
    for (const auto& [successes, meanEnergy] : pages.scanPoints)
        points.append(QJsonObject{{"successes", successes ? *successes : QJsonValue()}, {"mean_energy", meanEnergy}});
    const auto& [setting, range, steps] = pages.scan;
    return {{"trials", listOf(pages.trials)},
            {"trials_fast", pages.trialsUseFastEngine},
            {"columns", listOf(pages.columns)},
            {"scan", QJsonObject{{"setting", QString::fromStdString(setting)},
                                 {"from", range ? range->first : QJsonValue()},
                                 {"to", range ? range->second : QJsonValue()},
                                 {"steps", steps},
                                 {"points", points}}}};
}

QJsonObject toJson(const Experiment& experiment)
{
    SetupWriter writer;
    const QJsonObject setup = writer.write(experiment.setup);
    QJsonArray columns;
    for (const Setup& column : experiment.columns)
        columns.append(writer.write(column));
    QJsonArray pinned;
    for (const auto& [name, schedule] : experiment.pinned)
        pinned.append(QJsonObject{{"name", name}, {"schedule", writer.write(schedule)}});
    QJsonArray kept;
    for (const auto& [name, bits] : experiment.kept)
        kept.append(QJsonObject{{"name", name}, {"bits", bitsText(bits)}});
    QJsonObject json{{"format", formatName},
                     {"version", experimentVersion},
                     {"setup", setup},
                     {"columns", columns},
                     {"pinned", pinned},
                     {"hand", experiment.draft ? bitsText(*experiment.draft) : QJsonValue()},
                     {"kept", kept},
                     {"viewpoint", toJson(experiment.viewpoint)},
                     {"result", toJson(experiment.result)},
                     {"pages", toJson(experiment.pages)}};
    if (const std::optional<LabWork>& lab = experiment.lab) {
        QJsonArray tasks;
        for (const auto& [id, answer, isMet, work] : lab->tasks) {
            const QJsonValue own = work ? toJson(*work) : QJsonValue();
            tasks.append(QJsonObject{{"id", id}, {"answer", answer}, {"met", isMet}, {"experiment", own}});
        }
        json.insert(
            u"lab",
            QJsonObject{{"sheet", lab->sheet}, {"name", lab->student}, {"open_task", lab->open + 1}, {"tasks", tasks}});
    }
    return json;
}

// Reading

/// A position past the end is moved to it, as fewer reads or sweeps are no reason to refuse the work.
Viewpoint viewpointFrom(const JsonField& json, const Settings& settings, const Domain& domain)
{
    const auto sweeps = static_cast<int>(settings.sweepCount());
    constexpr Limit anyCount{0, std::numeric_limits<int>::max()};
    Viewpoint viewpoint{json["page"].choice<Page>(),
                        {json["heatmap"].choice<HeatmapMode>(), json["digit_filter"].whole(anyCount),
                         json["shows_difference"].boolean()},
                        std::min(json["read"].whole(limits::reads), settings.reads) - 1,
                        std::min(json["sweep"].whole(anySweep), sweeps),
                        json["visit"].whole(anyCount)};
    if (viewpoint.display.digitFilter > kindOf(domain).wording().digitCount(domain))
        viewpoint.display.digitFilter = 0;
    for (const JsonField& item : json["holds"].items(static_cast<qsizetype>(anySweep.most))) {
        const double earliest = viewpoint.holds.empty() ? 0 : viewpoint.holds.back().sweep;
        Hold hold{std::min(item["sweep"].whole({earliest, anySweep.most}), sweeps)};
        if (item["beta"].isPresent())
            hold.beta = item["beta"].number(limits::beta);
        viewpoint.holds.push_back(hold);
    }
    if (const JsonField tabs = json["tabs"]; tabs.isPresent()) {
        viewpoint.annealTab = tabs["anneal"].choice<ResultsTab>();
        viewpoint.modelTab = tabs["model"].choice<ModelTab>();
        viewpoint.schedulesTab = tabs["schedules"].choice<SchedulesTab>();
        viewpoint.compareTab = tabs["compare"].choice<ResultsTab>();
    }
    if (json["column_reads"].isPresent()) {
        for (const int read : json["column_reads"].wholes(limits::reads, mostColumns()))
            viewpoint.columnReads.push_back(read - 1);
    }
    if (json["compare_sweep"].isPresent())
        viewpoint.compareSweep = json["compare_sweep"].whole(anySweep);
    if (json["layer"].isPresent())
        viewpoint.display.layer = json["layer"].whole({1, anyCount.most}) - 1;
    if (json["quantum_time"].isPresent())
        viewpoint.quantumTime = json["quantum_time"].number(limits::beta);
    return viewpoint;
}

/// More successes than reads is for the rerun to expose, like any other false result.
std::optional<int> successesFrom(const JsonField& json)
{
    return json.value().isNull() ? std::nullopt : std::optional(json.whole({0, limits::reads.most}));
}

std::optional<SavedResult> resultFrom(const JsonField& json, int plannedReads)
{
    if (!json.isPresent())
        return std::nullopt;
    const int reads = json["reads"].whole({1, static_cast<double>(plannedReads)});
    return SavedResult{reads, successesFrom(json["successes"]), json["best_energy"].number(anyEnergy),
                       QByteArray::fromHex(json["energies_sha256"].text().toLatin1())};
}

LabWork labFrom(const JsonField& json)
{
    LabWork lab{.sheet = json["sheet"].text(), .student = json["name"].text()};
    for (const JsonField& task : json["tasks"].items(Sheet::mostTasks)) {
        lab.tasks.push_back({task["id"].text(), task["answer"].text(), task["met"].boolean()});
        const JsonField work = task["experiment"];
        if (work.isPresent() && work["lab"].isPresent())
            throw work["lab"].error(Tr::tr("A task cannot hold a lab of its own."));
        if (work.isPresent())
            lab.tasks.back().work = std::make_shared<const Experiment>(experimentFromJson(work));
    }
    try {
        const Sheet sheet = readSheet(lab.sheet);

        if (!sheet.isLab || !std::ranges::equal(sheet.steps.front().tasks, lab.tasks, {}, &Task::id, &LabTask::id))
            throw FileError(Tr::tr("These are not the tasks that have been saved."));
    } catch (const FileError& error) {
        throw json["sheet"].error(error.message());
    }
    lab.open = json["open_task"].whole({1, static_cast<double>(lab.tasks.size())}) - 1;
    return lab;
}

PageResults pagesFrom(const JsonField& json, const Experiment& experiment)
{
    PageResults pages;
    pages.trialsUseFastEngine = json["trials_fast"].isPresent() && json["trials_fast"].boolean();
    const int reads = experiment.setup.settings.reads;
    for (const JsonField& trial : json["trials"].items(std::ssize(experiment.pinned) + 1))
        pages.trials.push_back(resultFrom(trial, reads));
    // The columns that the program chooses may each have their own number of reads.
    const std::vector<Setup>& columns = experiment.columns;
    for (const JsonField& column : json["columns"].items(columns.empty() ? mostColumns() : std::ssize(columns))) {
        pages.columns.push_back(resultFrom(column, columns.empty() ? static_cast<int>(limits::reads.most)
                                                                   : columns[pages.columns.size()].settings.reads));
    }

    const JsonField scan = json["scan"];
    pages.scan = {scan["setting"].text().toStdString(), {}, scan["steps"].whole({1, mostScanPoints})};
    if (scan["from"].isPresent())
        pages.scan.range = {scan["from"].number(limits::beta), scan["to"].number(limits::beta)};
    for (const JsonField& point : scan["points"].items(mostScanPoints))
        pages.scanPoints.push_back({successesFrom(point["successes"]), point["mean_energy"].number(anyEnergy)});
    return pages;
}

} // namespace

QByteArray experimentToJson(const Experiment& experiment)
{
    const QJsonDocument document(toJson(experiment));
    // Indented for people to read, unless that would double a large file.
    const QByteArray compact = document.toJson(QJsonDocument::Compact);
    if (compact.size() >= maxFileBytes)
        throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(maxFileBytes >> 20U));
    return compact.size() < (1 << 20) ? document.toJson() : compact + '\n';
}

bool isExperiment(const JsonField& json)
{
    return json["format"].value() == formatName;
}

bool mayBeExperiment(QByteArrayView json)
{
    return json.contains(QByteArrayView(formatName.data(), formatName.size()));
}

JsonField parseExperiment(const QByteArray& json, std::stop_token stop)
{
    // Of a report or a picture among the hand-ins, the place of its first mistake as JSON would tell nothing.
    if (!mayBeExperiment(json))
        throw notAnExperiment();
    return JsonField::parse(json, std::move(stop));
}

Experiment experimentFromJson(const QByteArray& json)
{
    return experimentFromJson(parseExperiment(json));
}

Experiment experimentFromJson(const JsonField& json)
{
    if (!isExperiment(json))
        throw notAnExperiment();
    const int version = json["version"].whole({1, 1e9});
    if (version > experimentVersion) {
        throw FileError(Tr::tr("A newer AnnealScope saved this experiment, as version %1. This one reads up to "
                               "version %2: update it to open the file.")
                            .arg(version)
                            .arg(experimentVersion));
    }
    SetupReader reader(version);
    Experiment experiment{reader.setup(json["setup"])};
    const SharedDomain& domain = experiment.setup.domain;
    for (const JsonField& column : json["columns"].items(mostColumns()))
        experiment.columns.push_back(reader.setup(column));
    if (experiment.columns.size() == 1)
        throw json["columns"].error(Tr::tr("A comparison needs at least two columns."));
    for (const JsonField& pinned : json["pinned"].items(maxListed))
        experiment.pinned.push_back({pinned["name"].text(), reader.schedule(pinned["schedule"])});
    if (json["hand"].isPresent())
        experiment.draft = stateFrom(json["hand"], *domain);
    for (const JsonField& kept : json["kept"].items(maxListed))
        experiment.kept.push_back({kept["name"].text(), stateFrom(kept["bits"], *domain)});
    experiment.viewpoint = viewpointFrom(json["viewpoint"], experiment.setup.settings, *domain);
    experiment.result = resultFrom(json["result"], experiment.setup.settings.reads);
    if (json["pages"].isPresent())
        experiment.pages = pagesFrom(json["pages"], experiment);
    migrate(experiment, json, version);
    if (json["lab"].isPresent())
        experiment.lab = labFrom(json["lab"]);
    return experiment;
}

} // namespace annealscope
