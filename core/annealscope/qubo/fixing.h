#pragma once

#include "annealscope/qubo/qubo.h"

#include <cassert>
#include <optional>

namespace annealscope {

/// Says which variables of the full model have their values set beforehand, such as by a Sudoku's givens. The others
/// are free. In their order, they are the variables of the sampled model, which is the one that is annealed.
class Fixing {
public:
    Fixing() = default;
    /// One entry a variable: its value, or nothing if it stays free.
    explicit Fixing(const std::vector<std::optional<bool>>& values);

    [[nodiscard]] bool isFixed(int variable) const { return m_freeIndex[variable] < 0; }
    /// The variable's place in the sampled model, or -1 if it is fixed.
    [[nodiscard]] int freeIndex(int variable) const { return m_freeIndex[variable]; }
    [[nodiscard]] std::span<const int> freeVariables() const { return m_free; }

    /// The model over the free variables; every state keeps its energy.
    [[nodiscard]] Qubo substitute(const Qubo& full) const;
    /// The linear terms of substitute(full), which take far less time to compute than its pairs.
    [[nodiscard]] std::vector<double> linearTerms(const Qubo& full) const;

    /// Turns values of the free variables into values of all, by putting the fixed ones in. The values may be bits, or
    /// averages of bits.
    template <class Values>
    [[nodiscard]] Values expand(const Values& free) const
    {
        assert(free.size() >= m_free.size());
        Values full(m_values.begin(), m_values.end());
        for (std::size_t index = 0; index < m_free.size(); ++index)
            full[m_free[index]] = free[index];
        return full;
    }

    /// The inverse of expand(): the free variables' values in a state of the full model.
    [[nodiscard]] State freePart(StateView full) const;
    /// True if the full state has every fixed variable at its value.
    [[nodiscard]] bool admits(StateView full) const;

private:
    /// A state of the full model, with the fixed variables at their values and the free ones off.
    State m_values;
    std::vector<int> m_freeIndex;
    std::vector<int> m_free;
};

} // namespace annealscope
