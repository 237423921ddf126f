#include "annealscope/kinds/assignment/assignment_domain.h"

#include "annealscope/qubo/builder.h"

#include <set>
#include <stdexcept>

namespace annealscope {
namespace {

Domain::Statement statementOfAssignment(const AssignmentDomain::Costs& costs)
{
    const int size = static_cast<int>(costs.size());
    double dearest = 0;
    for (const auto& ofWorker : costs) {
        if (ofWorker.size() != costs.size())
            throw std::invalid_argument("the table of costs is not square");
        for (const double cost : ofWorker)
            dearest = std::max(dearest, std::abs(cost));
    }
    return {.kind = "assignment",
            .variables = size * size,
            .choices = size,
            .hasObjective = true,
            .constraints = permutationRules(size),
            .families = {"workers", "jobs"},
            .weighting = Domain::Weighting{dearest, translatable("Parameter", "the greatest cost")},
            .usesDWaveBetas = true};
}

} // namespace

AssignmentDomain::AssignmentDomain(Costs costs) : Domain(statementOfAssignment(costs)), m_costs(std::move(costs)) {}

std::string AssignmentDomain::label(int variable) const
{
    return indexedLabel("x", {variable / size(), variable % size()});
}

std::string AssignmentDomain::constraintName(int constraint) const
{
    return (constraint < size() ? "worker " : "job ") + std::to_string(constraint % size());
}

double AssignmentDomain::worth(const Answer& answer) const
{
    double total = 0;
    for (int worker = 0; worker < size(); ++worker)
        total += m_costs[worker][answer[worker] - 1];
    return total;
}

bool AssignmentDomain::accepts(const Answer& answer) const
{
    const std::set<int> jobs(answer.begin(), answer.end());
    return !jobs.contains(0) && std::ssize(jobs) == size();
}

std::shared_ptr<const Qubo> AssignmentDomain::makeObjective() const
{
    QuboBuilder builder(statement.variables);
    for (int bit = 0; bit < statement.variables; ++bit)
        builder.addLinear(bit, m_costs[bit / size()][bit % size()]);
    return std::make_shared<const Qubo>(std::move(builder).build());
}

} // namespace annealscope
