#include "io/flags/options.h"

#include "annealscope/kinds/colouring/colouring_domain.h"
#include "io/kinds/problem_kind.h"
#include "io/reading/schedule_file.h"
#include "io/setup/names.h"
#include "io/text/bits.h"
#include "io/text/limits.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

double numberIn(const QString& flag, QStringView text)
{
    if (const std::optional<double> value = parseNumber(text))
        return *value;
    throw flagError(flag, Tr::tr("\"%1\" is not a finite number.").arg(excerpt(text)));
}

double checked(const QString& flag, const Parameter& parameter, double value)
{
    if (const auto fault = validate(parameter, value))
        throw flagError(flag, describe(*fault));
    return value;
}

std::optional<int> countFlag(const QCommandLineParser& parser, const QString& name, Limit limit)
{
    return wholeNumberFlag(parser, name, static_cast<int>(limit.least), static_cast<int>(limit.most));
}

int choiceIn(const QString& flag, QStringView text, const QStringList& names)
{
    const auto chosen =
        std::ranges::find_if(names, [&](const QString& name) { return text.compare(name, Qt::CaseInsensitive) == 0; });
    if (chosen == names.end())
        throw flagError(flag, Tr::tr("\"%1\" is not one of %2.").arg(excerpt(text), names.join(u", ")));
    return static_cast<int>(chosen - names.begin());
}

template <class Enum>
Enum choiceIn(const QString& flag, QStringView text)
{
    return static_cast<Enum>(choiceIn(flag, text, namesOf<Enum>()));
}

template <class Enum>
std::optional<Enum> choiceFlag(const QCommandLineParser& parser, const QString& name)
{
    return parser.isSet(name) ? std::optional(choiceIn<Enum>(name, parser.value(name))) : std::nullopt;
}

UsageError wrongForm(const QString& flag, const QString& form)
{
    return flagError(flag, Tr::tr("Expected the form %1.").arg(form));
}

/// One number for all families, one for each in their order, some by name, or `none`.
void applyWeightsFlag(const QCommandLineParser& parser, const Domain& domain, Settings& settings)
{
    const QString flag = QStringLiteral("weights");
    QStringList names;
    for (const std::string& family : domain.statement.families)
        names << QString::fromStdString(family);
    // A family that is not named goes back to the penalty, where there is one.
    if (domain.takesPenalty() || parser.value(flag) == u"none")
        settings.formulation.weights.clear();
    if (parser.value(flag) == u"none")
        return;
    const QStringList items = parser.value(flag).split(u',');
    const bool areNamed = items.front().contains(u'=');
    const auto set = [&](qsizetype family, const QString& item) {
        const Parameter weight = weightOf(domain, static_cast<int>(family));
        weight.field.set(settings, checked(flag, weight, numberIn(flag, item.section(u'=', -1))));
    };
    if (std::ranges::any_of(items, [&](const QString& item) { return item.contains(u'=') != areNamed; })
        || (!areNamed && items.size() != 1 && items.size() != names.size()))
        throw wrongForm(flag, "W | " + names.mid(0, 5).join(u"=W,") + "=W");
    for (qsizetype family = 0; !areNamed && family < names.size(); ++family)
        set(family, items.value(family, items.front()));
    for (const QString& item : areNamed ? items : QStringList()) {
        const QString name = item.section(u'=', 0, -2).trimmed();
        set(names.contains(name) ? names.indexOf(name) : choiceIn(flag, name, names), item);
    }
}

std::vector<SchedulePoint> curveFlag(const QCommandLineParser& parser)
{
    const QString flag = QStringLiteral("curve");
    std::vector<SchedulePoint> points;
    for (const QString& item : parser.value(flag).split(u',')) {
        const QStringList parts = item.split(u':');
        if (parts.size() != 2)
            throw wrongForm(flag, QStringLiteral("0:0.1,0.5:1.5,1:4"));
        points.push_back({numberIn(flag, parts[0]), numberIn(flag, parts[1])});
    }
    return points;
}

std::vector<SchedulePoint> betaRangeFlag(const QCommandLineParser& parser)
{
    const QString flag = QStringLiteral("beta-range");
    if (parser.value(flag) == u"auto")
        return {};
    const std::vector<double> ends = numbersFlag(parser, flag);
    if (ends.size() != 2)
        throw wrongForm(flag, QStringLiteral("HOT,COLD"));
    return Schedule::between({ends[0], ends[1]}).points;
}

UsageError notForMethod(const QString& flag, const Settings& settings)
{
    if (flag == u"multiplier-step" && followsSchedule(settings))
        return flagError(flag, Tr::tr("This does not apply to %1.").arg(u"--engine book"));
    return flagError(
        flag, Tr::tr("This does not apply to %1.")
                  .arg(settings.samples ? Tr::tr("another sampler's reads") : "--method " + nameOf(settings.method)));
}

void refuseTogether(const QString& flag, const QString& other)
{
    throw flagError(flag, Tr::tr("This cannot be used together with --%1.").arg(other));
}

Schedule scheduleFlags(const QCommandLineParser& parser, Schedule schedule, QStringList* notes)
{
    QStringList shapes{"beta-range", "curve", "betas"};
    shapes.removeIf([&](const QString& flag) { return !parser.isSet(flag); });
    if (shapes.size() > 1)
        refuseTogether(shapes[0], shapes[1]);
    const QString shape = shapes.value(0);

    const QString named = parser.value("schedule");
    const bool namesCurve = named == u"geometric" || named == u"linear";
    if (parser.isSet("schedule") && !shape.isEmpty() && (!namesCurve || shape == u"betas"))
        refuseTogether(shape, "schedule " + named);
    if (parser.isSet("schedule") && !namesCurve)
        return named == u"auto" ? schedule : readScheduleFile(named, notes);

    if (schedule.kind == ScheduleKind::Listed && (namesCurve || !shape.isEmpty()))
        schedule = {};
    if (namesCurve)
        schedule.kind = choiceIn<ScheduleKind>("schedule", named);
    if (shape == u"betas")
        schedule = Schedule::fromList(numbersFlag(parser, shape));
    else if (!shape.isEmpty())
        schedule.points = shape == u"curve" ? curveFlag(parser) : betaRangeFlag(parser);
    if (const auto fault = validate(schedule))
        throw flagError(shape.isEmpty() ? QStringLiteral("schedule") : shape, describe(*fault));
    return schedule;
}

std::optional<double> parameterFlag(const QCommandLineParser& parser, const Parameter& parameter)
{
    const QString flag = flagOf(parameter);
    const auto [least, most] = parameter.limit;
    const bool isUnset = parameter.field.isOptional() && parser.value(flag) == valueText(parameter, {});
    switch (parameter.field.type) {
    case Accessor::Type::Switch: return 1 - *parameter.defaultValue();
    case Accessor::Type::Choice: return choiceIn(flag, parser.value(flag), namesOf(parameter));
    case Accessor::Type::Whole: return wholeNumberFlag(parser, flag, static_cast<int>(least), static_cast<int>(most));
    case Accessor::Type::OptionalWhole:
        return isUnset ? std::nullopt : wholeNumberFlag(parser, flag, static_cast<int>(least), static_cast<int>(most));
    case Accessor::Type::OptionalReal:
        if (isUnset)
            return std::nullopt;
        break;
    case Accessor::Type::Real: break;
    }
    return checked(flag, parameter, numberIn(flag, parser.value(flag)));
}

/// The ends of a method's range, which are two of its parameters.
void applyRangeFlag(const QCommandLineParser& parser, const QString& flag, std::array<const char*, 2> ends,
                    Settings& settings)
{
    if (!parser.isSet(flag))
        return;
    const bool isChosen = parser.value(flag) == u"auto";
    const std::vector<double> values = isChosen ? std::vector<double>(2) : numbersFlag(parser, flag);
    if (values.size() != 2)
        throw wrongForm(flag, flag == u"beta-range" ? "HOT,COLD" : "FROM,TO");
    for (const int end : {0, 1}) {
        const Parameter* parameter = parameterIn(settings, ends[end]);
        if (!parameter)
            throw notForMethod(flag, settings);
        if (parser.isSet(ends[end]))
            refuseTogether(flag, ends[end]);
        parameter->field.set(settings, isChosen ? std::nullopt : std::optional(checked(flag, *parameter, values[end])));
    }
}

/// A problem with constraints of its own has other defaults than the chapter's.
QString defaultText(const Parameter& parameter)
{
    const QString usual = valueText(parameter, parameter.defaultValue());
    const QString chosen = valueText(parameter, parameter.field.get(withConstrainedMethod(withFastEngine({}))));
    return chosen == usual ? usual
                           : Tr::tr("%1, or %2 for tours, colourings, LP files and the like").arg(usual, chosen);
}

UsageError notForProblem(const QString& flag, const Domain& domain)
{
    return flagError(flag,
                     Tr::tr("This does not apply to this problem (%1).").arg(QString::fromUtf8(domain.statement.kind)));
}

void applyParameterFlags(const QCommandLineParser& parser, const SharedDomain& shared, Settings& settings,
                         QStringList* notes)
{
    const Domain& domain = *shared;
    const auto isSetFor = [&](const QString& flag, bool applies) {
        if (parser.isSet(flag) && !applies)
            throw notForProblem(flag, domain);
        return parser.isSet(flag);
    };
    if (isSetFor("weights", domain.hasConstraints()))
        applyWeightsFlag(parser, domain, settings);
    isSetFor("maximize", domain.hasObjective());
    isSetFor("colours", domain.statement.kind == "colouring");
    const bool isWritten = domain.statement.kind == "ampl";
    isSetFor("soft", isWritten || kindOf(domain).editing().canSoften());
    isSetFor("data", isWritten);
    isSetFor("param", isWritten);
    for (const Parameter& parameter : parameters()) {
        const QString flag = flagOf(parameter);
        if (const Parameter* own = parameterIn(settings, parameter.name);
            !parser.isSet(flag) || (own && own != &parameter))
            continue;
        // A script may try an encoding on many files, of which some have nothing to encode.
        if ((flag == u"inequality" || flag == u"units") && domain.statement.weighting && !parameter.needs(domain)) {
            std::ignore = parameterFlag(parser, parameter);
            if (notes)
                *notes << Tr::tr("This problem has no inequality with a choice of encodings.");
            continue;
        }
        // Switching off what a problem lacks asks for nothing impossible, and the other methods run on the fast
        // kernels.
        const bool isHarmless = (parameter.field.type == Accessor::Type::Switch && parameter.isPartOf(settings))
                                || (parameter.name == "engine" && parser.value("engine") == u"fast");
        if (!isHarmless && !parameter.appliesTo(domain, settings))
            throw parameter.needs && !parameter.needs(domain) ? notForProblem(flag, domain)
                                                              : notForMethod(flag, settings);
        parameter.field.set(settings, parameterFlag(parser, parameter));
    }
    if (parser.isSet("weights") && !searchesQubo(settings))
        throw notForMethod("weights", settings);
    if (parser.isSet("start")) {
        const int withSlack = Encoding(shared, settings.formulation).size();
        settings.start = parseBits(parser.value("start"), withSlack);
        if (!settings.start)
            settings.start = parseBits(parser.value("start"), domain.statement.variables);
        if (!settings.start && parser.value("start") != u"random")
            throw flagError("start", withSlack > domain.statement.variables
                                         ? Tr::tr("Expected %1 bits, or %2 with the slack bits, each 0 or 1.")
                                               .arg(domain.statement.variables)
                                               .arg(withSlack)
                                         : Tr::tr("Expected %1 bits, each 0 or 1.").arg(withSlack));
    }
}

/// True if a flag shapes the QUBO or the schedule of its annealing.
bool asksForQubo(const QCommandLineParser& parser, std::span<const Dial> dials = {})
{
    const auto isOfAnnealing = [&](const Parameter& each) {
        return parser.isSet(flagOf(each)) && (shapesModel(each) || each.method == MethodChoice().name);
    };
    const QStringList given = parser.optionNames();
    const auto isGiven = [&](const char* flag) { return given.contains(QLatin1String(flag)); };
    const auto scansAnyMethod = [&](const QString& name) {
        const bool isDial =
            name != u"beta" && name != u"penalty" && std::ranges::count(dials, name.toStdString(), &Dial::name) > 0;
        return isDial || name.startsWith(u"param:") || name == u"sweeps" || name == u"moves";
    };
    return std::ranges::any_of(parameters(), isOfAnnealing)
           || std::ranges::any_of(std::array{"weights", "beta-range", "curve", "betas", "hold"}, isGiven)
           || (isGiven("schedule") && parser.value("schedule") != u"auto")
           || (isGiven("scan") && !scansAnyMethod(parser.value("scan")));
}

} // namespace

QList<QCommandLineOption> samplingFlags()
{
    QList<QCommandLineOption> flags;
    for (const Parameter& parameter : parameters()) {
        if (&parameterNamed(parameter.name) != &parameter)
            continue;
        const QString help = translated(parameter.help);
        const bool isChoice = parameter.field.type == Accessor::Type::Choice;
        if (parameter.field.type == Accessor::Type::Switch)
            flags.append(
                {flagOf(parameter), *parameter.defaultValue() > 0 ? Tr::tr("Switch this off: %1").arg(help) : help});
        else
            flags.append({flagOf(parameter), Tr::tr("%1 Default: %2.").arg(help, defaultText(parameter)),
                          isChoice ? namesOf(parameter).join(u'|') : "N"});
    }
    const SamplingOptions usual;
    return flags
           + QList<QCommandLineOption>{
               {"limit", Tr::tr("Most solutions to show (default %1).").arg(usual.shownSolutions), "N"},
               {"threads", Tr::tr("Threads of the fast engine (default: all cores)."), "N"},
               {"schedule", Tr::tr("geometric (default), linear, auto, or a file that lists betas."), "KIND"},
               {"time-limit",
                Tr::tr("When --schedule auto or the exact check gives up (default %1).").arg(usual.timeLimit),
                "SECONDS"},
               {"no-reference", Tr::tr("Do not measure a run of the QUBO against a short constrained search.")},
               {"beta-range",
                Tr::tr("The first and last beta, or the ends of tempering's ladder (default: auto, from the model)."),
                "HOT,COLD"},
               {"gamma-range", Tr::tr("For sqa, the first and last transverse field (default: auto)."), "FROM,TO"},
               {"curve", Tr::tr("A schedule through points, at positions from 0 to 1."), "POS:BETA,..."},
               {"betas", Tr::tr("A schedule as a list of betas."), "BETA,..."},
               {"weights",
                Tr::tr("Weights of the families of constraints: one for all, one for each in order, or by name, as in "
                       "block=0."),
                "LIST"},
               {"start", Tr::tr("The start state of every read, a 0 or 1 for each variable, or random."), "BITS"},
               {"index", Tr::tr("The puzzle or model to take from a file of several (default 1)."), "K"},
               {"format", Tr::tr("The file's format: %1.").arg(namesOf<InputFormat>().join(u", ")), "NAME"},
               {"colours", Tr::tr("The colours for a DIMACS graph (default: what a greedy colouring needs)."), "K"},
               {"soft",
                Tr::tr("Let a row of an LP file or a model, or a family of rows, be broken at this price. It may be "
                       "repeated."),
                "ROW=WEIGHT"},
               {"data", Tr::tr("A file of data for a model, in place of its own data section."), "FILE"},
               {"param", Tr::tr("Set a parameter of a model. It may be repeated."), "NAME=VALUE"},
               {"vartype", Tr::tr("spin or binary: the variables of a file that does not say."), "TYPE"},
               {"maximize", Tr::tr("Maximise the file's model.")},
           };
}

bool shapesOnlySampling(const QString& flag)
{
    return QStringList{"limit",       "schedule", "time-limit", "no-reference", "beta-range",
                       "gamma-range", "curve",    "betas",      "start"}
               .contains(flag)
           || std::ranges::any_of(parameters(),
                                  [&](const Parameter& each) { return flagOf(each) == flag && !shapesModel(each); });
}

SamplingOptions samplingOptions(const QCommandLineParser& parser)
{
    SamplingOptions options;
    options.search = parser.value("schedule") == u"auto";
    options.namesMethod = parser.isSet("method") || asksForQubo(parser);
    options.hasReference = !parser.isSet("no-reference");
    const Parameter timeLimit{.name = {},
                              .title = translatable("Parameter", "The time limit in seconds"),
                              .help = "",
                              .field = {},
                              .limit = limits::timeLimit};
    if (const std::optional<double> seconds = numberFlag(parser, "time-limit"))
        options.timeLimit = checked("time-limit", timeLimit, *seconds);
    options.threads = countFlag(parser, "threads", limits::threads).value_or(options.threads);
    options.shownSolutions = countFlag(parser, "limit", {0, limits::reads.most}).value_or(options.shownSolutions);
    options.reading.format = choiceFlag<InputFormat>(parser, "format");
    options.reading.vartype = choiceFlag<Vartype>(parser, "vartype");
    options.reading.colours = wholeNumberFlag(parser, "colours", 1, ColouringDomain::mostColours);
    for (const QString& item : parser.values("soft")) {
        if (item.lastIndexOf(u'=') < 1)
            throw wrongForm("soft", QStringLiteral("ROW=WEIGHT"));
        options.reading.softRows[item.section(u'=', 0, -2).trimmed()] =
            checked("soft", weightParameter({}, 1), numberIn("soft", item.section(u'=', -1)));
    }
    if (parser.values("data").size() > 1)
        throw flagError("data", Tr::tr("Expected one file."));
    options.reading.dataPath = parser.value("data");
    for (const QString& item : parser.values("param")) {
        if (item.indexOf(u'=') < 1)
            throw wrongForm("param", QStringLiteral("NAME=VALUE"));
        options.reading.parameters[item.section(u'=', 0, 0).trimmed()] = item.section(u'=', 1).trimmed();
    }
    options.reading.maximize = parser.isSet("maximize");
    options.reading.index = wholeNumberFlag(parser, "index", 1, maxPuzzles).value_or(1) - 1;
    return options;
}

Settings applyFlags(const QCommandLineParser& parser, const Setup& setup, QStringList* notes)
{
    Settings settings = setup.settings;
    if (!searchesQubo(settings) && !parser.isSet("method") && asksForQubo(parser, setup.domain->dials()))
        switchMethod(settings, MethodChoice().name);
    applyParameterFlags(parser, setup.domain, settings, notes);
    applyRangeFlag(parser, "gamma-range", {"first-gamma", "last-gamma"}, settings);
    if (followsSchedule(settings)) {
        settings.schedule = scheduleFlags(parser, settings.schedule, notes);
    } else {
        applyRangeFlag(parser, "beta-range", {"hot-beta", "cold-beta"}, settings);
        for (const char* flag : {"schedule", "curve", "betas"}) {
            if (parser.isSet(flag) && parser.value(flag) != u"auto")
                throw notForMethod(flag, settings);
        }
        if (parser.isSet("sweeps"))
            settings.sweepsPerBeta = 1;
        if (settings.schedule.kind == ScheduleKind::Listed && parser.isSet("sweeps"))
            settings.schedule = {};
    }
    if (const char* objection = methodOf(settings).objection(settings.method))
        throw UsageError(translated(objection));
    if (parser.value("schedule") == u"auto") {
        if (parser.isSet("engine") && settings.engine != Engine::Fast)
            refuseTogether("schedule auto", "engine book");
        settings = withFastEngine(settings);
    }

    if (parser.isSet("sweeps") && settings.sweeps != settings.sweepCount())
        throw flagError("sweeps", Tr::tr("The listed schedule makes %1 sweeps.").arg(settings.sweepCount()));
    if (const auto fault = validate(settings))
        throw UsageError(describe(*fault));
    return settings;
}

std::optional<int> wholeNumberFlag(const QCommandLineParser& parser, const QString& name, int least, int most)
{
    if (!parser.isSet(name))
        return std::nullopt;
    const std::optional<std::int64_t> value = parseWholeNumber(parser.value(name));
    if (!value || *value < least || *value > most) {
        throw flagError(name, Tr::tr("\"%1\" is not a whole number from %2 to %3.")
                                  .arg(excerpt(parser.value(name)), QString::number(least), QString::number(most)));
    }
    return static_cast<int>(*value);
}

std::vector<double> numbersFlag(const QCommandLineParser& parser, const QString& name)
{
    std::vector<double> numbers;
    for (const QString& item : parser.value(name).split(u','))
        numbers.push_back(numberIn(name, item));
    return numbers;
}

std::optional<double> numberFlag(const QCommandLineParser& parser, const QString& name)
{
    return parser.isSet(name) ? std::optional(numberIn(name, parser.value(name))) : std::nullopt;
}

UsageError flagError(const QString& name, const QString& cause)
{
    return UsageError(QStringLiteral("--%1: %2").arg(name, cause));
}

QString flagOf(const Parameter& parameter)
{
    const bool switchesOff = parameter.field.type == Accessor::Type::Switch && *parameter.defaultValue() > 0;
    return (switchesOff ? "no-" : "") + QString::fromStdString(parameter.name);
}

QString valueText(const Parameter& parameter, std::optional<double> value)
{
    return !value                      ? (parameter.isChosenIfUnset ? "auto" : "none")
           : parameter.choices.empty() ? exactText(*value)
                                       : namesOf(parameter).at(static_cast<int>(*value));
}

} // namespace annealscope
