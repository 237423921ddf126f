#include "io/reports/report.h"

#include "io/reports/advice.h"
#include "io/reports/formulas.h"
#include "io/text/bits.h"
#include "io/text/json.h"
#include "io/text/numbers.h"

namespace annealscope {
namespace {

bool listsConstraints(const Domain& domain)
{
    return kindOf(domain).wording().listsConstraints();
}

/// The chapter's Python prints a whole energy as 0.0.
void addReal(Report& report, const char* key, double value)
{
    const QString text = exactText(value);
    report.add(key, value, text.contains(u'.') || text.contains(u'e') ? text : text + ".0");
}

QJsonValue worthOfSolution(const Domain& domain, const Answer& answer)
{
    return kindOf(domain).wording().ratesSolutions() ? domain.worth(answer) : QJsonValue();
}

void addAnswer(Report& report, const Domain& domain, const std::optional<Answer>& answer)
{
    if (answer)
        report.add("answer", kindOf(domain).wording().answerJson(domain, *answer),
                   kindOf(domain).wording().answerLine(domain, *answer));
    else
        report.add("answer", {});
}

void addWeights(Report& report, const Problem& problem)
{
    const Domain& domain = problem.domain();
    const Formulation formulation = problem.statedFormulation();
    const double first = problem.penalties().front().weight;
    const bool areEqual =
        std::ranges::count(problem.penalties(), first, &Penalty::weight) == std::ssize(problem.penalties());
    report.add("penalty", domain.takesPenalty() ? problem.penalty() : areEqual ? first : QJsonValue());
    if (domain.isInferred())
        report.add("inferred_groups", static_cast<int>(problem.penalties().size()));
    if (problem.chosenWeight())
        report.add("penalty_reason", penaltyReason(problem, false));
    QJsonObject weights;
    for (const auto& [family, weight] : formulation.weights)
        weights.insert(QString::fromStdString(family), weight);
    if (!weights.isEmpty())
        report.add("weights", weights);
    QStringList forms;
    for (const Penalty::Form form : {Penalty::Form::Slack, Penalty::Form::Unbalanced, Penalty::Form::Pairs}) {
        if (problem.uses(form))
            forms << nameOf(form);
    }
    if (!forms.isEmpty())
        report.add("inequality", forms.join(u'+'));
}

/// The answer, what the reads break, and how the constraints were weighted.
void addConstraints(Report& report, const Run& run)
{
    const Problem& problem = *run.problem;
    const Domain& domain = problem.domain();
    const Tally& tally = run.tally;
    std::optional<Answer> answer;
    if (!domain.hasObjective()) {
        const auto best = std::ranges::min_element(tally.answers(), {}, [&](const auto& entry) {
            return std::pair(domain.worth(entry.first), entry.second.firstRead);
        });
        answer = best != tally.answers().end() ? std::optional(best->first) : std::nullopt;
        report.add("best_objective", answer ? worthOfSolution(domain, *answer) : QJsonValue());
        report.add("feasible_reads", tally.feasibleReads());
    } else if (tally.bestFeasible()) {
        answer = domain.decode(tally.bestFeasible()->state);
    }
    addAnswer(report, domain, answer);
    if (!domain.hasConstraints())
        return;

    constexpr int mostWritten = 5;
    QJsonArray broken;
    QStringList written;
    for (const auto& [constraint, reads] : breachesOf(tally)) {
        QJsonObject entry{{"name", QString::fromStdString(domain.constraintName(constraint))}, {"reads", reads}};
        const bool isSoft = !domain.isInferred() && domain.statement.constraints[constraint].softWeight.has_value();
        if (isSoft)
            entry.insert(u"soft", true);
        broken.append(entry);
        if (written.size() <= mostWritten)
            written << (written.size() < mostWritten
                            ? QStringLiteral("%1 (%2%3)")
                                  .arg(entry["name"].toString(), QString::number(reads), isSoft ? ", soft" : "")
                            : "...");
    }
    report.add("broken", broken, written.isEmpty() ? "none" : written.join(u", "));
    if (problem.keepsRowsApart())
        report.add("penalty", {});
    else
        addWeights(report, problem);
}

/// With the settings that were chosen for it.
void addMethod(Report& report, const Run& run)
{
    report.add("method", nameOf(run.settings.method));
    report.add("proposals", run.tally.size() * run.proposalsPerRead());
    const Settings chosen{.method = run.chosen.value_or(run.settings.method)};
    for (const Parameter& parameter : parameters()) {
        if (const std::optional<double> value =
                parameter.isOwn() && parameter.isPartOf(chosen) ? parameter.field.get(chosen) : std::nullopt)
            report.add(QString::fromStdString(parameter.name).replace(u'-', u'_'), *value);
    }
    if (const auto betas = run.chosen ? methodOf(chosen).betasOfLayers(*run.chosen) : std::vector<double>();
        !betas.empty()) {
        report.add("betas", jsonArrayOf(betas));
        report.add("swap_rates", jsonArrayOf(run.swapRates));
    }
}

void addPenalties(Report& report, const Problem& problem)
{
    const Domain& domain = problem.domain();
    QJsonArray list;
    for (int index = 0; index < std::ssize(problem.penalties()); ++index) {
        const std::size_t terms = domain.statement.constraints[index].members.size();
        const QString name = QString::fromStdString(domain.constraintName(index));
        const QString rule = constraintText(domain, index, terms);
        const QString form = nameOf(problem.penalties()[index].form);
        const QString penalty = penaltyText(problem, index, terms);
        const QStringList encodings = kindOf(domain).wording().encodings(domain, index);
        list.append(QJsonObject{{"name", name},
                                {"rule", rule},
                                {"form", form},
                                {"penalty", penalty},
                                {"integers", jsonArrayOf(encodings)}});
        report.text +=
            (QStringList{name + ": " + rule} + encodings + QStringList{form + ": " + penalty}).join(u"\n  ") + u'\n';
    }
    report.json.insert(u"penalties", list);
}

void addKeys(QJsonObject& json, void (*add)(Report&, const Run&), const Run& run)
{
    Report more{{}, json};
    add(more, run);
    json = more.json;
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
    report.add("reads_at_best", run.readsAtBest());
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
               : value.isString() ? value.toString()
                                  : QString::fromStdString(compactJson(value)))
            + u'\n';
}

void Report::addSolutions(const Domain& domain, std::span<const Answer> solutions)
{
    QJsonArray list;
    for (const Answer& solution : solutions) {
        list.append(jsonArrayOf(solution));
        text +=
            QStringLiteral("solution %1:\n").arg(list.size()) + kindOf(domain).wording().answerText(domain, solution);
    }
    json.insert(u"solutions", list);
}

Report reportOf(const Run& run, int shownSolutions)
{
    const Tally& tally = run.tally;
    Q_ASSERT(tally.size() > 0);
    Report report;
    report.add("status", tally.status() == SamplingStatus::Solved ? "solved" : "unknown");
    report.add("sampler", "annealscope." + samplerName(run.settings));
    report.add("variables", run.problem->full().size());
    report.add("sampled_variables", run.problem->sampledSize());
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
    const Domain& domain = run.problem->domain();
    if (listsConstraints(domain) && (domain.hasConstraints() || !domain.statement.isPlain))
        addConstraints(report, run);
    if (run.settings.method.name != MethodChoice().name)
        addMethod(report, run);
    report.addSolutions(domain, shown);
    return report;
}

void addYardstick(Report& report, const Domain& domain, const Yardstick& yardstick)
{
    if (const std::optional<BestFeasible>& reference = yardstick.reference; reference && domain.hasObjective())
        addReal(report, "reference_objective", reference->objective);
    else
        report.add("reference_objective",
                   reference ? worthOfSolution(domain, domain.decode(reference->state)) : QJsonValue());
    report.add("shortfall", yardstick.shortfall ? nameOf(*yardstick.shortfall) : QJsonValue());
}

void addDetails(QJsonObject& json, const Run& run)
{
    QJsonArray energies;
    for (const Read& read : run.tally.reads())
        energies.append(read.energy);
    json.insert(u"energies", energies);

    // A single sweep runs at the cold end alone, but its range still has two.
    const std::vector<SchedulePoint> points = run.problem->curveOf(run.settings.schedule).points;
    if (run.followsSchedule())
        json.insert(u"beta_range", QJsonArray{points.front().beta, points.back().beta});
    addKeys(json, addMethod, run);
    if (!listsConstraints(run.problem->domain())) // only the text leaves them out
        addKeys(json, addConstraints, run);
    json.insert(u"sampling_seconds", run.seconds);
    if (const Domain& domain = run.problem->domain(); domain.hasObjective()) {
        QJsonArray labels;
        for (int variable = 0; variable < run.problem->full().size(); ++variable)
            labels.append(jsonValueOf(run.problem->encoding().label(variable)));
        json.insert(u"labels", labels);
        json.insert(u"vartype", nameOf(domain.statement.vartype));
    }
}

Report reportOf(const Problem& problem, bool withPenalties)
{
    Report report;
    for (const auto& [prefix, model] :
         {std::pair(QString(), &problem.full()), std::pair(QString("sampled_"), &problem.sampled())}) {
        report.add(prefix + "variables", model->size());
        report.add(prefix + "interactions", static_cast<qint64>(model->pairCount()));
        report.add(prefix + "offset", model->offset());
    }
    const Domain& domain = problem.domain();
    if (domain.hasConstraints() && listsConstraints(domain)) {
        QJsonArray names;
        for (const std::string& family : domain.statement.families)
            names.append(QString::fromStdString(family));
        report.add("constraints", static_cast<int>(problem.penalties().size()));
        report.add("families", names);
        addWeights(report, problem);
    }
    if (withPenalties)
        addPenalties(report, problem);
    return report;
}

Report reportOf(const Domain& domain, const Proof& proof)
{
    Report report;
    if (const std::optional<Enumeration>& found = proof.enumeration) {
        addReal(report, "optimum", found->optimum);
        report.add("optimal_states", static_cast<qint64>(found->optimalStates));
        report.add("local_minima", static_cast<qint64>(found->localMinima));
    } else if (kindOf(domain).checking().describesTheQubo()) {
        for (const char* key : {"optimum", "optimal_states", "local_minima"})
            report.add(key, {});
    }
    const QJsonValue isFeasible = proof.isFeasible.has_value() ? *proof.isFeasible : QJsonValue();
    const bool isGeneral = kindOf(domain).checking().describesTheQubo() && domain.hasConstraints();
    if (domain.hasObjective()) {
        report.add("optimal_objective", proof.optimum ? *proof.optimum : QJsonValue());
        if (isGeneral)
            report.add("feasible", isFeasible);
        addAnswer(report, domain, proof.answers.empty() ? std::nullopt : std::optional(proof.answers.front()));
    } else {
        report.add("verdict", proof.verdict
                                  ? QStringList{"unsat", "unique", "multiple"}[static_cast<int>(*proof.verdict)]
                                  : QJsonValue());
        if (isGeneral)
            report.add("feasible", isFeasible);
        report.addSolutions(domain, proof.answers);
    }
    // The text has a line for each of these only where there is something to say.
    const auto addIfKnown = [&](const QString& key, const QJsonValue& value, const QString& written) {
        value.isNull() ? void(report.json.insert(key, value)) : report.add(key, value, written);
    };
    if (isGeneral && domain.hasObjective()) {
        addIfKnown("bound", proof.bound ? *proof.bound : QJsonValue(), {});
        if (!proof.optimum && !proof.answers.empty())
            addReal(report, "best_objective", domain.inOwnSense(*domain.costOf(domain.encode(proof.answers.front()))));
    }
    if (domain.hasConstraints()) {
        for (const auto& [key, value, written] : kindOf(domain).checking().explainConflict(domain, proof))
            addIfKnown(key, value, written);
    }
    return report;
}

} // namespace annealscope
