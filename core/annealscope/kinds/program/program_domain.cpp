#include "annealscope/kinds/program/program_domain.h"

#include "annealscope/problem/rounding.h"
#include "annealscope/qubo/builder.h"

#include <cmath>
#include <map>

namespace annealscope {
namespace {

std::vector<double> placeValuesOf(const IntegerProgram::Variable& variable)
{
    return placeValues(static_cast<double>(variable.most) - variable.least);
}

/// For each variable, its bits and what they stand for.
std::vector<std::vector<Coupling>> bitsOf(const IntegerProgram& program)
{
    std::vector<std::vector<Coupling>> all;
    for (int next = 0; const IntegerProgram::Variable& variable : program.variables) {
        all.emplace_back();
        for (const double value : placeValuesOf(variable))
            all.back().push_back({next++, value});
    }
    return all;
}

Constraint constraintOf(const IntegerProgram& program, const IntegerProgram::Row& row,
                        std::span<const std::vector<Coupling>> bits)
{
    Constraint constraint{.members = {}, .softWeight = row.softWeight, .allowance = program.allowanceOf(row)};
    double settled = 0;
    for (const auto& [variable, coefficient] : row.terms) {
        settled += coefficient * program.variables[variable].least;
        for (const auto& [bit, value] : coefficient != 0 ? std::span(bits[variable]) : std::span<const Coupling>()) {
            constraint.members.push_back(bit);
            constraint.coefficients.push_back(coefficient * value);
        }
    }
    constraint.least = row.least - settled;
    constraint.most = row.most - settled;
    if (std::ranges::all_of(constraint.coefficients, [](double coefficient) { return coefficient == 1; }))
        constraint.coefficients.clear();
    return constraint;
}

/// The most that a step of one variable can change the objective, soft rows included.
double greatestStep(const IntegerProgram& program)
{
    std::vector<double> steps(program.variables.size());
    const auto sizeOf = [&](int variable) {
        return std::max(std::abs(program.variables[variable].least), std::abs(program.variables[variable].most));
    };
    for (const auto& [variable, coefficient] : program.linear)
        steps[variable] += std::abs(coefficient);
    for (const auto& [first, second, coefficient] : program.quadratic) {
        steps[first] += std::abs(coefficient) * sizeOf(second);
        steps[second] += std::abs(coefficient) * sizeOf(first);
    }
    for (const IntegerProgram::Row& row : program.rows) {
        for (const auto& [variable, coefficient] : row.terms)
            steps[variable] += row.softWeight.value_or(0) * coefficient * coefficient;
    }
    double greatest = 0;
    for (std::size_t variable = 0; variable < steps.size(); ++variable)
        greatest = std::max(greatest,
                            program.variables[variable].least < program.variables[variable].most ? steps[variable] : 0);
    return greatest;
}

} // namespace

Qubo objectiveOf(const IntegerProgram& program)
{
    const auto bits = bitsOf(program);
    int size = 0;
    for (const std::vector<Coupling>& own : bits)
        size += static_cast<int>(own.size());
    const double sign = program.sense == Sense::Maximize ? -1 : 1;
    QuboBuilder builder(size);
    const auto addBits = [&](int variable, double coefficient) {
        for (const auto& [bit, value] : bits[variable])
            builder.addLinear(bit, sign * coefficient * value);
    };
    builder.addOffset(sign * program.constant);
    for (const auto& [variable, coefficient] : program.linear) {
        builder.addOffset(sign * coefficient * program.variables[variable].least);
        addBits(variable, coefficient);
    }
    for (const auto& [first, second, coefficient] : program.quadratic) {
        builder.addOffset(sign * coefficient * program.variables[first].least * program.variables[second].least);
        addBits(first, coefficient * program.variables[second].least);
        addBits(second, coefficient * program.variables[first].least);
        for (const auto& [bit, value] : bits[first]) {
            for (const auto& [other, otherValue] : bits[second])
                builder.addQuadratic(bit, other, sign * coefficient * value * otherValue);
        }
    }
    return std::move(builder).build();
}

Domain::Statement statementOf(const IntegerProgram& program)
{
    const auto bits = bitsOf(program);
    Domain::Statement statement{.kind = "lp", .hasObjective = true, .sense = program.sense};
    for (const std::vector<Coupling>& own : bits)
        statement.variables += static_cast<int>(own.size());
    std::map<std::string, int> places;
    for (const IntegerProgram::Row& row : program.rows) {
        const auto [place, isNew] = places.try_emplace(familyOfRow(row.name), places.size());
        if (isNew)
            statement.families.push_back(place->first);
        statement.constraints.emplace_back(constraintOf(program, row, bits)).family = place->second;
    }
    statement.weighting = Domain::Weighting{
        greatestStep(program), translatable("Parameter", "the most that one variable's step can change the objective")};
    return statement;
}

IntegerProgram::Size IntegerProgram::size() const
{
    const auto bits = bitsOf(*this);
    Size total;
    for (const std::vector<Coupling>& own : bits)
        total.bits += static_cast<double>(own.size());
    for (const Product& product : quadratic)
        total.pairs += static_cast<double>(bits[product.first].size() * bits[product.second].size());
    for (const Row& row : rows) {
        for (const Coupling& term : row.terms)
            total.terms += static_cast<double>(bits[term.variable].size());
    }
    return total;
}

double IntegerProgram::allowanceOf(const Row& row) const
{
    Allowance allowance(row.least, row.most);
    for (const auto& [variable, coefficient] : row.terms)
        allowance.addTerm(coefficient,
                          std::max(std::abs(variables[variable].least), std::abs(variables[variable].most)));
    return allowance.total();
}

std::string familyOfRow(std::string_view name)
{
    std::string_view stem = name.substr(0, name.find_first_of("[(#"));
    if (stem.size() == name.size()) {
        const std::string_view bare = stem.substr(0, stem.find_last_not_of("0123456789") + 1);
        // In c1_2 the first number is the family's.
        while (stem.find_last_not_of("0123456789") + 1 < stem.size()
               && stem.substr(0, stem.find_last_not_of("0123456789") + 1).ends_with('_'))
            stem = stem.substr(0, stem.rfind('_'));
        stem = stem.size() < name.size() ? stem : bare;
    }
    return std::string(stem.empty() ? name : stem);
}

ProgramDomain::ProgramDomain(Statement stated, IntegerProgram&& program)
    : Domain(std::move(stated)), m_program(std::move(program))
{
    for (const IntegerProgram::Variable& variable : m_program.variables) {
        std::ranges::copy(placeValuesOf(variable), std::back_inserter(m_values));
        m_firstBits.push_back(static_cast<int>(m_values.size()));
    }
}

std::string ProgramDomain::label(int variable) const
{
    const auto index = std::ranges::upper_bound(m_firstBits, variable) - m_firstBits.begin() - 1;
    const IntegerProgram::Variable& owner = m_program.variables[index];
    return owner.least == 0 && owner.most == 1 ? quotedLabel(owner.name)
                                               : indexedLabel("bit:" + owner.name, {variable - m_firstBits[index] + 1});
}

std::string ProgramDomain::constraintName(int constraint) const
{
    return m_program.rows[constraint].name;
}

std::vector<Domain::Integer> ProgramDomain::integers() const
{
    std::vector<Integer> all;
    all.reserve(m_program.variables.size());
    for (const IntegerProgram::Variable& each : m_program.variables)
        all.push_back(
            {each.most - each.least, each.statedRange().least - each.least, each.statedRange().most - each.least});
    return all;
}

std::vector<NamedVariable> ProgramDomain::namedVariables() const
{
    std::vector<NamedVariable> all;
    for (auto variable = m_program.variables.begin(); std::vector<Coupling> & bits : bitsOf(m_program)) {
        all.push_back({variable->name, variable->least * variable->unit, std::move(bits)});
        ++variable;
    }
    return all;
}

Answer ProgramDomain::decode(StateView state) const
{
    Answer values(m_program.variables.size());
    for (std::size_t variable = 0; variable < values.size(); ++variable) {
        values[variable] = m_program.variables[variable].least;
        for (int bit = m_firstBits[variable]; bit < m_firstBits[variable + 1]; ++bit)
            values[variable] += state[bit] * static_cast<int>(m_values[bit]);
    }
    return values;
}

State ProgramDomain::encode(const Answer& answer) const
{
    State state(m_values.size());
    for (std::size_t variable = 0; variable < answer.size(); ++variable) {
        const int first = m_firstBits[variable];
        spellOut(static_cast<double>(answer[variable]) - m_program.variables[variable].least,
                 std::span(m_values).subspan(first, m_firstBits[variable + 1] - first),
                 std::span(state).subspan(first));
    }
    return state;
}

bool ProgramDomain::accepts(const Answer& answer) const
{
    for (auto constraint = statement.constraints.begin(); const IntegerProgram::Row& row : m_program.rows) {
        double sum = 0;
        for (const auto& [variable, coefficient] : row.terms)
            sum += coefficient * answer[variable];
        if (!row.softWeight && std::max(row.least - sum, sum - row.most) > constraint->allowance)
            return false;
        ++constraint;
    }
    return true;
}

double ProgramDomain::worth(const Answer& answer) const
{
    double total = m_program.constant;
    for (const auto& [variable, coefficient] : m_program.linear)
        total += coefficient * answer[variable];
    for (const auto& [first, second, coefficient] : m_program.quadratic)
        total += coefficient * answer[first] * answer[second];
    return total;
}

std::shared_ptr<const Qubo> ProgramDomain::makeObjective() const
{
    return std::make_shared<const Qubo>(objectiveOf(m_program));
}

} // namespace annealscope
