#include "io/reports/csv.h"

#include "io/flags/options.h"
#include "io/text/names.h"
#include "io/text/numbers.h"

#include <QTextStream>

namespace annealscope {
namespace {

QString textField(QString text)
{
    // A spreadsheet would run such text as a formula, or turn it into a number or a date.
    const QStringView start = QStringView(text).trimmed();
    if (!start.isEmpty() && (QStringView(u"=+-@＝＋－＠").contains(start.front()) || start.front().isDigit()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

/// An infinite cost is left empty, as spreadsheets have no number for it.
QString numberField(double value)
{
    return std::isfinite(value) ? exactText(value) : QString();
}

} // namespace

void writeByteOrderMark(QIODevice& out)
{
    out.write("\xEF\xBB\xBF");
}

void writeTraceCsv(QIODevice& out, const Timeline& timeline)
{
    QTextStream csv(&out);
    csv << "sweep,beta,energy,accepted\n";
    for (int sweep = 0; sweep <= timeline.recorded(); ++sweep) {
        const Frame& frame = timeline.frames()[sweep];
        csv << sweep << ',' << exactText(timeline.beta(sweep)) << ',' << exactText(frame.energy) << ',' << frame.flips
            << '\n';
    }
}

void writeReadsCsv(QIODevice& out, const QString& name, const Run& run)
{
    QTextStream csv(&out);
    const QString nameField = textField(name);
    csv << "name,read,energy,objective,outcome\n";
    for (int number = 0; const Read& read : run.tally.reads()) {
        csv << nameField << ',' << ++number << ',' << exactText(read.energy) << ','
            << exactText(run.problem->objective(read.energy)) << ',' << nameOf(read.outcome) << '\n';
    }
}

std::vector<std::pair<QString, double>> scanRow(const Scan& scan, const ScanPoint& point)
{
    const Score& score = point.score;
    return {{scanName(scan).replace(u'-', u'_'), point.value},
            {"reads", score.reads},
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

void writeScanCsv(QIODevice& out, const Scan& scan, std::span<const ScanPoint> points)
{
    QTextStream csv(&out);
    QStringList names;
    for (const auto& [name, value] : scanRow(scan, {0, {0, 1, 1}}))
        names << name;
    csv << names.join(u',') << '\n';
    for (const ScanPoint& point : points) {
        QStringList fields;
        for (const auto& [name, value] : scanRow(scan, point))
            fields << numberField(value);
        csv << fields.join(u',') << '\n';
    }
}

} // namespace annealscope
