#include "model.h"

#include <annealscope/kinds/program/implied_bounds.h>
#include <annealscope/problem/problem.h>
#include <annealscope/problem/rounding.h>
#include <annealscope/qubo/builder.h>

#include <algorithm>

namespace annealscope::python {
namespace {

void checkPlaces(const Vector<const int>& places, std::size_t length, std::size_t variables)
{
    const auto exists = [&](int place) { return place >= 0 && static_cast<std::size_t>(place) < variables; };
    require(places.size() == length && std::ranges::all_of(spanOf(places), exists),
            "the terms do not fit the variables");
}

std::size_t checkedSize(const Terms& terms)
{
    const auto& [linear, heads, tails, biases, offset] = terms;
    checkPlaces(heads, biases.size(), linear.size());
    checkPlaces(tails, biases.size(), linear.size());
    return linear.size();
}

void checkLimit(const std::string& what, double count, double limit)
{
    if (count > limit)
        throw std::invalid_argument("the model needs " + std::to_string(static_cast<long long>(count)) + ' ' + what
                                    + ", and the limit is " + std::to_string(static_cast<long long>(limit)));
}

std::vector<IntegerProgram::Row> programRows(const std::vector<Row>& rows, std::size_t variables)
{
    std::vector<IntegerProgram::Row> all;
    for (const auto& [name, members, coefficients, low, high, weight] : rows) {
        checkPlaces(members, coefficients.size(), variables);
        all.push_back({.name = name, .least = low, .most = high, .softWeight = weight});
        for (std::size_t term = 0; term < members.size(); ++term)
            all.back().terms.push_back({members(term), coefficients(term)});
    }
    return all;
}

} // namespace

Model::Model(const Terms& terms, const Vector<const int>& startOrder) : m_variables(checkedSize(terms))
{
    const auto& [linear, heads, tails, biases, offset] = terms;
    QuboBuilder builder(static_cast<int>(m_variables));
    builder.addOffset(offset);
    for (int variable = 0; const double bias : spanOf(linear))
        builder.addLinear(variable++, bias);
    for (std::size_t pair = 0; pair < biases.size(); ++pair)
        builder.addQuadratic(heads(pair), tails(pair), biases(pair));
    m_domain =
        makeDomain<QuboDomain>(LabelledQubo{.model = std::move(builder).build(),
                                            .labels = std::vector<std::string>(m_variables),
                                            .startOrder = {startOrder.data(), startOrder.data() + startOrder.size()}});
}

Model::Model(const Terms& objective, const Vector<const int>& least, const Vector<const int>& most,
             const std::vector<std::pair<double, double>>& stated, const std::vector<Row>& rows)
    : m_variables(checkedSize(objective))
{
    const auto& [linear, heads, tails, biases, offset] = objective;
    require(least.size() == m_variables && most.size() == m_variables && stated.size() == m_variables,
            "the bounds do not fit the variables");
    checkLimit("variables", static_cast<double>(m_variables), IntegerProgram::mostBits);
    checkLimit("constraints", static_cast<double>(rows.size()), IntegerProgram::mostRows);

    IntegerProgram program{.constant = offset};
    for (int variable = 0; const double bias : spanOf(linear)) {
        IntegerProgram::Variable& added =
            program.variables.emplace_back(IntegerProgram::Variable{{}, least(variable), most(variable)});
        if (const IntegerRange range{wholeAtLeast(stated[variable].first), wholeAtMost(stated[variable].second)};
            range != added.statedRange())
            added.stated = range;
        program.linear.push_back({variable++, bias});
    }
    for (std::size_t pair = 0; pair < biases.size(); ++pair)
        program.quadratic.push_back({heads(pair), tails(pair), biases(pair)});
    program.rows = programRows(rows, m_variables);

    const IntegerProgram::Size size = program.size();
    checkLimit("bits, with those of integers", size.bits, IntegerProgram::mostBits);
    checkLimit("pairs of bits in its objective", size.pairs, IntegerProgram::mostPairs);
    checkLimit("terms of bits in its constraints", size.terms, IntegerProgram::mostTerms);
    m_domain = makeDomain<ProgramDomain>(std::move(program));
}

std::vector<double> Model::allowances() const
{
    std::vector<double> all;
    std::ranges::transform(m_domain->statement.constraints, std::back_inserter(all), &Constraint::allowance);
    return all;
}

void Model::encode(const Matrix<const int>& values, const Matrix<std::uint8_t>& states) const
{
    require(values.shape(1) == m_variables && states.shape(1) == static_cast<std::size_t>(bits()),
            "the arrays do not fit the model");
    for (std::size_t row = 0; row < values.shape(0); ++row) {
        const std::span answer = rowOf(values, row);
        std::ranges::copy(m_domain->encode({answer.begin(), answer.end()}), rowOf(states, row).begin());
    }
}

void Model::decode(const Matrix<const std::uint8_t>& states, const Matrix<int>& values) const
{
    require(values.shape(1) == m_variables && states.shape(1) == static_cast<std::size_t>(bits()),
            "the arrays do not fit the model");
    for (std::size_t row = 0; row < states.shape(0); ++row)
        std::ranges::copy(m_domain->decode(rowOf(states, row)), rowOf(values, row).begin());
}

std::vector<std::pair<double, double>> impliedBoundsOf(const std::vector<std::pair<double, double>>& bounds,
                                                       const std::vector<Row>& rows)
{
    std::vector<IntegerRange> ranges;
    ranges.reserve(bounds.size());
    for (const auto& [least, most] : bounds)
        ranges.push_back({wholeAtLeast(least), wholeAtMost(most)});
    std::vector<std::pair<double, double>> implied;
    implied.reserve(bounds.size());
    for (const auto& [least, most] : withImpliedBounds(std::move(ranges), programRows(rows, bounds.size())))
        implied.emplace_back(least, most);
    return implied;
}

std::optional<double> commonUnitOf(const Vector<const double>& values)
{
    return commonUnit(spanOf(values));
}

} // namespace annealscope::python
