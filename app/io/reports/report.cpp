#include "io/reports/report.h"

#include "annealscope/sudoku/text.h"
#include "io/text/bits.h"
#include "io/text/json.h"
#include "io/text/numbers.h"

namespace annealscope {
namespace {

/// One fact of the report, as a line prints it and as JSON has it.
struct Entry {
    Entry(const char* name, const QString& words) : key(name), text(words), value(words) {}
    Entry(const char* name, std::integral auto count)
        : key(name), text(QString::number(count)), value(static_cast<qint64>(count))
    {
    }
    /// The chapter's Python prints a whole energy as 0.0.
    Entry(const char* name, double number) : key(name), text(exactText(number)), value(number)
    {
        if (!text.contains(u'.') && !text.contains(u'e'))
            text += u".0";
    }

    QLatin1String key;
    QString text;
    QJsonValue value;
};

int shownCount(const Run& run, int shownSolutions)
{
    return std::min(shownSolutions, static_cast<int>(run.tally.solutions().size()));
}

std::vector<Entry> entriesOf(const Run& run, int shownSolutions)
{
    const Tally& tally = run.tally;
    const Problem& problem = *run.problem;
    std::vector<Entry> entries{{"status", tally.status() == SamplingStatus::Solved ? "solved" : "unknown"},
                               {"sampler", "annealscope." + nameOf(run.settings.engine)},
                               {"variables", problem.full().size()},
                               {"sampled_variables", problem.sampled().size()},
                               {"seed", run.settings.seed},
                               {"reads", tally.size()},
                               {"sweeps", run.sweeps()},
                               {"best_energy", tally.bestEnergy()}};
    const LabelledQubo* labelled = problem.labelled();
    if (!labelled) {
        const bool several = tally.multiplicity() == MultiplicityEvidence::AtLeastTwo;
        entries.insert(entries.end(), {{"zero_energy_reads", tally.goalReads()},
                                       {"distinct_valid_solutions_found", tally.solutions().size()},
                                       {"multiplicity_evidence", several ? "at-least-two" : "unknown"},
                                       {"shown", shownCount(run, shownSolutions)}});
        return entries;
    }
    entries.insert(entries.end(), {{"sense", nameOf(labelled->sense)},
                                   {"best_objective", problem.objective(tally.bestEnergy())},
                                   {"best_read", tally.bestRead() + 1},
                                   {"reads_at_best", tally.histogram().begin()->second.count}});
    if (run.settings.target)
        entries.insert(entries.end(), {{"target", *run.settings.target}, {"target_reads", tally.successes()}});
    if (!labelled->constraints.empty())
        entries.emplace_back("broken_constraints", problem.brokenConstraints(tally.bestState()).size());
    entries.emplace_back("best_state", bitsText(tally.bestState()));
    return entries;
}

} // namespace

QString reportText(const Run& run, int shownSolutions)
{
    QString text;
    for (const Entry& entry : entriesOf(run, shownSolutions))
        text += QStringLiteral("%1: %2\n").arg(entry.key, entry.text);
    auto solution = run.tally.solutions().begin();
    for (int number = 1; number <= shownCount(run, shownSolutions); ++number, ++solution)
        text += QStringLiteral("solution %1:\n").arg(number) + QString::fromStdString(toRows(solution->first));
    return text;
}

QJsonObject reportJson(const Run& run, int shownSolutions)
{
    QJsonObject json;
    for (const Entry& entry : entriesOf(run, shownSolutions))
        json.insert(entry.key, entry.value);

    QJsonArray solutions;
    for (auto solution = run.tally.solutions().begin(); solutions.size() < shownCount(run, shownSolutions); ++solution)
        solutions.append(jsonArrayOf(solution->first.cells()));
    json.insert(u"solutions", solutions);
    QJsonArray energies;
    for (const Read& read : run.tally.reads())
        energies.append(read.energy);
    json.insert(u"energies", energies);

    // A single sweep runs at the cold end alone, but its range still has two.
    const std::vector<SchedulePoint> points = asCurve(run.settings.schedule, run.problem->sampled()).points;
    json.insert(u"beta_range", QJsonArray{points.front().beta, points.back().beta});
    json.insert(u"sampling_seconds", run.seconds);
    if (const LabelledQubo* labelled = run.problem->labelled()) {
        QJsonArray labels;
        for (const std::string& label : labelled->labels)
            labels.append(jsonValueOf(label));
        json.insert(u"labels", labels);
        json.insert(u"vartype", nameOf(labelled->vartype));
    }
    return json;
}

} // namespace annealscope
