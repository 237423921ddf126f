#include "io/problem_kind.h"

#include "io/qubo/dimod_json.h"
#include "io/text/tr.h"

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

QString ProblemKind::constraintName(const Domain& /*domain*/, int constraint) const
{
    return Tr::tr("Constraint %1").arg(constraint + 1);
}

QString ProblemKind::answerText(const Domain& /*domain*/, const Answer& answer) const
{
    return QString::fromStdString(compactJson(jsonArrayOf(answer))) + u'\n';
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
