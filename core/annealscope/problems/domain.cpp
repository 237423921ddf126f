#include "annealscope/problems/domain.h"

#include "annealscope/qubo/builder.h"

namespace annealscope {

std::vector<int> Domain::broken(StateView state) const
{
    std::vector<int> positions;
    for (int index = 0; index < std::ssize(statement.constraints); ++index) {
        if (statement.constraints[index].bitsOn(state) != 1)
            positions.push_back(index);
    }
    return positions;
}

std::shared_ptr<const LabelledQubo> subjectOf(const std::shared_ptr<const Domain>& domain)
{
    const Domain::Statement& statement = domain->statement;
    LabelledQubo labelled{domain->hasObjective() ? *statement.objective : QuboBuilder(statement.variables).build(),
                          {},
                          statement.sense,
                          statement.vartype,
                          {},
                          domain};
    for (int variable = 0; variable < statement.variables; ++variable)
        labelled.labels.push_back(domain->label(variable));
    for (const Constraint& constraint : statement.constraints)
        labelled.constraints.push_back(constraint.members);
    return std::make_shared<const LabelledQubo>(std::move(labelled));
}

} // namespace annealscope
