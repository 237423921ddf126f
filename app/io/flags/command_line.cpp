#include "io/flags/command_line.h"

#include "annealscope/sudoku/text.h"
#include "io/experiment/examples.h"
#include "io/flags/options.h"
#include "io/text/bits.h"
#include "io/text/names.h"
#include "io/text/numbers.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

QString shellWord(QString word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_./:,=+-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', QStringLiteral(R"('\'')")) + u'\'';
}

QString listOf(std::span<const double> values, QChar separator = u',')
{
    QStringList texts;
    for (const double value : values)
        texts << exactText(value);
    return texts.join(separator);
}

/// The flags that turn `base` into the settings; all of them if the base is not known.
class Flags {
public:
    Flags(const Settings& settings, std::optional<Settings> base) : m_settings(settings), m_base(std::move(base)) {}

    [[nodiscard]] QStringList forModel(const Subject& subject) const
    {
        const Formulation& now = m_settings.formulation;
        QStringList flags;
        if (std::holds_alternative<Board>(subject)) {
            if (now.weights != unitWeights)
                flags << "--weights" << listOf(now.weights.values);
            if (!now.fix)
                flags << "--no-fix";
        } else if (!std::get<1>(subject)->constraints.empty() && differs(&Settings::formulation)) {
            flags << "--penalty" << exactText(now.penalty);
        }
        return flags;
    }

    [[nodiscard]] QStringList forSampling(const Subject& subject) const
    {
        const Settings& now = m_settings;
        QStringList flags{"--seed", QString::number(now.seed), "--reads", QString::number(now.reads)};
        if (now.schedule.kind != ScheduleKind::Listed)
            flags << "--sweeps" << QString::number(now.sweeps);
        if (differs(&Settings::engine))
            flags << "--engine" << nameOf(now.engine);
        if (differs(&Settings::schedule))
            flags << forSchedule();
        if (differs(&Settings::sweepsPerBeta))
            flags << "--sweeps-per-beta" << QString::number(now.sweepsPerBeta);
        if (differs(&Settings::acceptance))
            flags << "--acceptance" << nameOf(now.acceptance);
        if (differs(&Settings::order))
            flags << "--order" << nameOf(now.order);
        flags << forModel(subject);
        if (!std::holds_alternative<Board>(subject) && differs(&Settings::target))
            flags << "--target" << (now.target ? exactText(*now.target) : "none");
        if (differs(&Settings::start))
            flags << "--start" << (now.start ? shellWord(bitsText(*now.start)) : "random");
        return flags;
    }

private:
    template <class Value>
    [[nodiscard]] bool differs(Value Settings::* member) const
    {
        return !m_base || m_settings.*member != (*m_base).*member;
    }

    [[nodiscard]] QStringList forSchedule() const
    {
        const Schedule& schedule = m_settings.schedule;
        if (schedule.kind == ScheduleKind::Listed) {
            // Linux takes no argument longer than 128 KB, but a shell's own printf has no such limit.
            constexpr std::size_t maxInArgument = 5000;
            if (schedule.listed.size() > maxInArgument)
                return {"--schedule", QStringLiteral("<(printf '%s\\n' ") + listOf(schedule.listed, u' ') + u')'};
            return {"--betas", listOf(schedule.listed)};
        }
        QStringList flags{"--schedule", nameOf(schedule.kind)};
        if (schedule.points.empty())
            return m_base && m_base->schedule.isAutomatic() ? flags : flags << "--beta-range" << "auto";
        if (schedule.points.size() == 2)
            return flags << "--beta-range" << listOf(std::array{schedule.points[0].beta, schedule.points[1].beta});
        QStringList points;
        for (const auto& [position, beta] : schedule.points)
            points << listOf(std::array{position, beta}, u':');
        return flags << "--curve" << points.join(u',');
    }

    const Settings& m_settings;
    std::optional<Settings> m_base;
};

Flags flagsOf(const Setup& setup, const Provenance& provenance)
{
    const bool bringsSettings = provenance.path.startsWith(examplePrefix) || provenance.path.endsWith(u".anneal");
    if (bringsSettings && !std::holds_alternative<Board>(setup.subject))
        return {setup.settings, std::nullopt};
    return {setup.settings, Settings{}};
}

QString command(const QString& name, const Setup& setup, const Provenance& provenance, const QStringList& flags)
{
    QStringList words{"annealscope-cli", name};
    if (const Board* board = std::get_if<Board>(&setup.subject)) {
        words = QStringList{"echo", QString::fromStdString(toLine(*board)), "|"} << words << "-";
    } else {
        // A pasted model has no file, until the user exports it.
        const QString path = provenance.path.isEmpty() ? QStringLiteral("MODEL.json") : provenance.path;
        words << shellWord(path.size() > 1 && path.startsWith(u'-') ? "./" + path : path);
        const ReadOptions& reading = provenance.reading;
        if (reading.format && !provenance.path.isEmpty())
            words << "--format" << nameOf(*reading.format);
        if (reading.vartype)
            words << "--vartype" << nameOf(*reading.vartype).toLower();
        if (reading.maximize)
            words << "--maximize";
        if (reading.index > 0)
            words << "--index" << QString::number(reading.index + 1);
    }
    return (words << flags).join(u' ');
}

} // namespace

QString settingsFlags(const Setup& setup)
{
    return Flags(setup.settings, Settings{}).forSampling(setup.subject).join(u' ');
}

QString solveCommand(const Setup& setup, const Provenance& provenance)
{
    return command("solve", setup, provenance, flagsOf(setup, provenance).forSampling(setup.subject));
}

QString traceCommand(const Setup& setup, const Provenance& provenance, int read, std::span<const Hold> holds)
{
    QStringList flags = flagsOf(setup, provenance).forSampling(setup.subject) << "--read" << QString::number(read + 1);
    QStringList items;
    for (const auto& [sweep, beta] : holds)
        items << QStringLiteral("%1:%2").arg(sweep).arg(beta ? exactText(*beta) : "schedule");
    if (!items.isEmpty())
        flags << "--hold" << items.join(u',');
    return command("trace", setup, provenance, flags);
}

QString modelCommand(const Setup& setup, const Provenance& provenance)
{
    return command("model", setup, provenance, flagsOf(setup, provenance).forModel(setup.subject));
}

QString scanCommand(const Setup& setup, const Provenance& provenance, const Scan& scan)
{
    const bool isPenalty = scan.kind == ScanKind::Weight && !std::holds_alternative<Board>(setup.subject);
    return command("scan", setup, provenance,
                   flagsOf(setup, provenance).forSampling(setup.subject)
                       << "--scan" << (isPenalty ? "penalty" : scanName(scan)) << "--values" << listOf(scan.values));
}

} // namespace annealscope
