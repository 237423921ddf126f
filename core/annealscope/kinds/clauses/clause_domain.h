#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// A formula in conjunctive normal form, as DIMACS CNF has it.
struct Clauses {
    static constexpr int mostVariables = 100'000;
    static constexpr int mostClauses = 500'000;

    int variables = 0;
    /// Each literal is the number of a variable, from 1, with a minus sign if it is negated.
    std::vector<std::vector<int>> clauses{};

    bool operator==(const Clauses&) const = default;
};

/// Values that make a literal of every clause true. An answer has each variable's bit.
///
/// With S the number of a clause's true literals, the penalty of a clause of three is (S + s - 2)(S + s - 3) / 2. Its
/// one added bit s can bring that to 0 unless S is 0, and then it is at least 1. Shorter clauses need no such bit.
class ClauseDomain final : public Domain {
public:
    explicit ClauseDomain(Clauses formula);

    [[nodiscard]] const Clauses& formula() const { return m_formula; }

    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_formula == as<ClauseDomain>(other).m_formula;
    }
    [[nodiscard]] std::string label(int variable) const override { return indexedLabel("x", {variable + 1}); }
    [[nodiscard]] std::string constraintName(int constraint) const override
    {
        return "clause " + std::to_string(constraint + 1);
    }
    [[nodiscard]] bool accepts(const Answer& answer) const override;

private:
    Clauses m_formula;
};

} // namespace annealscope
