#include "io/reports/csv.h"

#include "io/setup/names.h"
#include "io/text/numbers.h"

#include <QTextStream>

namespace annealscope {
namespace {

std::vector<std::pair<QString, double>> scoreRow(const Score& score)
{
    return {{"reads", score.reads},
            {"sweeps_per_read", score.sweeps},
            {"successes", score.successes},
            {"rate", score.rate()},
            {"rate_low", score.rateInterval().low},
            {"rate_high", score.rateInterval().high},
            {"mean_energy", score.meanEnergy},
            {"sweeps_to_solution", score.sweepsToSolution()},
            {"seconds", score.seconds},
            {"seconds_to_solution", score.secondsToSolution()}};
}

/// An infinite cost is left empty, as spreadsheets have no number for it.
QString numberField(double value)
{
    return std::isfinite(value) ? exactText(value) : QString();
}

} // namespace

QString textField(QString text)
{
    // A spreadsheet would run such text as a formula, or turn it into a number or a date.
    const QStringView start = QStringView(text).trimmed();
    if (!start.isEmpty() && (QStringView(u"=+-@＝＋－＠").contains(start.front()) || start.front().isDigit()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

void writeByteOrderMark(QIODevice& out)
{
    out.write("\xEF\xBB\xBF");
}

std::vector<std::pair<QString, std::function<double(int)>>> traceColumns(const Timeline& timeline)
{
    std::vector<std::pair<QString, std::function<double(int)>>> columns{
        {"beta", [&](int sweep) { return timeline.beta(sweep); }},
        {"energy", [&](int sweep) { return timeline.frames()[sweep].energy; }},
        {"accepted", [&](int sweep) { return timeline.frames()[sweep].flips; }}};
    for (std::size_t index = 0; index < timeline.channelNames().size(); ++index)
        columns.emplace_back(QString::fromUtf8(timeline.channelNames()[index]),
                             [&timeline, index](int sweep) { return timeline.channel(index, sweep); });
    if (!timeline.splits().empty()) {
        columns.emplace_back("objective", [&](int sweep) { return timeline.splits()[sweep].objective; });
        columns.emplace_back("broken", [&](int sweep) { return timeline.splits()[sweep].broken; });
    }
    return columns;
}

void writeTraceCsv(QIODevice& out, const Timeline& timeline)
{
    QTextStream csv(&out);
    const auto columns = traceColumns(timeline);
    csv << "sweep";
    for (const auto& [name, value] : columns)
        csv << ',' << name;
    for (int sweep = 0; sweep <= timeline.recorded() && csv.status() == QTextStream::Ok; ++sweep) {
        csv << '\n' << sweep;
        for (const auto& [name, value] : columns)
            csv << ',' << exactText(value(sweep));
    }
    csv << '\n';
}

void writeReadsCsv(QIODevice& out, std::span<const NamedRun> runs)
{
    QTextStream csv(&out);
    csv << "name,read,energy,objective,outcome,feasible,engine\n";
    for (const auto& [name, run] : runs) {
        const QString nameField = textField(name);
        const QString engine = samplerName(run->settings);
        const Tally& tally = run->tally;
        for (int read = 0; read < tally.size() && csv.status() == QTextStream::Ok; ++read) {
            csv << nameField << ',' << read + 1 << ',' << exactText(tally.reads()[read].energy) << ','
                << exactText(tally.objective(read)) << ',' << nameOf(tally.reads()[read].outcome) << ','
                << int{tally.isFeasible(read)} << ',' << engine << '\n';
        }
    }
}

std::vector<std::pair<QString, double>> scanRow(const Domain& domain, const Scan& scan, const ScanPoint& point)
{
    std::vector<std::pair<QString, double>> row = scoreRow(point.score);
    row.emplace(row.begin(), QString::fromStdString(scan.setting.name).replace(u'-', u'_'), point.value);
    if (domain.hasConstraints())
        row.emplace_back("feasible_reads", point.score.feasibleReads);
    if (domain.hasObjective()) {
        row.emplace_back("best_objective", point.score.bestObjective.value_or(NAN));
        row.emplace_back("mean_objective", point.score.meanObjective.value_or(NAN));
    }
    return row;
}

void writeScanCsv(QIODevice& out, const Domain& domain, const Scan& scan, std::span<const ScanPoint> points)
{
    QTextStream csv(&out);
    QStringList names;
    for (const auto& [name, value] : scanRow(domain, scan, {0, {0, 1, 1}}))
        names << (name.contains(u',') || name.contains(u'"') ? textField(name) : name);
    csv << names.join(u',') << '\n';
    for (const ScanPoint& point : points) {
        QStringList fields;
        for (const auto& [name, value] : scanRow(domain, scan, point))
            fields << numberField(value);
        csv << fields.join(u',') << '\n';
    }
}

void writeScoresCsv(QIODevice& out, std::span<const NamedRun> runs)
{
    QTextStream csv(&out);
    csv << "name";
    for (const auto& [name, value] : scoreRow({0, 1, 1}))
        csv << ',' << name;
    for (const NamedRun& named : runs) {
        csv << '\n' << textField(named.name);
        for (const auto& [name, value] : scoreRow(scoreOf(*named.run)))
            csv << ',' << numberField(value);
    }
    csv << '\n';
}

} // namespace annealscope
