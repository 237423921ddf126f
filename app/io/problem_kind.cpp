#include "io/problem_kind.h"

#include "io/qubo/dimod_json.h"
#include "io/text/tr.h"
#include "kinds/program/io/bit_program.h"
#include "kinds/program/io/lp_text.h"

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

QString bitName(const Encoding& encoding, int bit)
{
    return encoding.isSlack(bit) ? labelText(encoding.label(bit))
                                 : kindOf(encoding.domain()).variableName(encoding.domain(), bit);
}

QString ProblemKind::whyFixed(const Problem& problem, int variable) const
{
    return Tr::tr("settled by “%1”").arg(constraintName(problem.domain(), problem.encoding().reasonOf(variable)));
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
    return lpText(programOverBits(domain));
}

bool ProblemKind::hasExactCheck(const Problem& problem) const
{
    return openBitsOf(problem.domain()) <= Optimum::mostBits;
}

std::optional<Proof> ProblemKind::prove(const Problem& problem, const std::stop_token& stop) const
{
    const Domain& domain = problem.domain();
    const std::optional<Optimum> found = optimumOf(domain, stop);
    if (!found)
        return std::nullopt;
    Proof proof;
    if (!domain.hasObjective()) {
        proof.solutions = found->answers;
        proof.solutions.resize(std::min<std::size_t>(proof.solutions.size(), 2));
        proof.verdict =
            std::array{ExactVerdict::Unsat, ExactVerdict::Unique, ExactVerdict::Multiple}[proof.solutions.size()];
        if (proof.verdict == ExactVerdict::Multiple)
            proof.count = static_cast<int>(found->answers.size());
    } else if (!found->answers.empty()) {
        proof.optimum = found->objective;
        proof.optimalState = problem.encoding().completed(domain.encode(found->answers.front()));
    }
    if (problem.sampledSize() > Enumeration::mostVariables)
        return proof;

    proof.enumeration = found->enumeration ? found->enumeration : enumerate(problem.sampled(), stop);
    if (!proof.enumeration)
        return std::nullopt;
    double least = INFINITY;
    for (const State& lowest : proof.enumeration->optima) {
        State state = problem.fixing().expand(lowest);
        if (const double cost = domain.costOf(state).value_or(INFINITY); cost < least) {
            least = cost;
            proof.lowestFeasible = std::move(state);
        }
    }
    return proof;
}

QString ProblemKind::answerText(const Domain& domain, const Answer& answer) const
{
    return answerLine(domain, answer) + u'\n';
}

QString ProblemKind::answerLine(const Domain& domain, const Answer& answer) const
{
    return QString::fromStdString(compactJson(answerJson(domain, answer)));
}

std::vector<int> ProblemKind::differences(const Domain& domain, StateView state, StateView reference) const
{
    std::vector<int> variables;
    for (int variable = 0; variable < std::min(domain.statement.variables, static_cast<int>(reference.size()));
         ++variable) {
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
