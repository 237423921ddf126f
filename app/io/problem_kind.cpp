#include "io/problem_kind.h"

#include "io/qubo/dimod_json.h"
#include "io/reading/limits.h"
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

QJsonObject ProblemKind::write(const Subject& subject) const
{
    // Over bits even if its author had spins, as converting would round.
    const LabelledQubo& labelled = *std::get<1>(subject);
    ModelTerms model = termsOf(labelled.model, Vartype::Binary);
    model.labels = labelled.labels;
    QJsonArray constraints;
    for (const std::vector<int>& members : labelled.constraints)
        constraints.append(jsonArrayOf(members));
    return {{"qubo", QJsonObject{{"model", toDimodJson(model)},
                                 {"sense", nameOf(labelled.sense)},
                                 {"vartype", nameOf(labelled.vartype)},
                                 {"constraints", constraints}}}};
}

Subject ProblemKind::read(const JsonField& setup) const
{
    const JsonField json = setup["qubo"];
    LabelledQubo labelled = toLabelledQubo(fromDimodJson(json["model"]));
    labelled.sense = json["sense"].choice<Sense>();
    labelled.vartype = json["vartype"].choice<Vartype>();
    std::size_t pairs = 0;
    for (const JsonField& constraint : json["constraints"].items(maxVariables)) {
        std::vector<int> members = constraint.wholes({0, labelled.model.size() - 1.0}, maxVariables);
        labelled.constraints.push_back(members);
        std::ranges::sort(members);
        if (const auto twice = std::ranges::adjacent_find(members); twice != members.end())
            throw constraint.error(Tr::tr("Variable %1 is paired with itself.").arg(*twice));
        pairs += members.size() * members.size() / 2;
        if (pairs > maxTerms)
            throw constraint.error(Tr::tr("The model has more than the limit of %1 terms.").arg(maxTerms));
    }
    return std::make_shared<const LabelledQubo>(std::move(labelled));
}

} // namespace annealscope
