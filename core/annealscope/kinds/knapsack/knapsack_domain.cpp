#include "annealscope/kinds/knapsack/knapsack_domain.h"

#include "annealscope/problem/rounding.h"
#include "annealscope/qubo/builder.h"

#include <cmath>

namespace annealscope {
namespace {

Domain::Statement statementOfKnapsack(const Knapsack& knapsack)
{
    Domain::Statement statement{
        .kind = "knapsack", .hasObjective = true, .families = {"capacity"}, .sense = Sense::Maximize};
    Constraint capacity{{}, 0, {}, -std::numeric_limits<double>::infinity(), knapsack.capacity};
    Allowance allowance(capacity.least, capacity.most);
    double dearest = 0;
    for (const auto& [value, weight] : knapsack.items) {
        capacity.members.push_back(statement.variables++);
        capacity.coefficients.push_back(weight);
        allowance.addTerm(weight, 1);
        dearest = std::max(dearest, value);
    }
    capacity.allowance = allowance.total();
    statement.constraints = {capacity};
    statement.weighting = Domain::Weighting{dearest, translatable("Parameter", "the greatest value of an item")};
    return statement;
}

} // namespace

KnapsackDomain::KnapsackDomain(Knapsack knapsack)
    : Domain(statementOfKnapsack(knapsack)), m_knapsack(std::move(knapsack))
{
}

std::string KnapsackDomain::label(int variable) const
{
    return indexedLabel("x", {variable + 1});
}

std::string KnapsackDomain::constraintName(int /*constraint*/) const
{
    return "capacity";
}

Answer KnapsackDomain::decode(StateView state) const
{
    Answer taken;
    for (int item = 0; item < std::ssize(m_knapsack.items); ++item) {
        if (state[item] != 0)
            taken.push_back(item + 1);
    }
    return taken;
}

State KnapsackDomain::encode(const Answer& answer) const
{
    State state(m_knapsack.items.size());
    for (const int item : answer)
        state.at(item - 1) = 1;
    return state;
}

bool KnapsackDomain::accepts(const Answer& answer) const
{
    double load = 0;
    for (const int item : answer)
        load += m_knapsack.items[item - 1].weight;
    return load - m_knapsack.capacity <= statement.constraints.front().allowance;
}

double KnapsackDomain::worth(const Answer& answer) const
{
    double total = 0;
    for (const int item : answer)
        total += m_knapsack.items[item - 1].value;
    return total;
}

std::shared_ptr<const Qubo> KnapsackDomain::makeObjective() const
{
    QuboBuilder builder(statement.variables);
    for (int index = 0; const Knapsack::Item& item : m_knapsack.items)
        builder.addLinear(index++, -item.value);
    return std::make_shared<const Qubo>(std::move(builder).build());
}

} // namespace annealscope
