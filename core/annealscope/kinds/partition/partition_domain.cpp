#include "annealscope/kinds/partition/partition_domain.h"

#include "annealscope/qubo/builder.h"

#include <numeric>

namespace annealscope {
namespace {

Domain::Statement statementOfPartition(const std::vector<double>& numbers)
{
    const auto size = static_cast<int>(numbers.size());
    const double total = std::accumulate(numbers.begin(), numbers.end(), 0.0);
    QuboBuilder builder(size);
    builder.addOffset(total * total);
    for (int first = 0; first < size; ++first) {
        builder.addLinear(first, 4 * numbers[first] * (numbers[first] - total));
        for (int second = 0; second < first; ++second)
            builder.addQuadratic(first, second, 8 * numbers[first] * numbers[second]);
    }
    return {
        .kind = "partition", .variables = size, .objective = std::make_shared<const Qubo>(std::move(builder).build())};
}

} // namespace

PartitionDomain::PartitionDomain(std::vector<double> numbers)
    : Domain(statementOfPartition(numbers)), m_numbers(std::move(numbers))
{
}

double PartitionDomain::worth(const Answer& answer) const
{
    double difference = 0;
    for (std::size_t index = 0; index < m_numbers.size(); ++index)
        difference += answer[index] != 0 ? m_numbers[index] : -m_numbers[index];
    return difference * difference;
}

} // namespace annealscope
