#include "annealscope/quantum/state_space.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>
#include <stdexcept>

namespace annealscope {

StateSpace::StateSpace(const Qubo& model) : m_variables(model.size())
{
    if (m_variables > mostVariables)
        throw std::invalid_argument("the model has too many variables to write out");
    // A state's energy is that of the state without its lowest set bit, plus that bit's field. The constant is left
    // out, since a large one would cost digits.
    std::vector<double> energies(size());
    for (unsigned state = 1; state < energies.size(); ++state) {
        const int variable = std::countr_zero(state);
        double field = model.linear(variable);
        for (const auto& [other, coefficient] : model.neighbours(variable))
            field += coefficient * (state >> other & 1U);
        energies[state] = energies[state & (state - 1)] + field;
    }
    for (int variable = 0; variable < m_variables; ++variable) {
        for (int state = 0; state < size(); ++state)
            m_steepestFlip = std::max(m_steepestFlip, energies[state] - energies[state ^ (1 << variable)]);
    }
    std::vector<int> order(size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int state) { return energies[state]; });
    m_levelOf.resize(size());
    const double rounding = roundingOfSums(model);
    for (const int state : order) {
        const double above = energies[state] - energies[order.front()];
        if (m_excesses.empty() || above > m_excesses.back() + rounding) {
            m_excesses.push_back(above);
            m_levels.push_back(energies[state] + model.offset());
            m_counts.push_back(0);
        }
        m_levelOf[state] = static_cast<int>(m_levels.size()) - 1;
        ++m_counts.back();
    }
    assert(!m_counts.empty() && m_excesses.front() == 0);
}

} // namespace annealscope
