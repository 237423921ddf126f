#include "annealscope/qubo/qubo.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace annealscope {

void Qubo::setPairs(std::shared_ptr<const Pairs> pairs)
{
    m_pairs = std::move(pairs);
    m_rowStart = m_pairs->rowStart;
    m_couplings = m_pairs->couplings;
}

bool Qubo::operator==(const Qubo& other) const
{
    return m_offset == other.m_offset && m_linear == other.m_linear && m_rules == other.m_rules
           && m_pairsComeFromRules == other.m_pairsComeFromRules
           && (m_pairs == other.m_pairs || size() == 0
               || (std::ranges::equal(m_rowStart, other.m_rowStart)
                   && std::ranges::equal(m_couplings, other.m_couplings)));
}

double Qubo::quadratic(int first, int second) const
{
    const auto row = neighbours(first);
    const auto found = std::ranges::lower_bound(row, second, {}, &Coupling::variable);
    return found != row.end() && found->variable == second ? found->coefficient : 0;
}

EnergyParts Qubo::energyParts(StateView state) const
{
    EnergyParts parts{.offset = m_offset};
    for (int variable = 0; variable < size(); ++variable) {
        if (!state[variable])
            continue;
        parts.linear += m_linear[variable];
        double pairs = 0;
        for (const auto& [other, coefficient] : neighbours(variable)) {
            if (other > variable)
                break;
            pairs += coefficient * state[other];
        }
        parts.quadratic += pairs;
    }
    return parts;
}

double Qubo::field(StateView state, int variable) const
{
    double sum = m_linear[variable];
    for (const auto& [other, coefficient] : neighbours(variable))
        sum += coefficient * state[other];
    return sum;
}

double Qubo::flipCost(StateView state, int variable) const
{
    const double whenOn = field(state, variable);
    return state[variable] ? 0 - whenOn : whenOn; // 0 - x, as -x would give a negative zero
}

std::pair<double, bool> magnitudeOf(const Qubo& model)
{
    double magnitude = 0;
    bool areWhole = true;
    model.forEachCoefficient([&](double coefficient) {
        magnitude += std::abs(coefficient);
        areWhole = areWhole && coefficient == std::floor(coefficient);
    });
    return {magnitude, areWhole};
}

double roundingOfSums(const Qubo& model)
{
    const auto [magnitude, areWhole] = magnitudeOf(model);
    return areWhole && magnitude < 0x1p52 ? 0 : std::numeric_limits<double>::epsilon() * (model.size() + 1) * magnitude;
}

std::size_t pairTermCount(const Qubo& model)
{
    std::size_t terms = 0;
    for (const ExactlyOne& rule : model.rules())
        terms += rule.members.size() * (rule.members.size() - 1) / 2;
    return terms;
}

} // namespace annealscope
