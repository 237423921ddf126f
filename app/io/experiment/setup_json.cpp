#include "io/experiment/setup_json.h"

#include "io/experiment/migrations.h"
#include "io/kinds/problem_kind.h"
#include "io/text/bits.h"
#include "io/text/messages.h"
#include "io/text/tr.h"

#include <numeric>

namespace annealscope {
namespace {

/// From this size on, a list is not spelled out twice, nor a beta that repeats.
constexpr std::size_t largeSize = 100'000;
/// Nor is a model of this many.
constexpr int manyVariables = 400;
constexpr int maxPoints = 100'000;
/// Of all curves together, as a few bytes can stand for a copy of a long one.
constexpr std::size_t maxPointsInFile = 10'000'000;

QByteArray keyOf(const Parameter& parameter)
{
    return QByteArray::fromStdString(parameter.name).replace('-', '_');
}

QJsonValue jsonOf(const Parameter& parameter, std::optional<double> value)
{
    if (parameter.field.type == Accessor::Type::Switch)
        return *value > 0;
    if (parameter.field.type == Accessor::Type::Choice)
        return namesOf(parameter).at(static_cast<int>(*value));
    return value ? *value : QJsonValue();
}

std::optional<double> valueFrom(const JsonField& json, const Parameter& parameter)
{
    switch (parameter.field.type) {
    case Accessor::Type::Switch: return json.boolean() ? 1 : 0;
    case Accessor::Type::Choice: return json.among(namesOf(parameter));
    case Accessor::Type::Whole: return json.whole(parameter.limit);
    case Accessor::Type::OptionalWhole:
        return json.isPresent() ? std::optional(json.whole(parameter.limit)) : std::nullopt;
    case Accessor::Type::OptionalReal:
        return json.isPresent() ? std::optional(json.number(parameter.limit)) : std::nullopt;
    case Accessor::Type::Real: break;
    }
    return json.number(parameter.limit);
}

template <class Value>
std::optional<int> earlierPlace(std::vector<const Value*>& written, const Value& value, bool isLarge)
{
    written.push_back(&value);
    const auto same = std::ranges::find_if(written, [&](const Value* other) { return isLarge && *other == value; });
    return same < written.end() - 1 ? std::optional(static_cast<int>(same - written.begin())) : std::nullopt;
}

template <class Value>
Value earlierValue(const std::vector<Value>& read, const JsonField& place)
{
    return read[place.whole({0, static_cast<double>(read.size()) - 1})];
}

} // namespace

QJsonObject SetupWriter::write(const Schedule& schedule)
{
    if (const std::optional<int> place = earlierPlace(m_schedules, schedule, schedule.listed.size() >= largeSize))
        return {{"same_as", *place}};
    QJsonObject json{{"kind", nameOf(schedule.kind)}};
    if (schedule.kind != ScheduleKind::Listed) {
        QJsonArray points;
        for (const auto& [position, beta] : schedule.points)
            points.append(QJsonObject{{"position", position}, {"beta", beta}});
        json.insert(u"points", points);
        return json;
    }
    std::vector<double> betas;
    std::vector<int> repeats;
    for (std::size_t start = 0; const auto& [beta, end] : schedule.listed.plateaus()) {
        betas.push_back(beta);
        repeats.push_back(static_cast<int>(end - std::exchange(start, end)));
    }
    const bool isShorter = schedule.listed.size() >= largeSize + 2 * betas.size();
    json.insert(u"betas", jsonArrayOf(isShorter ? betas : schedule.listed.values()));
    if (isShorter)
        json.insert(u"repeats", jsonArrayOf(repeats));
    return json;
}

QJsonObject SetupWriter::write(const Setup& setup)
{
    const SharedDomain& domain = setup.domain;
    QJsonObject json;
    if (const auto place = earlierPlace(m_instances, setup.domain,
                                        domain->hasObjective() && domain->statement.variables >= manyVariables)) {
        json.insert(u"same_as", *place);
    } else {
        json = kindOf(*domain).storage().write(*domain);
        json.insert(u"kind", QString::fromUtf8(domain->statement.kind));
    }
    QJsonObject settings{{"schedule", write(setup.settings.schedule)},
                         {"start", setup.settings.start ? bitsText(*setup.settings.start) : QJsonValue()}};
    for (const Parameter& parameter : parameters()) {
        if (parameter.isPartOf(setup.settings) && parameter.family.empty())
            settings.insert(QLatin1String(keyOf(parameter)), jsonOf(parameter, parameter.field.get(setup.settings)));
    }
    settings.insert(u"sweeps", setup.settings.sweeps); // which outlasts a listed schedule, with its own length
    QJsonObject weights;
    for (const auto& [family, weight] : setup.settings.formulation.weights)
        weights.insert(QString::fromStdString(family), weight);
    settings.insert(u"weights", weights);
    if (setup.settings.samples) {
        QJsonArray samples;
        for (const State& state : *setup.settings.samples)
            samples.append(bitsText(state));
        settings.insert(u"samples", samples);
    }
    json.insert(u"name", setup.name);
    json.insert(u"settings", settings);
    if (setup.typed)
        json.insert(u"typed", *setup.typed);
    return json;
}

Schedule SetupReader::schedule(const JsonField& json)
{
    const auto maxBetas = static_cast<qsizetype>(limits::sweeps.most);
    Schedule made;
    if (json["same_as"].isPresent()) {
        made = earlierValue(m_schedules, json["same_as"]);
    } else if (made.kind = json["kind"].choice<ScheduleKind>(); made.kind != ScheduleKind::Listed) {
        for (const JsonField& point : json["points"].items(maxPoints))
            made.points.push_back({point["position"].number({0, 1}), point["beta"].number(limits::beta)});
    } else {
        const std::vector<double> betas = json["betas"].numbers(limits::beta, maxBetas);
        std::vector<int> repeats;
        if (const JsonField counts = json["repeats"]; counts.isPresent()) {
            repeats = counts.wholes(limits::sweeps, maxBetas);
            counts.expectLength(repeats.size(), betas.size());
            if (const auto fault =
                    validate(parameterNamed("sweeps"), std::accumulate(repeats.begin(), repeats.end(), 0.0)))
                throw counts.error(describe(*fault));
        }
        made.listed = BetaList(betas, repeats);
    }
    if (const auto fault = json["same_as"].isPresent() ? std::nullopt : validate(made))
        throw json.error(describe(*fault));
    m_points += made.points.size();
    if (m_points > maxPointsInFile)
        throw json.error(
            Tr::tr("The file's schedules have more than the limit of %1 betas in all.").arg(maxPointsInFile));
    return m_schedules.emplace_back(std::move(made));
}

Setup SetupReader::setup(const JsonField& json)
{
    const ProblemKind* kind = kindNamed(kindOfSetup(json));
    if (!kind && !json["same_as"].isPresent())
        throw json["kind"].error(Tr::tr("There is no such kind of problem."));
    Setup made{json["name"].text(),
               json["same_as"].isPresent() ? earlierValue(m_instances, json["same_as"]) : kind->storage().read(json)};
    m_instances.push_back(made.domain);
    if (json["typed"].isPresent() && made.domain->statement.kind == "ampl")
        made.typed = json["typed"].text();

    const JsonField settings = json["settings"];
    for (const Parameter& parameter : parameters()) {
        // Every file has had these four. Any other setting may be left out, and is then at its default.
        const JsonField value = settings[keyOf(parameter).data()];
        const bool isRequired =
            QStringList{"reads", "sweeps", "seed", "sweeps-per-beta"}.contains(QLatin1String(parameter.name.c_str()));
        if (parameter.isPartOf(made.settings) && parameter.family.empty() && (value.isPresent() || isRequired))
            parameter.field.set(made.settings, valueFrom(value, parameter));
    }
    const Domain& domain = *made.domain;
    if (!domain.takesPenalty())
        made.settings.formulation.penalty.reset();
    readWeights(settings[keyOfWeights(domain, m_version)], domain, made.settings);
    if (const JsonField samples = settings["samples"]; samples.isPresent()) {
        std::vector<State> states;
        for (const JsonField& sample : samples.items(static_cast<qsizetype>(limits::reads.most)))
            states.push_back(stateFrom(sample, domain));
        if (states.empty())
            throw samples.error(Tr::tr("The list is empty."));
        made.settings.reads = static_cast<int>(states.size());
        made.settings.samples = std::make_shared<const std::vector<State>>(std::move(states));
    }
    made.settings.schedule = schedule(settings["schedule"]);
    if (settings["start"].isPresent())
        made.settings.start = stateFrom(settings["start"], domain);
    if (const auto fault = validate(made.settings))
        throw settings.error(describe(*fault));
    try {
        requireRoom(made.domain, made.settings);
    } catch (const QuboTooLarge& error) {
        throw settings.error(describe(error));
    }
    return made;
}

void readWeights(const JsonField& json, const Domain& domain, Settings& settings)
{
    for (int family = 0; json.isPresent() && family < std::ssize(domain.statement.families); ++family) {
        if (const JsonField value = json.member(QString::fromStdString(domain.statement.families[family]));
            value.isPresent()) {
            const Parameter weight = weightOf(domain, family);
            weight.field.set(settings, value.number(weight.limit));
        }
    }
}

State stateFrom(const JsonField& json, const Domain& domain)
{
    const int own = domain.statement.variables;
    const QString text = json.text();
    const bool hasSlack = text.size() > own && mayHaveSlack(domain);
    if (std::optional<State> state = parseBits(text, hasSlack ? static_cast<int>(text.size()) : own))
        return std::move(*state);
    throw json.error(Tr::tr("Expected %1 bits, each 0 or 1.").arg(own));
}

} // namespace annealscope
