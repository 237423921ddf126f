#include "annealscope/kinds/qubo/qubo_domain.h"

#include "annealscope/qubo/groups.h"

namespace annealscope {
namespace {

Domain::Statement statementOfQubo(const std::shared_ptr<const LabelledQubo>& labelled,
                                  std::span<const ExactlyOne> inferred)
{
    Domain::Statement statement{.kind = "qubo",
                                .variables = labelled->model.size(),
                                .hasObjective = true,
                                .sense = labelled->sense,
                                .vartype = labelled->vartype,
                                .usesDWaveBetas = true,
                                .isPlain = true,
                                .startOrder = labelled->startOrder};
    for (const std::vector<int>& members : labelled->constraints)
        statement.constraints.push_back({members});
    for (const ExactlyOne& group : inferred) {
        statement.constraints.push_back({.members = group.members, .softWeight = 0});
        statement.inferredWeights.push_back(group.weight);
    }
    if (!statement.constraints.empty())
        statement.families.emplace_back("groups");
    return statement;
}

} // namespace

QuboDomain::QuboDomain(const std::shared_ptr<const LabelledQubo>& labelled, std::span<const ExactlyOne> inferred)
    : Domain(statementOfQubo(labelled, inferred)), m_labelled(labelled)
{
}

std::shared_ptr<const Domain> QuboDomain::withInferredGroups() const
{
    const std::vector<ExactlyOne> groups =
        hasConstraints() ? std::vector<ExactlyOne>() : inferGroups(m_labelled->model);
    return groups.empty() ? nullptr : std::make_shared<const QuboDomain>(m_labelled, groups);
}

std::string QuboDomain::constraintName(int constraint) const
{
    const std::vector<int>& members = statement.constraints[constraint].members;
    if (members.empty())
        return Domain::constraintName(constraint);
    std::string name = "one of " + label(members.front()) + " ... " + label(members.back());
    std::erase(name, '"');
    return name;
}

} // namespace annealscope
