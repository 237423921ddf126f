#include "io/problem_kind.h"

#include "io/qubo/dimod_json.h"
#include "io/reports/formulas.h"
#include "io/text/tr.h"

#include <annealscope/proof/optimum.h>

namespace annealscope {

const ProblemKind* kindNamed(std::string_view name)
{
    const auto found = std::ranges::find(problemKinds(), name, &ProblemKind::name);
    return found != problemKinds().end() ? found->get() : nullptr;
}

const ProblemKind& kindOf(const Domain& domain)
{
    const ProblemKind* kind = kindNamed(domain.statement.kind);
    if (!kind)
        qFatal("A Domain has no row in the table of kinds.");
    return *kind;
}

QString ProblemKind::variableName(const Domain& domain, int variable) const
{
    return labelText(domain.label(variable));
}

QString ProblemKind::constraintName(const Domain& domain, int constraint) const
{
    return QString::fromStdString(domain.constraintName(constraint));
}

QJsonValue ProblemKind::answerJson(const Domain& /*domain*/, const Answer& answer) const
{
    return jsonArrayOf(answer);
}

std::string ProblemKind::listing(const Subject& subject, bool asJson) const
{
    const auto domain = domainOf(subject);
    if (asJson) {
        QJsonObject json = write(subject);
        json.insert(u"kind", QString::fromUtf8(name()));
        return compactJson(json);
    }
    return statement(*domain).toStdString();
}

QString ProblemKind::statement(const Domain& domain) const
{
    return statementText(domain);
}

bool ProblemKind::hasExactCheck(const Problem& problem) const
{
    return problem.sampledSize() <= Enumeration::mostVariables;
}

std::optional<Proof> ProblemKind::prove(const Problem& problem, const std::stop_token& stop) const
{
    const Domain& domain = problem.domain();
    // With no objective the verdict is on the problem, and so a family that is switched off must count again.
    const Problem checked = domain.hasObjective() ? problem : Problem(problem.subject());
    Proof proof{.enumeration = enumerate(checked.sampled(), stop)};
    if (!proof.enumeration)
        return std::nullopt;
    for (const State& lowest : proof.enumeration->optima) {
        const State state = checked.fixing().expand(lowest);
        const std::optional<double> cost = checked.costOf(state);
        if (!cost)
            continue;
        if (proof.solutions.size() < 2 && !domain.hasObjective())
            proof.solutions.push_back(domain.decode(state));
        if (!proof.lowestFeasible && domain.hasObjective() && checked.isExact()) {
            proof.optimum = checked.objective(*cost);
            proof.optimalState = state;
        }
        proof.lowestFeasible = proof.lowestFeasible.value_or(state);
    }
    if (domain.hasObjective() && !proof.optimum) {
        const std::optional<Optimum> found = optimumOf(checked, stop);
        if (!found)
            return std::nullopt;
        proof.optimalState = found->state;
        proof.optimum = found->state ? std::optional(found->objective) : std::nullopt;
    }
    proof.verdict =
        std::array{ExactVerdict::Unsat, ExactVerdict::Unique, ExactVerdict::Multiple}[proof.solutions.size()];
    if (proof.verdict == ExactVerdict::Multiple)
        proof.count = static_cast<int>(std::min<std::int64_t>(proof.enumeration->optimalStates, Proof::mostCounted));
    if (!domain.hasObjective() && problem.formulation() != checked.formulation())
        proof.enumeration = enumerate(problem.sampled(), stop);
    return proof.enumeration ? std::optional(std::move(proof)) : std::nullopt;
}

QString ProblemKind::answerText(const Domain& domain, const Answer& answer) const
{
    return answerLine(domain, answer) + u'\n';
}

QString ProblemKind::answerLine(const Domain& domain, const Answer& answer) const
{
    return QString::fromStdString(compactJson(answerJson(domain, answer)));
}

std::vector<int> ProblemKind::differences(const Domain& /*domain*/, StateView state, StateView reference) const
{
    std::vector<int> variables;
    for (int variable = 0; variable < std::ssize(reference); ++variable) {
        if (state[variable] != reference[variable])
            variables.push_back(variable);
    }
    return variables;
}

QString ProblemKind::differenceText(const Domain& domain, std::size_t count) const
{
    return Tr::tr("%1 of %2 bits differ from the best state found.").arg(count).arg(domain.statement.variables);
}

} // namespace annealscope
