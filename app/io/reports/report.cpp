#include "io/reports/report.h"

#include "io/text/bits.h"
#include "io/text/json.h"
#include "io/text/numbers.h"

namespace annealscope {
namespace {

/// The chapter's Python prints a whole energy as 0.0.
void addReal(Report& report, const char* key, double value)
{
    const QString text = exactText(value);
    report.add(key, value, text.contains(u'.') || text.contains(u'e') ? text : text + ".0");
}

void addOptimum(Report& report, const Run& run)
{
    const Domain& domain = run.problem->domain();
    const std::optional<BestFeasible>& best = run.tally.bestFeasible();
    report.add("sense", nameOf(domain.statement.sense));
    if (best)
        addReal(report, "best_objective", best->objective);
    else
        report.add("best_objective", {});
    report.add("best_read", best ? best->seen.firstRead + 1 : QJsonValue());
    report.add("reads_at_best", best ? best->seen.count : 0);
    if (run.settings.target) {
        addReal(report, "target", *run.settings.target);
        report.add("target_reads", run.tally.successes());
    }
    if (domain.hasConstraints())
        report.add("broken_constraints",
                   static_cast<int>(domain.broken(best ? best->state : run.tally.bestState()).size()));
    report.add("best_state", best ? bitsText(best->state) : QJsonValue());
    if (domain.hasConstraints())
        report.add("feasible_reads", run.tally.feasibleReads());
}

} // namespace

void Report::add(const QString& key, const QJsonValue& value, const QString& written)
{
    json.insert(key, value);
    text += key + ": "
            + (!written.isEmpty() ? written
               : value.isNull()   ? "none"
               : value.isDouble() ? exactText(value.toDouble())
                                  : value.toString())
            + u'\n';
}

void Report::addSolutions(const Domain& domain, std::span<const Answer> solutions)
{
    QJsonArray list;
    for (const Answer& solution : solutions) {
        list.append(jsonArrayOf(solution));
        text += QStringLiteral("solution %1:\n").arg(list.size()) + kindOf(domain).answerText(domain, solution);
    }
    json.insert(u"solutions", list);
}

Report reportOf(const Run& run, int shownSolutions)
{
    const Tally& tally = run.tally;
    Q_ASSERT(tally.size() > 0);
    Report report;
    report.add("status", tally.status() == SamplingStatus::Solved ? "solved" : "unknown");
    report.add("sampler", "annealscope." + nameOf(run.settings.engine));
    report.add("variables", run.problem->full().size());
    report.add("sampled_variables", run.problem->sampled().size());
    report.add("seed", static_cast<qint64>(run.settings.seed));
    report.add("reads", tally.size());
    report.add("sweeps", run.sweeps());
    addReal(report, "best_energy", tally.bestEnergy());
    std::vector<Answer> shown;
    for (auto next = tally.answers().begin(); next != tally.answers().end() && std::ssize(shown) < shownSolutions;
         ++next)
        shown.push_back(next->first);
    if (run.problem->domain().hasObjective()) {
        addOptimum(report, run);
    } else {
        report.add("zero_energy_reads", tally.goalReads());
        report.add("distinct_valid_solutions_found", static_cast<int>(tally.answers().size()));
        report.add("multiplicity_evidence",
                   tally.multiplicity() == MultiplicityEvidence::AtLeastTwo ? "at-least-two" : "unknown");
        report.add("shown", static_cast<int>(shown.size()));
    }
    report.addSolutions(run.problem->domain(), shown);
    return report;
}

void addDetails(QJsonObject& json, const Run& run)
{
    QJsonArray energies;
    for (const Read& read : run.tally.reads())
        energies.append(read.energy);
    json.insert(u"energies", energies);

    // A single sweep runs at the cold end alone, but its range still has two.
    const std::vector<SchedulePoint> points = run.problem->curveOf(run.settings.schedule).points;
    json.insert(u"beta_range", QJsonArray{points.front().beta, points.back().beta});
    json.insert(u"sampling_seconds", run.seconds);
    if (const Domain& domain = run.problem->domain(); domain.hasObjective()) {
        QJsonArray labels;
        for (int variable = 0; variable < domain.statement.variables; ++variable)
            labels.append(jsonValueOf(domain.label(variable)));
        json.insert(u"labels", labels);
        json.insert(u"vartype", nameOf(domain.statement.vartype));
    }
}

Report reportOf(const Domain& domain, const Proof& proof)
{
    Report report;
    report.add("verdict", QStringList{"unsat", "unique", "multiple"}[static_cast<int>(proof.verdict)]);
    report.addSolutions(domain, proof.solutions);
    if (proof.verdict == ExactVerdict::Unsat)
        kindOf(domain).reportConflict(domain, proof, report);
    return report;
}

} // namespace annealscope
