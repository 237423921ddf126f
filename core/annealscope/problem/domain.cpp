#include "annealscope/problem/domain.h"

#include "annealscope/basics/digits.h"

#include <cmath>

namespace annealscope {

double NamedVariable::range() const
{
    double total = 0;
    for (const Coupling& bit : bits)
        total += bit.coefficient;
    return total;
}

double NamedVariable::valueIn(StateView state) const
{
    double value = least;
    for (const auto& [bit, coefficient] : bits)
        value += coefficient * state[bit];
    return value;
}

std::vector<NamedVariable> Domain::namedVariables() const
{
    std::vector<NamedVariable> all;
    for (int bit = 0; bit < statement.variables; ++bit) {
        std::string name = label(bit);
        all.push_back({name.starts_with('"') ? name.substr(1, name.size() - 2) : name, 0, {{bit, 1}}});
    }
    return all;
}

double Domain::ruleOfThumb() const
{
    if (!statement.weighting)
        return usualPenalty;
    const double bound = statement.weighting->bound;
    return isWholeNumber(bound) && bound < 1e6 ? bound + 1 : toThreeDigits(bound * 1.01);
}

std::string Domain::constraintName(int constraint) const
{
    return "constraint " + std::to_string(constraint + 1);
}

std::optional<double> Domain::costOf(StateView state) const
{
    const Answer answer = decode(state);
    if (!accepts(answer))
        return std::nullopt;
    double cost = inOwnSense(worth(answer));
    State bits; // the answer's own, which may differ from the state in bits that only stand for products
    for (const Constraint& constraint : statement.constraints) {
        if (constraint.softWeight > 0 && bits.empty())
            bits = encode(answer);
        cost += constraint.softWeight > 0 ? *constraint.softWeight * std::pow(constraint.violation(bits), 2) : 0;
    }
    return cost;
}

std::string quotedLabel(std::string_view text)
{
    std::string json = "\"";
    for (const char character : text) {
        if (character == '"' || character == '\\')
            json += '\\';
        json += static_cast<unsigned char>(character) < ' ' ? ' ' : character;
    }
    return json + '"';
}

std::string indexedLabel(std::string_view name, std::initializer_list<int> indices)
{
    std::string text(name);
    for (const int index : indices)
        text.append("[").append(std::to_string(index)).append("]");
    return quotedLabel(text);
}

Answer Domain::decode(StateView state) const
{
    StateView bits = state.first(statement.variables);
    const int size = statement.choices;
    if (size == 0)
        return {bits.begin(), bits.end()};
    Answer choices;
    for (; !bits.empty(); bits = bits.subspan(size)) {
        const StateView own = bits.first(size);
        choices.push_back(
            std::ranges::count(own, 1) == 1 ? static_cast<int>(std::ranges::find(own, 1) - own.begin()) + 1 : 0);
    }
    return choices;
}

State Domain::encode(const Answer& answer) const
{
    if (statement.choices == 0)
        return {answer.begin(), answer.end()};
    State bits(statement.variables);
    for (std::size_t part = 0; part < answer.size(); ++part) {
        if (answer[part] > 0)
            bits.at(part * statement.choices + answer[part] - 1) = 1;
    }
    return bits;
}

std::vector<int> Domain::broken(StateView state) const
{
    std::vector<int> positions;
    for (int index = 0; index < std::ssize(statement.constraints); ++index) {
        if (const Constraint& each = statement.constraints[index];
            each.isExactlyOne() ? each.bitsOn(state) != 1 : each.violation(state) > 0)
            positions.push_back(index);
    }
    return positions;
}

bool SharedDomain::operator==(const SharedDomain& other) const
{
    return m_domain == other.m_domain
           || (m_domain && other && m_domain->statement.kind == other->statement.kind && m_domain->isSameAs(*other));
}

} // namespace annealscope
