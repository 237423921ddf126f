#include "io/flags/command_line.h"

#include "io/flags/options.h"
#include "io/kinds/examples.h"
#include "io/kinds/problem_kind.h"
#include "io/setup/names.h"
#include "io/text/bits.h"
#include "io/text/numbers.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

constexpr QLatin1String printedLines("<(printf '%s\\n' ");

QString posixWord(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:,=+-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', QStringLiteral(R"('\'')")) + u'\'';
}

/// Double quotes suit both shells. What PowerShell would expand in them gets its own quotes, as it is the usual one.
QString windowsWord(QString word)
{
    // PowerShell takes a list apart at its commas, and a negative number at its point.
    static const QRegularExpression plain(R"(\A(--|[A-Za-z0-9_.])[A-Za-z0-9_./:+-]*\z|\A-\z)");
    static const QRegularExpression expanded(QStringLiteral("[$`\"“”„]"));
    static const QRegularExpression singleQuote(QStringLiteral("(['‘’‚‛])"));
    if (plain.match(word).hasMatch())
        return word;
    return word.contains(expanded) ? u'\'' + word.replace(singleQuote, QStringLiteral(R"(\1\1)")) + u'\''
                                   : u'"' + word + u'"';
}

QString listOf(std::span<const double> values, QChar separator = u',')
{
    QStringList texts;
    for (const double value : values)
        texts << exactText(value);
    return texts.join(separator);
}

/// The flags that turn the defaults into the settings; all of them if the file brings settings of its own.
class Flags {
public:
    Flags(const Settings& settings, bool startsAtDefaults, Shell shell)
        : m_settings(settings), m_startsAtDefaults(startsAtDefaults), m_shell(shell)
    {
    }

    [[nodiscard]] QStringList forModel(const Domain& domain) const { return forParameters(domain, shapesModel); }

    [[nodiscard]] QStringList forSampling(const SharedDomain& shared) const
    {
        const Domain& domain = *shared;
        const bool isListed = m_settings.schedule.kind == ScheduleKind::Listed;
        QStringList flags = forParameters(domain, [&](const Parameter& parameter) {
            return !isListed || parameter.name != "sweeps" || !followsSchedule(m_settings);
        });
        if (differs(&Settings::schedule) && followsSchedule(m_settings))
            flags << forSchedule();
        if (differs(&Settings::start) && !m_settings.samples)
            flags << "--start"
                  << (m_settings.start ? bitsText(Encoding(shared, m_settings.formulation).completed(*m_settings.start))
                                       : "random");
        return flags;
    }

private:
    [[nodiscard]] QStringList forParameters(const Domain& domain,
                                            const std::function<bool(const Parameter&)>& isWanted) const
    {
        QStringList flags;
        const Settings usual = openingSettings(domain);
        for (const Parameter& parameter : parameters()) {
            if (!parameter.appliesTo(domain, m_settings) || !isWanted(parameter))
                continue;
            const std::optional<double> value = parameter.field.get(m_settings);
            const bool isUsual = value == parameter.field.get(usual);
            // The seed and the budget are always spelled out, so that the reader sees them.
            const bool isBudget =
                parameter.field.type == Accessor::Type::Whole && parameter.place == Parameter::Place::Common;
            if (parameter.field.type == Accessor::Type::Switch && !isUsual)
                flags << "--" + flagOf(parameter);
            else if (parameter.field.type != Accessor::Type::Switch && (!isUsual || !m_startsAtDefaults || isBudget))
                flags << "--" + flagOf(parameter) << valueText(parameter, value);
        }
        QStringList weights;
        for (const auto& [family, weight] : m_settings.formulation.weights)
            weights << QString::fromStdString(family) + u'=' + exactText(weight);
        if (domain.takesPenalty() && searchesQubo(m_settings) && (!weights.isEmpty() || !m_startsAtDefaults))
            flags << "--weights" << (weights.isEmpty() ? "none" : weights.join(u','));
        return flags;
    }
    template <class Value>
    [[nodiscard]] bool differs(Value Settings::* member) const
    {
        return !m_startsAtDefaults || m_settings.*member != Settings().*member;
    }

    [[nodiscard]] QStringList forSchedule() const
    {
        const Schedule& schedule = m_settings.schedule;
        if (schedule.kind == ScheduleKind::Listed) {
            // Windows takes no line longer than 8 KB, so the user has to save a longer list.
            if (m_shell == Shell::Windows && schedule.listed.size() > 300)
                return {"--schedule", "SCHEDULE.txt"};
            // Linux takes no argument longer than 128 KB, but a shell's own printf has no such limit.
            if (schedule.listed.size() > 5000)
                return {"--schedule", printedLines + listOf(schedule.listed.values(), u' ') + u')'};
            return {"--betas", listOf(schedule.listed.values())};
        }
        QStringList flags{"--schedule", nameOf(schedule.kind)};
        if (schedule.points.empty())
            return m_startsAtDefaults ? flags : flags << "--beta-range" << "auto";
        if (schedule.points.size() == 2)
            return flags << "--beta-range" << listOf(std::array{schedule.points[0].beta, schedule.points[1].beta});
        QStringList points;
        for (const auto& [position, beta] : schedule.points)
            points << listOf(std::array{position, beta}, u':');
        return flags << "--curve" << points.join(u',');
    }

    const Settings& m_settings;
    bool m_startsAtDefaults;
    Shell m_shell;
};

/// What was pasted or edited has no file until the user exports or saves it, and only an experiment holds a kind of
/// problem, or another sampler's reads.
Provenance sourceOf(const Setup& setup, const Provenance& provenance)
{
    const bool isEdited = provenance.domain && *provenance.domain != setup.domain;
    if (!provenance.path.isEmpty() && !isEdited)
        return provenance;
    const SharedDomain& domain = setup.domain;
    if (!domain->statement.isPlain || domain->hasConstraints() || setup.settings.samples)
        return {"EXPERIMENT.anneal"};
    return {"MODEL.json", {.maximize = provenance.reading.maximize}};
}

/// Nothing if the command has to name a file.
std::optional<PlainFile> inlineFileOf(const Setup& setup)
{
    std::optional<PlainFile> plain = kindOf(*setup.domain).storage().plainFile(*setup.domain);
    return setup.settings.samples || !plain || plain->oneLine.isEmpty() ? std::nullopt : std::move(plain);
}

Flags flagsOf(const Setup& setup, const Provenance& provenance, Shell shell)
{
    const QString path = sourceOf(setup, provenance).path;
    const bool bringsSettings = path.startsWith(examplePrefix) || path.endsWith(u".anneal", Qt::CaseInsensitive);
    return {setup.settings, !bringsSettings || inlineFileOf(setup), shell};
}

QString command(const QString& name, const Setup& setup, const Provenance& provenance, const QStringList& flags,
                Shell shell)
{
    const auto shellWord = shell == Shell::Posix ? posixWord : windowsWord;
    QStringList words{"annealscope-cli", name};
    if (const std::optional<PlainFile> plain = inlineFileOf(setup)) {
        words = QStringList{"echo", shellWord(plain->oneLine), "|"} << words << "-";
    } else {
        const Provenance source = sourceOf(setup, provenance);
        const QString& path = source.path;
        words << shellWord(path.size() > 1 && path.startsWith(u'-') ? "./" + path : path);
        const ReadOptions& reading = source.reading;
        if (reading.format)
            words << "--format" << nameOf(*reading.format);
        if (reading.vartype)
            words << "--vartype" << nameOf(*reading.vartype).toLower();
        if (reading.colours)
            words << "--colours" << QString::number(*reading.colours);
        for (const auto& [row, weight] : reading.softRows)
            words << "--soft" << shellWord(row + u'=' + exactText(weight));
        if (!reading.dataPath.isEmpty())
            words << "--data" << shellWord(reading.dataPath);
        for (const auto& [parameter, value] : reading.parameters)
            words << "--param" << shellWord(parameter + u'=' + value);
        if (reading.maximize)
            words << "--maximize";
        if (reading.index > 0)
            words << "--index" << QString::number(reading.index + 1);
    }
    for (const QString& flag : flags)
        words << (flag.startsWith(printedLines) ? flag : shellWord(flag));
    return words.join(u' ');
}

} // namespace

QString settingsFlags(const Setup& setup, bool areAllWanted)
{
    return Flags(setup.settings, !areAllWanted, Shell::Posix).forSampling(setup.domain).join(u' ');
}

QString solveCommand(const Setup& setup, const Provenance& provenance, Shell shell)
{
    return command("solve", setup, provenance, flagsOf(setup, provenance, shell).forSampling(setup.domain), shell);
}

QString traceCommand(const Setup& setup, const Provenance& provenance, int read, std::span<const Hold> holds,
                     Shell shell)
{
    QStringList flags = flagsOf(setup, provenance, shell).forSampling(setup.domain)
                        << "--read" << QString::number(read + 1);
    QStringList items;
    for (const auto& [sweep, beta] : holds)
        items << QStringLiteral("%1:%2").arg(sweep).arg(beta ? exactText(*beta) : "schedule");
    if (!items.isEmpty())
        flags << "--hold" << items.join(u',');
    return command("trace", setup, provenance, flags, shell);
}

QString modelCommand(const Setup& setup, const Provenance& provenance, Shell shell)
{
    return command("model", setup, provenance, flagsOf(setup, provenance, shell).forModel(*setup.domain), shell);
}

QString scanCommand(const Setup& setup, const Provenance& provenance, const Scan& scan, Shell shell)
{
    return command("scan", setup, provenance,
                   flagsOf(setup, provenance, shell).forSampling(setup.domain)
                       << "--scan" << QString::fromStdString(scan.setting.name) << "--values" << listOf(scan.values),
                   shell);
}

} // namespace annealscope
