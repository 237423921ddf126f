// Brings a model down to a quadratic objective and linear rows.
//
// A product of two bits a and b is replaced by an added bit y, until no term of the objective has more than two
// factors, and no term of a row more than one (Rosenberg, 1975). The pair that most terms share goes first, so that
// they share its bit too. An integer in such a term is first spelled out in bits.
//
// The row 0 <= a + b - 2 y <= 1 ties y to its product. Its penalty, ab - 2ay - 2by + 3y, is 0 where y = ab and at
// least 1 elsewhere.
//
// The weight of a tie in the objective exceeds the sum of the sizes of all terms that depend on it, at any depth. A
// term can be wrong only if one of the ties that it depends on is broken, and then by no more than its size. So a
// state with broken ties always has a higher energy than the same state with its added bits put right.
//
// A tie in soft rows outweighs in the same way the most that those can cost. One in a hard row is a constraint like
// that row, and goes by the penalty. Each of the three has bits of its own, so their weights never mix.

#include "annealscope/kinds/ampl/lowering.h"

#include "annealscope/kinds/program/implied_bounds.h"

#include <cmath>
#include <unordered_map>

namespace annealscope {
namespace {

using mathprog::Expansion;
using mathprog::Factors;
using mathprog::Polynomial;
using mathprog::Term;
namespace say = mathprog::say;

int degreeOf(const Polynomial& collected)
{
    return collected.empty() ? 0 : static_cast<int>(collected.back().factors.size());
}

std::vector<Coupling> linearTermsOf(const Polynomial& linear)
{
    std::vector<Coupling> terms;
    terms.reserve(linear.size());
    for (const Term& term : linear)
        terms.push_back({static_cast<int>(term.factors.at(0)), term.coefficient});
    return terms;
}

/// Replaces pairs of factors by added bits, in the objective or else in the rows.
class Reducer {
public:
    Reducer(Lowering& lowering, std::size_t degree, mathprog::Budget& budget)
        : m_lowering(lowering), m_degree(degree), m_budget(budget)
    {
    }

    void count(const Polynomial& polynomial, mathprog::Span at)
    {
        for (const Term& term : polynomial) {
            if (term.factors.size() > m_degree) {
                m_budget.spendTerms(static_cast<double>(term.factors.size() * (term.factors.size() - 1)) / 2, at);
                forEachPair(term.factors, [this](const Factors& pair) { ++m_pairs[pair].terms; });
            }
        }
    }

    /// `stakeOfRow` is the most that a soft row can cost. In the objective each term has its own size at stake.
    void reduce(Polynomial& polynomial, int passage, mathprog::Span at, double stakeOfRow = 0)
    {
        for (Term& term : polynomial) {
            while (term.factors.size() > m_degree) {
                m_budget.spendSteps(static_cast<double>(term.factors.size() * term.factors.size()), at);
                const Factors pair = bestPairOf(term.factors);
                Lowering::Tie& tie = tieOf(pair, passage, at);
                tie.atStake += m_degree == 2 ? std::abs(term.coefficient) : stakeOfRow;
                std::erase_if(term.factors, [&](char32_t factor) { return factor == pair[0] || factor == pair[1]; });
                term.factors.insert(std::ranges::lower_bound(term.factors, static_cast<char32_t>(tie.bit)),
                                    static_cast<char32_t>(tie.bit));
            }
        }
        collect(polynomial);
    }

private:
    struct Pair {
        int tie = -1;
        int terms = 0;
    };

    template <class Visit>
    static void forEachPair(const Factors& factors, const Visit& visit)
    {
        for (std::size_t first = 0; first < factors.size(); ++first) {
            for (std::size_t second = first + 1; second < factors.size(); ++second)
                visit(Factors{factors[first], factors[second]});
        }
    }

    /// One that has a bit already, or else the one that the most terms have.
    [[nodiscard]] Factors bestPairOf(const Factors& factors) const
    {
        Factors best;
        std::pair bestMerit(false, -1);
        forEachPair(factors, [&](const Factors& pair) {
            const auto found = m_pairs.find(pair);
            const Pair known = found == m_pairs.end() ? Pair() : found->second;
            if (const std::pair merit(known.tie >= 0, known.terms); merit > bestMerit) {
                bestMerit = merit;
                best = pair;
            }
        });
        return best;
    }

    Lowering::Tie& tieOf(const Factors& pair, int passage, mathprog::Span at)
    {
        int& tie = m_pairs[pair].tie;
        if (tie < 0) {
            std::vector<IntegerProgram::Variable>& variables = m_lowering.program.variables;
            mathprog::require(static_cast<double>(variables.size() + 1), mathprog::most::bits, at, say::tooManyBits);
            tie = static_cast<int>(m_lowering.ties.size());
            m_lowering.ties.push_back(
                {static_cast<int>(variables.size()), static_cast<int>(pair[0]), static_cast<int>(pair[1]), passage});
            // `and` is a keyword, so no variable of the model has this name.
            variables.push_back({std::string("and[").append(std::to_string(tie + 1)).append("]")});
        }
        return m_lowering.ties[tie];
    }

    Lowering& m_lowering;
    std::size_t m_degree; ///< The highest that may stay.
    mathprog::Budget& m_budget;
    std::unordered_map<Factors, Pair> m_pairs;
};

class Lowerer {
public:
    Lowerer(const Expansion& expansion, mathprog::Budget& budget) : m_model(expansion), m_budget(budget) {}

    Lowering lower() &&
    {
        spellVariables();
        m_made.program.sense = m_model.maximises ? Sense::Maximize : Sense::Minimize;
        lowerObjective();
        lowerRows();
        for (const Lowering::Tie& tie : m_made.ties)
            m_made.program.rows.push_back(
                {m_made.program.variables[tie.bit].name, {{tie.first, 1}, {tie.second, 1}, {tie.bit, -2}}, 0, 1});
        const auto [bits, pairs, terms] = m_made.program.size();
        const mathprog::Span last = m_model.passages.empty() ? mathprog::Span() : m_model.passages.back().span;
        mathprog::require(bits, IntegerProgram::mostBits, last, say::tooManyBits);
        mathprog::require(pairs, IntegerProgram::mostPairs, last, say::tooManyTerms);
        mathprog::require(terms, IntegerProgram::mostTerms, last, say::tooManyTerms);
        return std::move(m_made);
    }

private:
    [[nodiscard]] mathprog::Span spanOf(int passage) const { return m_model.passages[passage].span; }

    /// With the bounds that they state, or else with those that the linear rows imply.
    [[nodiscard]] std::vector<IntegerProgram::Variable> boundedVariables() const
    {
        IntegerProgram linear;
        std::vector<IntegerRange> stated;
        for (const Expansion::Variable& variable : m_model.variables) {
            linear.variables.push_back({variable.name});
            stated.push_back({variable.least, variable.most});
        }
        const bool needsRows = !std::ranges::all_of(stated, &IntegerRange::fitsInBits);
        for (const Expansion::Row& row : needsRows ? std::span(m_model.rows) : std::span<const Expansion::Row>()) {
            checkSizes(row.sum, row.passage);
            if (degreeOf(row.sum) == 1)
                linear.rows.push_back({{}, linearTermsOf(row.sum), row.least, row.most, row.softWeight});
        }
        if (const std::optional<int> loose = deriveBounds(linear, stated))
            throw mathprog::Mistake(m_model.variables[*loose].span, say::unbounded, {m_model.variables[*loose].name});
        return std::move(linear.variables);
    }

    void spellVariables()
    {
        std::vector<bool> needsBits(m_model.variables.size());
        const auto note = [&](const Polynomial& polynomial, std::size_t degree) {
            for (const Term& term : polynomial) {
                for (const char32_t factor : term.factors)
                    needsBits[factor] = needsBits[factor] || term.factors.size() > degree;
            }
        };
        for (const Expansion::Summand& summand : m_model.objective)
            note(summand.terms, 2);
        for (const Expansion::Row& row : m_model.rows)
            note(row.sum, 1);
        std::vector<IntegerProgram::Variable>& variables = m_made.program.variables;
        for (IntegerProgram::Variable& variable : boundedVariables()) {
            const bool isSpelled = needsBits[m_made.spellings.size()] && (variable.least != 0 || variable.most != 1);
            Lowering::Spelling& spelling =
                m_made.spellings.emplace_back(Lowering::Spelling{isSpelled ? variable.least : 0.0, {}, isSpelled});
            // An integer that has only now turned out to be a bit still has its powers.
            m_spellsAny = m_spellsAny || isSpelled || variable.stated.has_value();
            for (const double value : isSpelled ? placeValues(variable.most - variable.least) : std::vector{1.0}) {
                spelling.terms.push_back({static_cast<int>(variables.size()), value});
                variables.push_back(isSpelled
                                        ? IntegerProgram::Variable{std::string("bit:")
                                                                       .append(variable.name)
                                                                       .append("[")
                                                                       .append(std::to_string(spelling.terms.size()))
                                                                       .append("]")}
                                        : variable);
            }
        }
    }

    /// Over the program's variables.
    [[nodiscard]] Polynomial spelled(const Polynomial& polynomial, int passage)
    {
        if (!m_spellsAny)
            return polynomial;
        const mathprog::IsBit isBit = [this](int variable) {
            return m_made.program.variables[variable].least == 0 && m_made.program.variables[variable].most == 1;
        };
        Polynomial sum;
        for (const Term& term : polynomial) {
            Polynomial product{{{}, term.coefficient}};
            for (const char32_t factor : term.factors) {
                const Lowering::Spelling& spelling = m_made.spellings[factor];
                Polynomial value{{{}, spelling.least}};
                for (const auto& [variable, coefficient] : spelling.terms)
                    value.push_back({Factors(1, static_cast<char32_t>(variable)), coefficient});
                product = productOf(product, value, isBit, m_budget, spanOf(passage));
                collect(product);
            }
            std::ranges::move(product, std::back_inserter(sum));
        }
        collect(sum);
        return sum;
    }

    void checkSizes(const Polynomial& polynomial, int passage) const
    {
        for (const Term& term : polynomial)
            mathprog::require(std::abs(term.coefficient), mathprog::most::coefficient, spanOf(passage), say::tooLarge);
    }

    void lowerObjective()
    {
        Reducer reducer(m_made, 2, m_budget);
        double smallest = 1;
        for (const auto& [terms, passage] : m_model.objective) {
            const Polynomial& own =
                m_made.summands.emplace_back(Expansion::Summand{spelled(terms, passage), passage}).terms;
            checkSizes(own, passage);
            reducer.count(own, spanOf(passage));
            for (const Term& term : own)
                smallest = term.factors.size() > 2 ? std::min(smallest, std::abs(term.coefficient)) : smallest;
        }
        Polynomial whole;
        for (auto& [terms, passage] : m_made.summands) {
            reducer.reduce(terms, passage, spanOf(passage));
            whole.insert(whole.end(), terms.begin(), terms.end());
        }
        collect(whole);
        setObjective(m_made.program, whole);
        weighTies(smallest);
    }

    /// The most that a soft row can cost, whatever its added bits are.
    [[nodiscard]] double stakeOf(const Expansion::Row& row, const Polynomial& sum) const
    {
        double lowest = 0;
        double highest = 0;
        for (const auto& [factors, coefficient] : sum) {
            const IntegerProgram::Variable range = factors.size() == 1
                                                       ? m_made.program.variables[factors[0]]
                                                       : IntegerProgram::Variable{{}, int{factors.empty()}, 1};
            lowest += std::min(coefficient * range.least, coefficient * range.most);
            highest += std::max(coefficient * range.least, coefficient * range.most);
        }
        return row.softWeight.value_or(0) * std::pow(std::max({row.least - lowest, highest - row.most, 0.0}), 2);
    }

    void lowerRows()
    {
        std::vector<Polynomial> sums;
        for (const Expansion::Row& row : m_model.rows)
            checkSizes(sums.emplace_back(spelled(row.sum, row.passage)), row.passage);
        for (const bool areSoft : {true, false}) {
            Reducer reducer(m_made, 1, m_budget);
            for (const bool isCounting : {true, false}) {
                for (auto sum = sums.begin(); const Expansion::Row& row : m_model.rows) {
                    if (row.softWeight.has_value() == areSoft && isCounting)
                        reducer.count(*sum, spanOf(row.passage));
                    else if (row.softWeight.has_value() == areSoft && degreeOf(*sum) > 1)
                        reducer.reduce(*sum, row.passage, spanOf(row.passage), stakeOf(row, *sum));
                    ++sum;
                }
            }
            if (areSoft)
                weighTies(1);
        }
        for (auto sum = sums.begin(); const Expansion::Row& row : m_model.rows) {
            for (const double bound : {row.least, row.most})
                checkSizes({{{}, std::isinf(bound) ? 0 : bound}}, row.passage);
            const auto [least, most] = mathprog::moveConstant(*sum, row.least, row.most);
            m_made.program.rows.push_back({row.name, linearTermsOf(*sum++), least, most, row.softWeight});
        }
    }

    /// Those that have no weight yet.
    void weighTies(double margin)
    {
        for (Lowering::Tie& tie : m_made.ties)
            tie.weight = tie.weight.value_or(tie.atStake + std::max(margin, tie.atStake * 1e-12));
    }

    const Expansion& m_model;
    mathprog::Budget& m_budget;
    Lowering m_made;
    bool m_spellsAny = false;
};

} // namespace

Lowering lower(const mathprog::Expansion& expansion, mathprog::Budget& budget)
{
    return Lowerer(expansion, budget).lower();
}

void setObjective(IntegerProgram& program, const mathprog::Polynomial& objective)
{
    for (const auto& [factors, coefficient] : objective) {
        assert(factors.size() <= 2);
        if (factors.empty())
            program.constant = coefficient;
        else if (factors.size() == 1)
            program.linear.push_back({static_cast<int>(factors[0]), coefficient});
        else
            program.quadratic.push_back({static_cast<int>(factors[0]), static_cast<int>(factors[1]), coefficient});
    }
}

} // namespace annealscope
