#include "annealscope/kinds/ampl/tracing.h"

#include <numeric>
#include <set>

namespace annealscope {
namespace {

const mathprog::Polynomial* polynomialOfPassage(const AmplDomain& model, int passage)
{
    const auto& summands = model.lowering().summands;
    const auto found = std::ranges::lower_bound(summands, passage, {}, &mathprog::Expansion::Summand::passage);
    return found != summands.end() && found->passage == passage ? &found->terms : nullptr;
}

/// With its slack bits.
std::vector<int> bitsOfRow(const Problem& problem, int row)
{
    std::vector<int> bits = problem.domain().statement.constraints[row].members;
    const Penalty& penalty = problem.penalties()[row];
    for (int slack = 0; slack < std::ssize(penalty.slackValues()); ++slack)
        bits.push_back(penalty.firstSlack + slack);
    return bits;
}

} // namespace

std::optional<Qubo> summandOf(const AmplDomain& model, int passage)
{
    const mathprog::Polynomial* terms = polynomialOfPassage(model, passage);
    if (!terms)
        return std::nullopt;
    IntegerProgram alone{.sense = model.program().sense, .variables = model.program().variables};
    setObjective(alone, *terms);
    return objectiveOf(alone);
}

Qubo termsOfPassage(const Problem& problem, int passage)
{
    const auto& model = as<AmplDomain>(problem.domain());
    QuboBuilder builder(problem.encoding().size());
    if (const std::optional<Qubo> summand = summandOf(model, passage))
        builder.addModel(*summand);
    for (int row = 0; row < std::ssize(problem.penalties()); ++row) {
        if (model.passageOfRow(row) == passage && problem.penalties()[row].form != Penalty::Form::None)
            problem.penalties()[row].addTo(builder, model.statement.constraints[row]);
    }
    return std::move(builder).build();
}

std::vector<int> bitsOfPassage(const Problem& problem, int passage)
{
    const auto& model = as<AmplDomain>(problem.domain());
    State isIn(problem.encoding().size());
    const auto include = [&](std::pair<int, int> bits) {
        std::fill(isIn.begin() + bits.first, isIn.begin() + bits.second, 1);
    };
    for (int variable = 0; variable < std::ssize(model.expansion().variables); ++variable) {
        if (model.expansion().variables[variable].passage == passage)
            include(model.bitsOf(variable));
    }
    if (const mathprog::Polynomial* terms = polynomialOfPassage(model, passage)) {
        for (const mathprog::Term& term : *terms) {
            for (const char32_t factor : term.factors)
                include({model.firstBit(static_cast<int>(factor)), model.firstBit(static_cast<int>(factor) + 1)});
        }
    }
    for (int row = 0; row < std::ssize(problem.penalties()); ++row) {
        for (const int bit : model.passageOfRow(row) == passage ? bitsOfRow(problem, row) : std::vector<int>())
            isIn[bit] = 1;
    }
    std::vector<int> bits(isIn.size());
    std::iota(bits.begin(), bits.end(), 0);
    std::erase_if(bits, [&](int bit) { return isIn[bit] == 0; });
    return bits;
}

std::vector<int> passagesWith(const Problem& problem, int bit, std::optional<int> partner)
{
    const auto& model = as<AmplDomain>(problem.domain());
    const auto spans = [](std::pair<int, int> bits, int one) { return one >= bits.first && one < bits.second; };
    std::set<int> passages;
    for (int variable = 0; !partner && variable < std::ssize(model.expansion().variables); ++variable) {
        if (const int passage = model.expansion().variables[variable].passage;
            passage >= 0 && spans(model.bitsOf(variable), bit))
            passages.insert(passage);
    }
    const auto has = [&](char32_t factor, int one) {
        return spans({model.firstBit(static_cast<int>(factor)), model.firstBit(static_cast<int>(factor) + 1)}, one);
    };
    const auto isOfTerm = [&](const mathprog::Term& term) {
        const mathprog::Factors& factors = term.factors;
        if (!partner)
            return std::ranges::any_of(factors, [&](char32_t factor) { return has(factor, bit); });
        return factors.size() == 2 && has(factors[0], std::min(bit, *partner))
               && has(factors[1], std::max(bit, *partner));
    };
    for (const auto& [terms, passage] : model.lowering().summands) {
        if (std::ranges::any_of(terms, isOfTerm))
            passages.insert(passage);
    }
    for (int row = 0; row < std::ssize(problem.penalties()); ++row) {
        const std::vector<int> bits = bitsOfRow(problem, row);
        if (std::ranges::count(bits, bit) > 0 && std::ranges::count(bits, partner.value_or(bit)) > 0)
            passages.insert(model.passageOfRow(row));
    }
    return {passages.begin(), passages.end()};
}

std::vector<PassageShare> sharesOfPassages(const Problem& problem, StateView state)
{
    const auto& model = as<AmplDomain>(problem.domain());
    std::vector<PassageShare> shares(model.expansion().passages.size());
    const Answer values = model.ProgramDomain::decode(state); // with the added bits as the state has them
    for (const auto& [terms, passage] : model.lowering().summands) {
        for (const auto& [factors, coefficient] : terms) {
            double value = model.inOwnSense(coefficient);
            for (const char32_t factor : factors)
                value *= values[factor];
            shares[passage].energy += value;
        }
    }
    for (int row = 0; const Constraint& constraint : model.statement.constraints) {
        const Penalty& penalty = problem.penalties()[row];
        PassageShare& share = shares[model.passageOfRow(row)];
        share.energy += penalty.at(penalty.sumIn(constraint, state));
        share.brokenRows += !model.tieOfRow(row) && constraint.violation(state) > 0 ? 1 : 0;
        ++row;
    }
    return shares;
}

} // namespace annealscope
