#include "annealscope/kinds/placement/placement_domain.h"

#include "annealscope/qubo/builder.h"

#include <cmath>

namespace annealscope {
namespace {

Domain::Statement statementOfPlacement(const Placement& tables)
{
    const int size = static_cast<int>(tables.flows.size());
    assert(size > 0 && std::ssize(tables.distances) == size);
    Domain::Statement statement{.kind = "qap",
                                .variables = size * size,
                                .choices = size,
                                .hasObjective = true,
                                .constraints = permutationRules(size),
                                .families = {"items", "places"}};
    std::vector<double> traffic(size);
    double longest = 0;
    for (int first = 0; first < size; ++first) {
        for (int second = 0; second < size; ++second) {
            traffic[first] += std::abs(tables.flows[first][second]) + std::abs(tables.flows[second][first]);
            longest = std::max(longest, std::abs(tables.distances[first][second]));
        }
    }
    statement.weighting = Domain::Weighting{std::ranges::max(traffic) * longest,
                                            translatable("Parameter", "the most that one item can cost")};
    return statement;
}

} // namespace

PlacementDomain::PlacementDomain(Placement tables) : Domain(statementOfPlacement(tables)), m_tables(std::move(tables))
{
}

bool PlacementDomain::accepts(const Answer& answer) const
{
    std::vector<int> items(size() + 1);
    return std::ranges::all_of(answer, [&](int place) { return place > 0 && ++items[place] == 1; });
}

double PlacementDomain::worth(const Answer& answer) const
{
    double total = 0;
    for (int first = 0; first < size(); ++first) {
        for (int second = 0; second < size(); ++second)
            total += m_tables.flows[first][second] * m_tables.distances[answer[first] - 1][answer[second] - 1];
    }
    return total;
}

std::shared_ptr<const Qubo> PlacementDomain::makeObjective() const
{
    const auto& [flows, distances] = m_tables;
    QuboBuilder builder(statement.variables);
    for (int bit = 0; bit < statement.variables; ++bit) {
        const int item = bit / size();
        const int place = bit % size();
        builder.addLinear(bit, flows[item][item] * distances[place][place]);
        for (int other = item + 1; other < size(); ++other) {
            for (int otherPlace = 0; otherPlace < size(); ++otherPlace) {
                const double cost = flows[item][other] * distances[place][otherPlace]
                                    + flows[other][item] * distances[otherPlace][place];
                if (otherPlace != place && cost != 0)
                    builder.addQuadratic(bit, other * size() + otherPlace, cost);
            }
        }
    }
    return std::make_shared<const Qubo>(std::move(builder).build());
}

} // namespace annealscope
