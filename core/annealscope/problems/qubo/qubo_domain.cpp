#include "annealscope/problems/qubo/qubo_domain.h"

namespace annealscope {
namespace {

Domain::Statement statementOfQubo(const std::shared_ptr<const LabelledQubo>& labelled)
{
    Domain::Statement statement{.kind = "qubo",
                                .variables = labelled->model.size(),
                                .objective = {labelled, &labelled->model},
                                .sense = labelled->sense,
                                .vartype = labelled->vartype};
    for (const std::vector<int>& members : labelled->constraints)
        statement.constraints.push_back({members});
    if (!statement.constraints.empty())
        statement.families.emplace_back("penalty");
    return statement;
}

} // namespace

QuboDomain::QuboDomain(const std::shared_ptr<const LabelledQubo>& labelled)
    : Domain(statementOfQubo(labelled)), m_labelled(labelled)
{
}

} // namespace annealscope
