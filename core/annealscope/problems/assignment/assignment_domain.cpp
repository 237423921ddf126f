#include "annealscope/problems/assignment/assignment_domain.h"

#include "annealscope/qubo/builder.h"

#include <set>
#include <stdexcept>

namespace annealscope {
namespace {

Domain::Statement statementOfAssignment(const AssignmentDomain::Costs& costs)
{
    const int size = static_cast<int>(costs.size());
    QuboBuilder builder(size * size);
    std::vector<Constraint> constraints(2 * costs.size());
    for (int worker = 0; worker < size; ++worker) {
        if (costs[worker].size() != costs.size())
            throw std::invalid_argument("the table of costs is not square");
        for (int job = 0; job < size; ++job) {
            builder.addLinear(worker * size + job, costs[worker][job]);
            constraints[worker].members.push_back(worker * size + job);
            constraints[size + job].members.push_back(worker * size + job);
        }
    }
    return {
        "assignment", size * size, std::make_shared<const Qubo>(std::move(builder).build()), constraints, {"penalty"}};
}

} // namespace

AssignmentDomain::AssignmentDomain(Costs costs) : Domain(statementOfAssignment(costs)), m_costs(std::move(costs)) {}

std::string AssignmentDomain::label(int variable) const
{
    return "\"x[" + std::to_string(variable / size()) + "][" + std::to_string(variable % size()) + "]\"";
}

Answer AssignmentDomain::decode(StateView state) const
{
    Answer jobs;
    for (int worker = 0; worker < size(); ++worker) {
        const StateView bits = state.subspan(worker * size(), size());
        jobs.push_back(
            std::ranges::count(bits, 1) == 1 ? static_cast<int>(std::ranges::find(bits, 1) - bits.begin()) + 1 : 0);
    }
    return jobs;
}

State AssignmentDomain::encode(const Answer& answer) const
{
    State state(statement.variables);
    for (int worker = 0; worker < size(); ++worker) {
        if (answer[worker] > 0)
            state[worker * size() + answer[worker] - 1] = 1;
    }
    return state;
}

bool AssignmentDomain::accepts(const Answer& answer) const
{
    const std::set<int> jobs(answer.begin(), answer.end());
    return !jobs.contains(0) && std::ssize(jobs) == size();
}

} // namespace annealscope
