#include "annealscope/kinds/partition/partition_domain.h"

#include "annealscope/qubo/builder.h"

#include <numeric>

namespace annealscope {

PartitionDomain::PartitionDomain(std::vector<double> numbers)
    : Domain({.kind = "partition", .variables = static_cast<int>(numbers.size()), .hasObjective = true}),
      m_numbers(std::move(numbers))
{
}

double PartitionDomain::worth(const Answer& answer) const
{
    double difference = 0;
    for (std::size_t index = 0; index < m_numbers.size(); ++index)
        difference += answer[index] != 0 ? m_numbers[index] : -m_numbers[index];
    return difference * difference;
}

std::shared_ptr<const Qubo> PartitionDomain::makeObjective() const
{
    const double total = std::accumulate(m_numbers.begin(), m_numbers.end(), 0.0);
    QuboBuilder builder(statement.variables);
    builder.addOffset(total * total);
    for (int first = 0; first < statement.variables; ++first) {
        builder.addLinear(first, 4 * m_numbers[first] * (m_numbers[first] - total));
        for (int second = 0; second < first; ++second)
            builder.addQuadratic(first, second, 8 * m_numbers[first] * m_numbers[second]);
    }
    return std::make_shared<const Qubo>(std::move(builder).build());
}

} // namespace annealscope
