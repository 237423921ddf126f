#include "io/experiment/experiment_file.h"

#include "annealscope/sudoku/text.h"
#include "io/qubo/dimod_json.h"
#include "io/reading/limits.h"
#include "io/text/bits.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QtEndian>

namespace annealscope {
namespace {

constexpr QLatin1String formatName("annealscope-experiment");
constexpr int currentVersion = 1;
constexpr int maxListed = 100'000; // of pinned schedules, kept states and a curve's points
constexpr int maxColumns = 4;
constexpr auto maxBetas = static_cast<qsizetype>(limitOf(Setting::Sweeps).most);
constexpr Limit anyEnergy{-std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};

int variableCount(const Subject& subject)
{
    const Board* board = std::get_if<Board>(&subject);
    return board ? bitCount(board->shape()) : std::get<1>(subject)->model.size();
}

/// The betas of a curve, one a step. Only the default range needs the model.
std::vector<double> actualBetas(const Setup& setup)
{
    const Settings& settings = setup.settings;
    const int steps = settings.sweeps / settings.sweepsPerBeta;
    if (!settings.schedule.isAutomatic())
        return betaSteps(settings.schedule, {}, steps);
    return betaSteps(settings.schedule, Problem(setup.subject, settings.formulation).sampled(), steps);
}

// Writing

QJsonObject toJson(const Schedule& schedule)
{
    if (schedule.kind == ScheduleKind::Listed)
        return {{"kind", nameOf(schedule.kind)}, {"betas", jsonArrayOf(schedule.listed)}};
    QJsonArray points;
    for (const auto& [position, beta] : schedule.points)
        points.append(QJsonObject{{"position", position}, {"beta", beta}});
    return {{"kind", nameOf(schedule.kind)}, {"points", points}};
}

QJsonObject toJson(const Settings& settings)
{
    QJsonObject weights;
    for (const Family family : families)
        weights.insert(nameOf(family), settings.formulation.weights[family]);
    return {{"seed", static_cast<qint64>(settings.seed)},
            {"reads", settings.reads},
            {"sweeps", settings.sweeps},
            {"sweeps_per_beta", settings.sweepsPerBeta},
            {"engine", nameOf(settings.engine)},
            {"schedule", toJson(settings.schedule)},
            {"acceptance", nameOf(settings.acceptance)},
            {"order", nameOf(settings.order)},
            {"weights", weights},
            {"fix", settings.formulation.fix},
            {"penalty", settings.formulation.penalty},
            {"target", settings.target ? QJsonValue(*settings.target) : QJsonValue()},
            {"start", settings.start ? QJsonValue(bitsText(*settings.start)) : QJsonValue()}};
}

/// Over bits even if its author had spins, as converting would round.
QJsonObject toJson(const LabelledQubo& labelled)
{
    ModelTerms model = termsOf(labelled.model, Vartype::Binary);
    model.labels = labelled.labels;
    QJsonArray constraints;
    for (const std::vector<int>& members : labelled.constraints)
        constraints.append(jsonArrayOf(members));
    return {{"model", toDimodJson(model)},
            {"sense", nameOf(labelled.sense)},
            {"vartype", nameOf(labelled.vartype)},
            {"constraints", constraints}};
}

QJsonObject toJson(const Setup& setup)
{
    QJsonObject json{{"name", setup.name}, {"settings", toJson(setup.settings)}};
    if (const Board* board = std::get_if<Board>(&setup.subject))
        json.insert(u"puzzle", QString::fromStdString(toLine(*board)));
    else
        json.insert(u"qubo", toJson(*std::get<1>(setup.subject)));
    if (setup.settings.schedule.kind != ScheduleKind::Listed)
        json.insert(u"actual_betas", jsonArrayOf(actualBetas(setup)));
    return json;
}

QJsonObject toJson(const Viewpoint& viewpoint)
{
    QJsonArray holds;
    for (const auto& [sweep, beta] : viewpoint.holds)
        holds.append(QJsonObject{{"sweep", sweep}, {"beta", beta ? QJsonValue(*beta) : QJsonValue()}});
    return {{"page", nameOf(viewpoint.page)},
            {"heatmap", nameOf(viewpoint.mode)},
            {"digit_filter", viewpoint.digitFilter},
            {"shows_difference", viewpoint.showsDifference},
            {"read", viewpoint.read + 1},
            {"sweep", viewpoint.sweep},
            {"visit", viewpoint.visit},
            {"holds", holds}};
}

QJsonObject toJson(const SavedResult& result)
{
    return {{"reads", result.reads},
            {"successes", result.successes},
            {"best_energy", result.bestEnergy},
            {"energies_sha256", QString::fromLatin1(result.digest.toHex())}};
}

// Reading

Schedule scheduleFrom(const JsonField& json)
{
    Schedule schedule{json["kind"].choice<ScheduleKind>()};
    if (schedule.kind == ScheduleKind::Listed) {
        schedule.listed = json["betas"].numbers(limitOf(Setting::Beta), maxBetas);
    } else {
        for (const JsonField& point : json["points"].items(maxListed))
            schedule.points.push_back({point["position"].number({0, 1}), point["beta"].number(limitOf(Setting::Beta))});
    }
    if (const auto fault = validate(schedule))
        throw json.error(describe(*fault));
    return schedule;
}

State stateFrom(const JsonField& json, const Subject& subject)
{
    if (std::optional<State> state = parseBits(json.text(), variableCount(subject)))
        return std::move(*state);
    throw json.error(Tr::tr("Expected %1 bits, each 0 or 1.").arg(variableCount(subject)));
}

Settings settingsFrom(const JsonField& json, const Subject& subject)
{
    Settings settings{json["seed"].whole(limitOf(Setting::Seed)),
                      json["reads"].whole(limitOf(Setting::Reads)),
                      json["sweeps"].whole(limitOf(Setting::Sweeps)),
                      json["sweeps_per_beta"].whole(limitOf(Setting::SweepsPerBeta)),
                      json["engine"].choice<Engine>(),
                      scheduleFrom(json["schedule"]),
                      json["acceptance"].choice<Acceptance>(),
                      json["order"].choice<Order>()};
    for (const Family family : families)
        settings.formulation.weights[family] =
            json["weights"][qPrintable(nameOf(family))].number(limitOf(Setting::Weight));
    settings.formulation.fix = json["fix"].boolean();
    settings.formulation.penalty = json["penalty"].number(limitOf(Setting::Penalty));
    if (json["target"].isPresent())
        settings.target = json["target"].number(limitOf(Setting::Target));
    if (json["start"].isPresent())
        settings.start = stateFrom(json["start"], subject);
    if (const auto fault = validate(settings))
        throw json.error(describe(*fault));
    return settings;
}

Board boardFrom(const JsonField& json)
{
    try {
        return boardFromLine(json.text().toStdString());
    } catch (const std::invalid_argument&) {
        throw json.error(Tr::tr("Expected the cells of a puzzle on one line."));
    }
}

std::shared_ptr<const LabelledQubo> quboFrom(const JsonField& json)
{
    LabelledQubo labelled = toLabelledQubo(fromDimodJson(json["model"]));
    labelled.sense = json["sense"].choice<Sense>();
    labelled.vartype = json["vartype"].choice<Vartype>();
    std::size_t pairs = 0;
    for (const JsonField& constraint : json["constraints"].items(maxVariables)) {
        std::vector<int> members = constraint.wholes({0, labelled.model.size() - 1.0}, maxVariables);
        labelled.constraints.push_back(members);
        std::ranges::sort(members);
        if (const auto twice = std::ranges::adjacent_find(members); twice != members.end())
            throw constraint.error(Tr::tr("Variable %1 is paired with itself.").arg(*twice));
        pairs += members.size() * members.size() / 2;
        if (pairs > maxTerms)
            throw constraint.error(Tr::tr("The model has more than the limit of %1 terms.").arg(maxTerms));
    }
    return std::make_shared<const LabelledQubo>(std::move(labelled));
}

/// Another system's exp() may round otherwise. The saved betas then replace the curve, so that the
/// reads replay. Betas that differ by more than rounding are left over from before an edit.
void adoptSavedBetas(Setup& setup, std::vector<double> saved)
{
    const std::vector<double> own = actualBetas(setup);
    const auto isClose = [](double first, double second) { return std::abs(first - second) <= 1e-12 * first; };
    Schedule listed = Schedule::fromList(std::move(saved));
    if (listed.listed != own && std::ranges::equal(listed.listed, own, isClose) && !validate(listed))
        setup.settings.schedule = std::move(listed);
}

Setup setupFrom(const JsonField& json)
{
    Setup setup{json["name"].text()};
    if (json["qubo"].isPresent())
        setup.subject = quboFrom(json["qubo"]);
    else
        setup.subject = boardFrom(json["puzzle"]);
    setup.settings = settingsFrom(json["settings"], setup.subject);
    if (setup.settings.schedule.kind != ScheduleKind::Listed && json["actual_betas"].isPresent())
        adoptSavedBetas(setup, json["actual_betas"].numbers({0, anyEnergy.most}, maxBetas));
    return setup;
}

/// A position past the end is moved to it, as fewer reads or sweeps are no reason to refuse the work.
Viewpoint viewpointFrom(const JsonField& json, const Setup& setup)
{
    const auto sweeps = static_cast<int>(setup.settings.sweepCount());
    const Limit anySweep{0, limitOf(Setting::Sweeps).most};
    const Board* board = std::get_if<Board>(&setup.subject);
    Viewpoint viewpoint{json["page"].choice<Page>(),
                        json["heatmap"].choice<HeatmapMode>(),
                        json["digit_filter"].whole({0, knownShapes.back().side()}),
                        json["shows_difference"].boolean(),
                        std::min(json["read"].whole(limitOf(Setting::Reads)), setup.settings.reads) - 1,
                        std::min(json["sweep"].whole(anySweep), sweeps),
                        json["visit"].whole({0, maxVariables})};
    if (!board || viewpoint.digitFilter > board->shape().side())
        viewpoint.digitFilter = 0;
    if (viewpoint.visit > 0
        && (viewpoint.sweep == 0
            || viewpoint.visit > Problem(setup.subject, setup.settings.formulation).sampled().size()))
        viewpoint.visit = 0;
    for (const JsonField& item : json["holds"].items(maxBetas)) {
        const double earliest = viewpoint.holds.empty() ? 0 : viewpoint.holds.back().sweep;
        Hold hold{std::min(item["sweep"].whole({earliest, anySweep.most}), sweeps)};
        if (item["beta"].isPresent())
            hold.beta = item["beta"].number(limitOf(Setting::Beta));
        viewpoint.holds.push_back(hold);
    }
    return viewpoint;
}

SavedResult resultFrom(const JsonField& json, const Settings& settings)
{
    const int reads = json["reads"].whole({1, static_cast<double>(settings.reads)});
    return {reads, json["successes"].whole({0, static_cast<double>(reads)}), json["best_energy"].number(anyEnergy),
            QByteArray::fromHex(json["energies_sha256"].text().toLatin1())};
}

} // namespace

QByteArray experimentToJson(const Experiment& experiment)
{
    QJsonArray columns;
    for (const Setup& column : experiment.columns)
        columns.append(toJson(column));
    QJsonArray pinned;
    for (const auto& [name, schedule] : experiment.pinned)
        pinned.append(QJsonObject{{"name", name}, {"schedule", toJson(schedule)}});
    QJsonArray kept;
    for (const auto& [name, bits] : experiment.kept)
        kept.append(QJsonObject{{"name", name}, {"bits", bitsText(bits)}});
    const QJsonObject json{{"format", formatName},
                           {"version", currentVersion},
                           {"setup", toJson(experiment.setup)},
                           {"columns", columns},
                           {"pinned", pinned},
                           {"hand", experiment.draft ? QJsonValue(bitsText(*experiment.draft)) : QJsonValue()},
                           {"kept", kept},
                           {"viewpoint", toJson(experiment.viewpoint)},
                           {"result", experiment.result ? QJsonValue(toJson(*experiment.result)) : QJsonValue()}};
    // Indented for people to read, unless that would double a large file.
    const QJsonDocument document(json);
    const QByteArray compact = document.toJson(QJsonDocument::Compact);
    if (compact.size() >= maxFileBytes)
        throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(maxFileBytes >> 20U));
    return compact.size() < (1 << 20) ? document.toJson() : compact + '\n';
}

bool isExperiment(const JsonField& json)
{
    return json["format"].value() == formatName;
}

Experiment experimentFromJson(const QByteArray& json)
{
    return experimentFromJson(JsonField::parse(json));
}

Experiment experimentFromJson(const JsonField& json)
{
    if (!isExperiment(json))
        throw FileError(Tr::tr("This is not an AnnealScope experiment."));
    if (const int version = json["version"].whole({1, 1e9}); version > currentVersion) {
        throw FileError(Tr::tr("A newer AnnealScope saved this experiment, as version %1. This one reads up to "
                               "version %2: update it to open the file.")
                            .arg(version)
                            .arg(currentVersion));
    }
    Experiment experiment{setupFrom(json["setup"])};
    const Setup& setup = experiment.setup;
    for (const JsonField& column : json["columns"].items(maxColumns))
        experiment.columns.push_back(setupFrom(column));
    if (experiment.columns.size() == 1)
        throw json["columns"].error(Tr::tr("A comparison needs at least two columns."));
    for (const JsonField& pinned : json["pinned"].items(maxListed))
        experiment.pinned.push_back({pinned["name"].text(), scheduleFrom(pinned["schedule"])});
    if (json["hand"].isPresent())
        experiment.draft = stateFrom(json["hand"], setup.subject);
    for (const JsonField& kept : json["kept"].items(maxListed))
        experiment.kept.push_back({kept["name"].text(), stateFrom(kept["bits"], setup.subject)});
    experiment.viewpoint = viewpointFrom(json["viewpoint"], setup);
    if (json["result"].isPresent())
        experiment.result = resultFrom(json["result"], setup.settings);
    return experiment;
}

SavedResult savedResultOf(const Tally& tally, int reads)
{
    SavedResult result{reads, 0, tally.reads().front().energy, {}};
    std::vector<quint64_le> energies;
    for (const Read& read : std::span(tally.reads()).first(reads)) {
        result.successes += read.outcome == Outcome::Success;
        result.bestEnergy = std::min(result.bestEnergy, read.energy);
        energies.emplace_back(std::bit_cast<quint64>(read.energy + 0.0)); // -0 becomes 0
    }
    const auto bytes = std::as_bytes(std::span(energies));
    result.digest = QCryptographicHash::hash({bytes.data(), std::ssize(bytes)}, QCryptographicHash::Sha256);
    return result;
}

QString disagreement(const SavedResult& saved, const Tally& replayed)
{
    const SavedResult now = savedResultOf(replayed, saved.reads);
    if (now == saved)
        return {};
    if (now.successes == saved.successes && now.bestEnergy == saved.bestEnergy)
        return Tr::tr("The replay disagrees with the saved result: some reads end at other energies.");
    return Tr::tr("The replay disagrees with the saved result: %1 successes and a best energy of %2, where the "
                  "file has %3 and %4.")
        .arg(QString::number(now.successes), exactText(now.bestEnergy), QString::number(saved.successes),
             exactText(saved.bestEnergy));
}

} // namespace annealscope
