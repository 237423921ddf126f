#pragma once

#include "annealscope/qubo/qubo.h"

namespace annealscope {

/// Every state of a small model with its energy. Bit i of a state's number is variable i.
class StateSpace {
public:
    static constexpr int mostVariables = 16;

    /// Throws std::invalid_argument if the model has more.
    explicit StateSpace(const Qubo& model);

    [[nodiscard]] int variables() const { return m_variables; }
    [[nodiscard]] int size() const { return 1 << m_variables; }
    /// The distinct energies, in ascending order. Those that differ only by rounding are one.
    [[nodiscard]] const std::vector<double>& levels() const { return m_levels; }
    [[nodiscard]] int levelOf(int state) const { return m_levelOf[state]; }
    /// The state's energy less the lowest energy.
    [[nodiscard]] double excess(int state) const { return m_excesses[m_levelOf[state]]; }
    [[nodiscard]] double excessOfLevel(int level) const { return m_excesses[level]; }
    [[nodiscard]] int statesAt(int level) const { return m_counts[level]; }
    /// The most that one flip can change the energy.
    [[nodiscard]] double steepestFlip() const { return m_steepestFlip; }

private:
    int m_variables;
    std::vector<double> m_levels;
    std::vector<double> m_excesses;
    std::vector<int> m_counts;
    std::vector<int> m_levelOf;
    double m_steepestFlip = 0;
};

} // namespace annealscope
