// From a model's text to its polynomials.
//
// The lexer and the parsers make a Script of the text. The Evaluator works out its sets and parameters, and the
// Algebra multiplies out what has variables in it. This file walks through the statements, and gives each variable,
// constraint and summand the passage of the text that it came from. Nothing here knows of bits or of a QUBO:
// kinds/ampl goes on from the Expansion.

#include "annealscope/mathprog/expansion.h"

#include "annealscope/mathprog/annotations.h"
#include "annealscope/problem/rounding.h"

#include <limits>

namespace annealscope::mathprog {
namespace {

constexpr double noBound = std::numeric_limits<double>::infinity();

/// For each declaration of implied bits, their subscripts.
using ImpliedBits = std::vector<std::pair<int, std::vector<Tuple>>>;

/// In its order x2 comes before x10.
auto naturalKeyOf(const std::string& name)
{
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    return std::tuple(name.substr(0, digits), name.size(), name);
}

/// True for a number or a variable, and for a product of such.
bool isMonomial(const Expression& formula)
{
    return formula.type == Type::Value || formula.op == Op::Member
           || ((formula.op == Op::Negate || formula.op == Op::Multiply || formula.op == Op::Divide)
               && std::ranges::all_of(formula.operands, isMonomial));
}

class Expander {
public:
    Expander(const Script& script, std::string_view text, Budget& budget)
        : m_script(script), m_text(text), m_budget(budget), m_evaluator(script, text, budget)
    {
    }

    void expandStatements(const ImpliedBits& implied)
    {
        for (const auto& [declaration, members] : implied) {
            for (const Tuple& subscripts : members)
                m_algebra.addVariable(declaration, subscripts, {.passage = -1});
            noteArray(declaration);
        }
        for (int index = 0; const Declaration& declared : m_script.declarations) {
            if (declared.kind == Declaration::Kind::Variable && !declared.isImplied)
                declareVariables(index);
            else if (declared.kind == Declaration::Kind::Constraint)
                addRows(declared);
            else if (declared.kind == Declaration::Kind::Objective)
                addObjective(declared);
            else if (declared.kind == Declaration::Kind::Check)
                check(declared);
            ++index;
        }
    }

    [[nodiscard]] ImpliedBits impliedBits()
    {
        ImpliedBits all;
        for (int index = 0; index < std::ssize(m_script.declarations); ++index) {
            if (!m_script.declarations[index].isImplied)
                continue;
            std::vector<Tuple>& members = all.emplace_back(index, std::vector<Tuple>()).second;
            const TupleSet& met = m_algebra.membersOf(index);
            for (int place = 0; place < met.size(); ++place)
                members.emplace_back(met[place].begin(), met[place].end());
            std::ranges::sort(members, [](const Tuple& first, const Tuple& second) {
                return std::ranges::lexicographical_compare(first, second, std::less());
            });
        }
        std::ranges::sort(all, {},
                          [&](const auto& each) { return naturalKeyOf(m_script.declarations[each.first].name); });
        return all;
    }

    [[nodiscard]] Expansion finish() &&
    {
        m_made.variables = m_algebra.variables();
        for (int index = 0; index < std::ssize(m_made.variables); ++index) {
            // glpsol drops a variable that stands nowhere, so a model may declare one that could not become bits.
            Expansion::Variable& variable = m_made.variables[index];
            const bool isContinuous = m_continuous.contains(index);
            if (isContinuous && m_algebra.isUsed(index))
                throw Mistake(variable.span, say::continuous, {variable.name});
            if (!m_algebra.isUsed(index) && (isContinuous || std::isinf(variable.most - variable.least)))
                variable.least = variable.most = std::ceil(std::clamp(0.0, variable.least, variable.most));
        }
        softenRows(m_script, m_evaluator, m_made.rows);
        m_made.figure = figureOf(m_script, m_evaluator, m_algebra, m_made);
        m_made.dials = dialsOf(m_script, m_evaluator);
        m_made.notes.insert(m_made.notes.begin(), m_script.notes.begin(), m_script.notes.end());
        return std::move(m_made);
    }

private:
    int addPassage(Passage::Role role, Span span)
    {
        m_made.passages.push_back({role, span});
        return static_cast<int>(m_made.passages.size()) - 1;
    }

    void noteArray(int declaration)
    {
        const TupleSet& members = m_algebra.membersOf(declaration);
        Array array{m_script.declarations[declaration].name,
                    static_cast<int>(m_algebra.variables().size()) - members.size(), members.dimension()};
        for (int place = 0; place < members.size(); ++place)
            std::ranges::transform(members[place], std::back_inserter(array.subscripts.emplace_back()), &Symbol::text);
        if (array.size() > 0)
            m_made.arrays.push_back(std::move(array));
    }

    void declareVariables(int declaration)
    {
        const Declaration& declared = m_script.declarations[declaration];
        const int passage = addPassage(Passage::Role::Variables, declared.span);
        m_evaluator.forEachMember(declared, [&](TupleView subscripts, Frame& frame) {
            double least = declared.isBinary ? 0 : -noBound;
            double most = declared.isBinary ? 1 : noBound;
            for (const auto& [relation, operand, span] : declared.restrictions) {
                const double bound = m_evaluator.number(operand, frame);
                least = relation == Op::AtMost ? least : std::max(least, bound);
                most = relation == Op::AtLeast ? most : std::min(most, bound);
            }
            if (declared.isBinary || declared.isInteger) {
                least = wholeAtLeast(least);
                most = wholeAtMost(most);
            } else if (least != most || least != std::floor(least)) {
                m_continuous.insert(static_cast<int>(m_algebra.variables().size()));
            }
            if (least > most || least == noBound || most == -noBound)
                throw Mistake(declared.nameSpan, say::emptyBounds, {nameOfMember(declared.name, subscripts)});
            m_algebra.addVariable(declaration, subscripts, {{}, least, most, passage});
        });
        noteArray(declaration);
    }

    void addRows(const Declaration& declared)
    {
        const int passage = addPassage(Passage::Role::Rows, declared.span);
        const std::vector<Expression>& sides = declared.sides;
        m_evaluator.forEachMember(declared, [&](TupleView subscripts, Frame& frame) {
            Expansion::Row row{nameOfMember(declared.name, subscripts), declared.name, {}, -noBound, noBound, passage};
            // With its variables on the right alone, a constraint reads better the other way round.
            const bool isTurned = sides[0].type == Type::Value;
            const Expression& other = sides[isTurned ? 0 : 1];
            m_algebra.add(sides[isTurned ? 1 : 0], frame, 1, row.sum);
            if (other.type == Type::Formula)
                m_algebra.add(other, frame, -1, row.sum);
            const double bound = other.type == Type::Value ? m_evaluator.number(other, frame) : 0;
            const bool isCeiling = (declared.relation == Op::AtMost) != isTurned;
            (isCeiling ? row.most : row.least) = bound;
            if (declared.relation == Op::Equal || sides.size() == 3)
                (isCeiling ? row.least : row.most) = sides.size() == 3 ? m_evaluator.number(sides[2], frame) : bound;
            std::tie(row.least, row.most) = moveConstant(row.sum, row.least, row.most);
            if (!(row.least <= row.most) || row.least == noBound || row.most == -noBound)
                throw Mistake(declared.nameSpan, say::emptyBounds, {row.name});
            if (row.sum.empty() && row.least <= 0 && row.most >= 0)
                return; // nothing can break it
            require(static_cast<double>(m_made.rows.size() + 1), most::rows, declared.nameSpan, say::tooManyRows);
            m_made.rows.push_back(std::move(row));
        });
    }

    void addObjective(const Declaration& declared)
    {
        m_evaluator.forEachMember(declared, [&](TupleView subscripts, Frame& frame) {
            if (++m_objectives == 2)
                m_made.notes.push_back(
                    {declared.nameSpan, say::laterObjective, {nameOfMember(declared.name, subscripts)}});
            if (m_objectives > 1)
                return;
            m_made.maximises = declared.maximises;
            const Expression& whole = *declared.definition;
            bool followsMonomial = false;
            for (const Expression& summand : whole.op == Op::Add ? std::span(whole.operands) : std::span(&whole, 1)) {
                addSummand(summand, frame, followsMonomial && isMonomial(summand));
                followsMonomial = isMonomial(summand);
            }
            for (Expansion::Summand& summand : m_made.objective)
                collect(summand.terms);
        });
    }

    /// Plain terms that follow each other on a line are one passage, as there is nothing to expand in them.
    void addSummand(const Expression& summand, Frame& frame, bool mayJoin)
    {
        constexpr std::size_t mostShown = 30;
        constexpr double mostStepsRepeated = 300;
        if (mayJoin
            && m_text.substr(0, summand.span.begin).find('\n', m_made.passages.back().span.end)
                   == std::string_view::npos) {
            m_made.passages.back().span.end = summand.span.end;
            return m_algebra.add(summand, frame, 1, m_made.objective.back().terms);
        }
        const double stepsBefore = m_budget.steps();
        const Polynomial& terms =
            m_made.objective
                .emplace_back(Expansion::Summand{m_algebra.of(summand, frame),
                                                 addPassage(Passage::Role::Objective, summand.span)})
                .terms;
        const bool isQuadratic = terms.empty() || terms.back().factors.size() <= 2;
        if (m_budget.steps() - stepsBefore <= mostStepsRepeated && terms.size() <= mostShown && isQuadratic
            && hasOnlySquares(summand)) {
            if (Polynomial before = m_algebra.of(summand, frame, true); before != terms)
                m_made.passages.back().multipliedOut = std::move(before);
        }
    }

    /// With its squares kept, a higher power or a long product could pass a limit that the model itself keeps.
    [[nodiscard]] static bool hasOnlySquares(const Expression& formula, int products = 0)
    {
        if (formula.type != Type::Formula)
            return true;
        const bool isProduct = formula.op == Op::Power
                               || (formula.op == Op::Multiply && formula.operands[0].type == formula.operands[1].type);
        if (formula.op == Op::Product || (isProduct && products > 0)
            || (formula.op == Op::Power && formula.operands[1].symbol.number != 2))
            return false;
        return std::ranges::all_of(
            formula.operands, [&](const Expression& each) { return hasOnlySquares(each, products + int{isProduct}); });
    }

    void check(const Declaration& declared)
    {
        m_evaluator.forEachMember(declared, [&](TupleView subscripts, Frame& frame) {
            if (!m_evaluator.holds(*declared.definition, frame))
                throw Mistake(declared.definition->span, say::checkFails, {nameOfMember("check", subscripts)});
        });
    }

    const Script& m_script;
    std::string_view m_text;
    Budget& m_budget;
    Evaluator m_evaluator;
    Algebra m_algebra{m_script, m_evaluator, m_budget};
    Expansion m_made;
    std::set<int> m_continuous;
    int m_objectives = 0;
};

} // namespace

Expansion expand(std::string_view text, Budget& budget)
{
    const Script script = parse(text);
    // Implied bits go in the order of their names, so a first pass finds out which there are.
    ImpliedBits implied;
    if (std::ranges::any_of(script.declarations, &Declaration::isImplied)) {
        Budget ofFirstPass = budget;
        Expander first(script, text, ofFirstPass);
        first.expandStatements({});
        implied = first.impliedBits();
    }
    Expander expander(script, text, budget);
    expander.expandStatements(implied);
    return std::move(expander).finish();
}

} // namespace annealscope::mathprog
