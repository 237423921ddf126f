#pragma once

#include "annealscope/mathprog/evaluator.h"
#include "annealscope/mathprog/expansion.h"

namespace annealscope::mathprog {

/// Keeps a model's variables, and multiplies out the expressions in which they stand. All throw Mistake and Stopped.
class Algebra {
public:
    Algebra(const Script& script, Evaluator& evaluator, Budget& budget)
        : m_script(script), m_evaluator(evaluator), m_budget(budget)
    {
    }

    [[nodiscard]] const std::vector<Expansion::Variable>& variables() const { return m_variables; }
    /// The subscripts of a declaration's variables, in their order.
    [[nodiscard]] const TupleSet& membersOf(int declaration) { return numbered(declaration).members; }
    /// Returns its number.
    int addVariable(int declaration, TupleView subscripts, Expansion::Variable variable);
    /// True once it has stood in an expression.
    [[nodiscard]] bool isUsed(int variable) const { return m_areUsed[variable]; }

    /// Adds the formula, times the scale, without collecting. An implied bit becomes a variable when it is first met.
    void add(const Expression& formula, Frame& frame, double scale, Polynomial& sum);
    /// Collected. With `keepsSquares`, a bit's square is not taken for the bit.
    [[nodiscard]] Polynomial of(const Expression& formula, Frame& frame, bool keepsSquares = false);

private:
    struct Numbered {
        TupleSet members;
        std::vector<int> variables{};
    };

    Numbered& numbered(int declaration);
    [[nodiscard]] Term termOf(const Expression& member, Frame& frame);
    [[nodiscard]] Polynomial multipliedOut(const Expression& product, Frame& frame);

    const Script& m_script;
    Evaluator& m_evaluator;
    Budget& m_budget;
    std::vector<Expansion::Variable> m_variables;
    std::vector<bool> m_areUsed;
    std::map<int, Numbered> m_numbered;
    bool m_keepsSquares = false;
};

} // namespace annealscope::mathprog
