#pragma once

#include "annealscope/qubo/qubo.h"

#include <optional>

namespace annealscope {

/// Which variables of a full model are set beforehand. The others, in order, are the sampled model's.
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
    /// That model's linear terms, which cost far less than its pairs.
    [[nodiscard]] std::vector<double> linearTerms(const Qubo& full) const;

    /// Puts the fixed values back among the free ones: bits, or averages of bits.
    template <class Values>
    [[nodiscard]] Values expand(const Values& free) const
    {
        Values full(m_values.begin(), m_values.end());
        for (std::size_t index = 0; index < m_free.size(); ++index)
            full[m_free[index]] = free[index];
        return full;
    }

    [[nodiscard]] State freePart(StateView full) const;
    /// True if the full state has every fixed variable at its value.
    [[nodiscard]] bool admits(StateView full) const;

private:
    State m_values;
    std::vector<int> m_freeIndex;
    std::vector<int> m_free;
};

} // namespace annealscope
