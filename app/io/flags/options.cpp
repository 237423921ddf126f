#include "io/flags/options.h"

#include "io/reading/limits.h"
#include "io/reading/schedule_file.h"
#include "io/text/bits.h"
#include "io/text/messages.h"
#include "io/text/names.h"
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

double checked(const QString& flag, Setting setting, double value)
{
    if (const auto fault = validate(setting, value))
        throw flagError(flag, describe(*fault));
    return value;
}

std::optional<int> countFlag(const QCommandLineParser& parser, const QString& name, Setting setting)
{
    const auto [least, most] = limitOf(setting);
    return wholeNumberFlag(parser, name, static_cast<int>(least), static_cast<int>(most));
}

template <class Enum>
Enum choiceIn(const QString& flag, QStringView text)
{
    if (const auto chosen = fromName<Enum>(text))
        return *chosen;
    throw flagError(flag, Tr::tr("\"%1\" is not one of %2.").arg(excerpt(text), namesOf<Enum>().join(u", ")));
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

/// One number for all families, five in their order, or some by name.
Weights weightsFlag(const QCommandLineParser& parser, Weights weights)
{
    const QString flag = QStringLiteral("weights");
    const QStringList items = parser.value(flag).split(u',');
    const bool isNamed = items.front().contains(u'=');
    const bool hasRightCount = isNamed || items.size() == 1 || items.size() == families.size();
    for (int index = 0; index < items.size(); ++index) {
        const QStringList parts = items[index].split(u'=');
        if (parts.size() != (isNamed ? 2 : 1) || !hasRightCount)
            throw wrongForm(flag, QStringLiteral("2 | 1,1,1,0,1 | block=0,given=2"));
        const double weight = checked(flag, Setting::Weight, numberIn(flag, parts.back()));
        if (!isNamed && items.size() == 1)
            weights.values.fill(weight);
        else
            weights[isNamed ? choiceIn<Family>(flag, parts.front().trimmed()) : families[index]] = weight;
    }
    return weights;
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

void applySubjectFlags(const QCommandLineParser& parser, const Subject& subject, Settings& settings)
{
    const Board* board = std::get_if<Board>(&subject);
    const auto isSetFor = [&](const char* flag, bool applies, const QString& otherwise) {
        if (parser.isSet(flag) && !applies)
            throw flagError(flag, otherwise);
        return parser.isSet(flag);
    };
    if (isSetFor("weights", board, Tr::tr("This applies only to a Sudoku.")))
        settings.formulation.weights = weightsFlag(parser, settings.formulation.weights);
    if (isSetFor("penalty", !board && !std::get<1>(subject)->constraints.empty(),
                 Tr::tr("This applies only to a model with constraints of its own, such as example:assignment.")))
        settings.formulation.penalty = checked("penalty", Setting::Penalty, *numberFlag(parser, "penalty"));
    isSetFor("maximize", !board, Tr::tr("This applies only to a QUBO."));
    if (isSetFor("target", !board, Tr::tr("This applies only to a QUBO."))) {
        settings.target.reset();
        if (parser.value("target") != u"none")
            settings.target = checked("target", Setting::Target, *numberFlag(parser, "target"));
    }
    if (parser.isSet("no-fix"))
        settings.formulation.fix = false;
    if (parser.isSet("start")) {
        const int variables = board ? bitCount(board->shape()) : std::get<1>(subject)->model.size();
        settings.start = parseBits(parser.value("start"), variables);
        if (!settings.start && parser.value("start") != u"random")
            throw flagError("start", Tr::tr("Expected %1 bits, each 0 or 1.").arg(variables));
    }
}

} // namespace

void addSamplingOptions(QCommandLineParser& parser)
{
    const Settings chapter;
    const SamplingOptions usual;
    parser.addOptions({
        {"seed", Tr::tr("Random seed (default %1).").arg(chapter.seed), "N"},
        {"reads", Tr::tr("Number of reads (default %1).").arg(chapter.reads), "N"},
        {"sweeps", Tr::tr("Sweeps in a read (default %1).").arg(chapter.sweeps), "N"},
        {"limit", Tr::tr("Most solutions to show (default %1).").arg(usual.shownSolutions), "N"},
        {"engine", Tr::tr("book (default) or fast."), "NAME"},
        {"threads", Tr::tr("Threads of the fast engine (default: all cores)."), "N"},
        {"schedule", Tr::tr("geometric (default), linear, auto, or a file that lists betas."), "KIND"},
        {"time-limit", Tr::tr("When --schedule auto gives up (default %1).").arg(usual.timeLimit), "SECONDS"},
        {"beta-range", Tr::tr("The first and last beta (default: auto, from the model)."), "HOT,COLD"},
        {"curve", Tr::tr("A schedule through points, at positions from 0 to 1."), "POS:BETA,..."},
        {"betas", Tr::tr("A schedule as a list of betas."), "BETA,..."},
        {"sweeps-per-beta", Tr::tr("Sweeps at each beta (default 1)."), "N"},
        {"acceptance", Tr::tr("metropolis (default) or gibbs."), "RULE"},
        {"order", Tr::tr("sequential (default) or random."), "ORDER"},
        {"no-fix", Tr::tr("Sample all variables, with none fixed by the givens.")},
        {"weights", Tr::tr("Weights of cell, row, column, block and given: 2, or 1,1,1,0,1, or block=0."), "LIST"},
        {"penalty", Tr::tr("Weight of a model's own constraints (default %1).").arg(chapter.formulation.penalty), "W"},
        {"target", Tr::tr("For a QUBO: the value that counts as success, or none."), "VALUE"},
        {"start", Tr::tr("The start state of every read, a 0 or 1 for each variable, or random."), "BITS"},
        {"index", Tr::tr("The puzzle or model to take from a file of several (default 1)."), "K"},
        {"format", Tr::tr("The file's format: %1.").arg(namesOf<InputFormat>().join(u", ")), "NAME"},
        {"vartype", Tr::tr("spin or binary: the variables of a file that does not say."), "TYPE"},
        {"maximize", Tr::tr("Maximise the file's model.")},
    });
}

SamplingOptions samplingOptions(const QCommandLineParser& parser)
{
    SamplingOptions options;
    options.search = parser.value("schedule") == u"auto";
    if (const std::optional<double> seconds = numberFlag(parser, "time-limit"))
        options.timeLimit = checked("time-limit", Setting::TimeLimit, *seconds);
    options.threads = countFlag(parser, "threads", Setting::Threads).value_or(options.threads);
    options.shownSolutions = countFlag(parser, "limit", Setting::ShownSolutions).value_or(options.shownSolutions);
    options.reading.format = choiceFlag<InputFormat>(parser, "format");
    options.reading.vartype = choiceFlag<Vartype>(parser, "vartype");
    options.reading.maximize = parser.isSet("maximize");
    options.reading.index = wholeNumberFlag(parser, "index", 1, maxPuzzles).value_or(1) - 1;
    return options;
}

Settings applyFlags(const QCommandLineParser& parser, const Setup& setup, QStringList* notes)
{
    Settings settings = setup.settings;
    settings.seed = countFlag(parser, "seed", Setting::Seed).value_or(settings.seed);
    settings.reads = countFlag(parser, "reads", Setting::Reads).value_or(settings.reads);
    settings.sweeps = countFlag(parser, "sweeps", Setting::Sweeps).value_or(settings.sweeps);
    settings.sweepsPerBeta =
        countFlag(parser, "sweeps-per-beta", Setting::SweepsPerBeta).value_or(settings.sweepsPerBeta);
    settings.engine = choiceFlag<Engine>(parser, "engine").value_or(settings.engine);
    settings.acceptance = choiceFlag<Acceptance>(parser, "acceptance").value_or(settings.acceptance);
    settings.order = choiceFlag<Order>(parser, "order").value_or(settings.order);
    settings.schedule = scheduleFlags(parser, settings.schedule, notes);
    if (parser.value("schedule") == u"auto") {
        if (parser.isSet("engine") && settings.engine != Engine::Fast)
            refuseTogether("schedule auto", "engine book");
        settings.engine = Engine::Fast;
    }
    applySubjectFlags(parser, setup.subject, settings);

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

QString scanName(const Scan& scan)
{
    switch (scan.kind) {
    case ScanKind::HeldBeta: return QStringLiteral("beta");
    case ScanKind::Sweeps: return QStringLiteral("sweeps");
    case ScanKind::Weight: return nameOf(scan.family) + QStringLiteral("-weight");
    }
    return {};
}

} // namespace annealscope
