#include "annealscope/problem/integer_model.h"

#include "annealscope/qubo/builder.h"

#include <bit>
#include <cmath>

namespace annealscope {
namespace {

int bitCountOf(const IntegerModel::Variable& variable)
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(variable.range)));
}

/// An integer's first bit is worth 1, so that bit's coefficients are the integer's own. `owners` has the integer for
/// each first bit, and -1 for the other bits.
IntegerModel::Row rowOverIntegers(const Constraint& constraint, std::span<const int> owners)
{
    IntegerModel::Row row{.least = constraint.least, .most = constraint.most};
    std::vector<double> coefficients;
    double reach = 0;
    for (std::size_t place = 0; const int bit : constraint.members) {
        const double coefficient = constraint.coefficient(place++);
        reach += std::abs(coefficient);
        if (owners[bit] >= 0 && coefficient != 0) {
            row.terms.push_back({owners[bit], coefficient});
            coefficients.push_back(coefficient);
        }
    }
    if (constraint.softWeight) {
        row.softWeight = constraint.softWeight;
        row.isWhole = false;
        return row;
    }
    const std::optional<double> unit = constraint.coefficients.empty() ? 1 : commonUnit(coefficients);
    row.isWhole = unit && reach / *unit < 0x1p52 && constraint.allowance < *unit / 4;
    if (!row.isWhole) {
        row.least -= constraint.allowance;
        row.most += constraint.allowance;
    } else {
        row.unit = *unit;
        row.least = std::ceil(row.least / row.unit - constraint.allowance / row.unit);
        row.most = std::floor(row.most / row.unit + constraint.allowance / row.unit);
        for (Coupling& term : row.terms)
            term.coefficient = std::round(term.coefficient / row.unit);
    }
    return row;
}

} // namespace

IntegerModel IntegerModel::of(const Domain& domain, std::shared_ptr<const Qubo> objective)
{
    const int bits = domain.statement.variables;
    IntegerModel model{.objective =
                           objective ? std::move(objective) : std::make_shared<const Qubo>(QuboBuilder(bits).build())};
    std::vector<int> owners(bits, -1);
    for (int bit = 0; const Domain::Integer& integer : domain.integers()) {
        if (integer.range > 0)
            owners[bit] = model.size();
        bit += bitCountOf(model.variables.emplace_back(Variable{integer, bit}));
    }
    model.squares.resize(model.variables.size());
    if (!domain.isInferred()) {
        for (const Constraint& constraint : domain.statement.constraints)
            model.rows.push_back(rowOverIntegers(constraint, owners));
    }
    if (std::ranges::all_of(model.variables, [](const Variable& variable) { return variable.range == 1; }))
        return model;

    const Qubo& overBits = *model.objective;
    QuboBuilder builder(model.size());
    builder.addOffset(overBits.offset());
    for (int index = 0; index < model.size(); ++index) {
        const int bit = model.variables[index].firstBit;
        const int range = model.variables[index].range;
        if (range == 0)
            continue;
        // c (a + v b)^2 has the term 2 c v a b in its first two bits, and adds c to the linear term of the first.
        model.squares[index] = range > 1 ? overBits.quadratic(bit, bit + 1) / (2 * placeValues(range)[1]) : 0;
        builder.addLinear(index, overBits.linear(bit) - model.squares[index]);
        for (const auto& [other, coefficient] : overBits.neighbours(bit)) {
            if (owners[other] > index)
                builder.addQuadratic(index, owners[other], coefficient);
        }
    }
    model.objective = std::make_shared<const Qubo>(std::move(builder).build());
    return model;
}

double IntegerModel::Row::sum(std::span<const int> values) const
{
    double total = 0;
    for (const auto& [variable, coefficient] : terms)
        total += coefficient * values[variable];
    return total;
}

double IntegerModel::cost(std::span<const int> values) const
{
    double total = 0;
    for (int variable = 0; variable < size(); ++variable) {
        if (values[variable] == 0)
            continue;
        double field = objective->linear(variable) + squares[variable] * values[variable];
        for (const auto& [other, coefficient] : objective->neighbours(variable))
            field += other < variable ? coefficient * values[other] : 0;
        total += field * values[variable];
    }
    for (const Row& row : rows) {
        const double violation = row.softWeight ? row.violation(row.sum(values)) : 0;
        total += row.softWeight.value_or(0) * violation * violation;
    }
    return total;
}

State IntegerModel::bitsOf(std::span<const int> values) const
{
    State bits(variables.empty() ? 0 : variables.back().firstBit + bitCountOf(variables.back()));
    for (auto value = values.begin(); const Variable& variable : variables) {
        if (variable.range == 1)
            bits[variable.firstBit] = static_cast<std::uint8_t>(*value);
        else
            spellOut(*value, placeValues(variable.range), std::span(bits).subspan(variable.firstBit));
        ++value;
    }
    return bits;
}

std::vector<int> IntegerModel::valuesOf(StateView bits) const
{
    std::vector<int> values;
    for (const Variable& variable : variables) {
        int& value = values.emplace_back();
        for (int bit = variable.firstBit; const double place : placeValues(variable.range))
            value += bits[bit++] * static_cast<int>(place);
    }
    return values;
}

} // namespace annealscope
