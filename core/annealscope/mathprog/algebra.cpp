#include "annealscope/mathprog/algebra.h"

#include <cmath>
#include <utility>

namespace annealscope::mathprog {

Algebra::Numbered& Algebra::numbered(int declaration)
{
    return m_numbered.try_emplace(declaration, Numbered{TupleSet(m_script.declarations[declaration].arity)})
        .first->second;
}

int Algebra::addVariable(int declaration, TupleView subscripts, Expansion::Variable variable)
{
    const Declaration& declared = m_script.declarations[declaration];
    const auto number = static_cast<int>(m_variables.size());
    require(number + 1, most::bits, declared.nameSpan, say::tooManyBits);
    variable.name = nameOfMember(declared.name, subscripts);
    variable.span = declared.nameSpan;
    m_variables.push_back(std::move(variable));
    m_areUsed.push_back(false);
    numbered(declaration).members.append(subscripts);
    numbered(declaration).variables.push_back(number);
    return number;
}

Term Algebra::termOf(const Expression& member, Frame& frame)
{
    const Tuple subscripts = m_evaluator.valuesOf(member.operands, frame);
    const Declaration& declared = m_script.declarations[member.index];
    const Numbered& known = numbered(member.index);
    const int place = known.members.find(subscripts);
    if (place < 0 && !declared.isImplied)
        throw Mistake(member.span, say::outOfRange, {nameOfMember(declared.name, subscripts)});
    const int variable = place < 0 ? addVariable(member.index, subscripts, {}) : known.variables[place];
    m_areUsed[variable] = true;
    if (const Expansion::Variable& own = m_variables[variable]; own.least == own.most)
        return {{}, own.least};
    return {Factors(1, static_cast<char32_t>(variable)), 1};
}

void Algebra::add(const Expression& formula, Frame& frame, double scale, Polynomial& sum)
{
    const std::vector<Expression>& operands = formula.operands;
    m_budget.spendSteps(1, formula.span);
    if (formula.type == Type::Value || formula.op == Op::Member) {
        Term term = formula.type == Type::Value ? Term{{}, m_evaluator.number(formula, frame)} : termOf(formula, frame);
        term.coefficient *= scale;
        if (term.coefficient != 0) {
            m_budget.spendTerms(1, formula.span);
            sum.push_back(std::move(term));
        }
    } else if (formula.op == Op::Add || formula.op == Op::Negate) {
        for (const Expression& summand : operands)
            add(summand, frame, formula.op == Op::Add ? scale : -scale, sum);
    } else if (formula.op == Op::If) {
        add(operands[m_evaluator.holds(operands[0], frame) ? 1 : 2], frame, scale, sum);
    } else if (formula.op == Op::Sum) {
        m_evaluator.forEach(operands[0], frame, [&](TupleView) {
            add(operands[1], frame, scale, sum);
            return true;
        });
    } else if (formula.op == Op::Divide) {
        const double divided = scale / m_evaluator.number(operands[1], frame);
        if (!std::isfinite(divided))
            throw Mistake(formula.span, say::noResult);
        add(operands[0], frame, divided, sum);
    } else if (formula.op == Op::Multiply && operands[0].type != operands[1].type) {
        const int constant = operands[0].type == Type::Value ? 0 : 1;
        add(operands[1 - constant], frame, scale * m_evaluator.number(operands[constant], frame), sum);
    } else {
        for (Term& term : multipliedOut(formula, frame))
            sum.push_back({std::move(term.factors), scale * term.coefficient});
    }
}

Polynomial Algebra::of(const Expression& formula, Frame& frame, bool keepsSquares)
{
    const bool before = std::exchange(m_keepsSquares, keepsSquares);
    Polynomial sum;
    add(formula, frame, 1, sum);
    collect(sum);
    m_keepsSquares = before;
    return sum;
}

Polynomial Algebra::multipliedOut(const Expression& product, Frame& frame)
{
    const IsBit isBit = [this](int variable) {
        return !m_keepsSquares && m_variables[variable].least == 0 && m_variables[variable].most == 1;
    };
    const auto operand = [&](int place) { return of(product.operands[place], frame, m_keepsSquares); };
    if (product.op == Op::Multiply) {
        const Polynomial first = operand(0);
        return productOf(first, operand(1), isBit, m_budget, product.span);
    }
    Polynomial result{{{}, 1}};
    const auto multiplyBy = [&](const Polynomial& factor) {
        collect(result);
        result = productOf(result, factor, isBit, m_budget, product.span);
        return true;
    };
    if (product.op == Op::Product) {
        m_evaluator.forEach(product.operands[0], frame, [&](TupleView) { return multiplyBy(operand(1)); });
        return result;
    }
    const Polynomial base = operand(0);
    double power = m_evaluator.number(product.operands[1], frame);
    if (power < 0 || power > most::factors || power != std::floor(power))
        throw Mistake(product.operands[1].span, say::expectedPower, {std::to_string(most::factors)});
    if (power >= 2) {
        result = productOf(base, base, isBit, m_budget, product.span);
        power -= 2;
    }
    for (int times = 0; times < power; ++times)
        multiplyBy(base);
    return result;
}

} // namespace annealscope::mathprog
