#include "annealscope/qubo/builder.h"

#include "annealscope/basics/stopping.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>

namespace annealscope {

QuboBuilder::QuboBuilder(int variables, std::stop_token stop) : m_stop(std::move(stop))
{
    m_model.m_linear.resize(variables);
}

void QuboBuilder::check(int variable) const
{
    if (variable < 0 || variable >= m_model.size())
        throw std::out_of_range("the model has no variable " + std::to_string(variable));
}

void QuboBuilder::addLinear(int variable, double coefficient)
{
    check(variable);
    m_model.m_linear[variable] += coefficient;
}

void QuboBuilder::addQuadratic(int first, int second, double coefficient)
{
    if (first == second) {
        addLinear(first, coefficient);
        return;
    }
    check(first);
    check(second);
    m_terms.push_back({first, second, coefficient});
    m_model.m_pairsComeFromRules = false;
}

void QuboBuilder::addClique(Clique clique)
{
    for (double place = 0; const Coupling& member : clique.members) {
        check(member.variable);
        m_terms.push_back({member.variable, ~static_cast<int>(m_cliques.size()), place++});
    }
    m_cliques.push_back(std::move(clique));
}

void QuboBuilder::addProducts(std::vector<Coupling> terms, double scale)
{
    if (terms.size() < 2)
        return;
    addClique({std::move(terms), scale});
    m_model.m_pairsComeFromRules = false;
}

void QuboBuilder::addModel(const Qubo& model, double scale)
{
    addOffset(scale * model.offset());
    for (int variable = 0; variable < model.size(); ++variable)
        addLinear(variable, scale * model.linear(variable));
    model.forEachPair(
        [&](int first, int second, double coefficient) { addQuadratic(first, second, scale * coefficient); });
}

void QuboBuilder::addExactlyOne(ExactlyOne rule)
{
    if (rule.weight == 0)
        return;
    const double excess = rule.fixedOn - 1;
    addOffset(rule.weight * excess * excess);
    Clique clique{{}, 2 * rule.weight};
    clique.members.reserve(rule.members.size());
    for (auto member = rule.members.begin(); member != rule.members.end(); ++member) {
        if (std::find(rule.members.begin(), member, *member) != member)
            throw std::invalid_argument("a rule lists variable " + std::to_string(*member) + " twice");
        addLinear(*member, rule.weight * (2 * excess + 1));
        clique.members.push_back({*member, 1});
    }
    addClique(std::move(clique));
    m_model.m_rules.push_back(std::move(rule));
}

Qubo QuboBuilder::build() &&
{
    // Two stable bucket passes sort every row in linear time. Both ends of a pair then sum its
    // terms in the same order, so b_ij equals b_ji to the last bit.
    const int size = m_model.size();
    std::vector<std::size_t> termStart(size + 1);
    std::vector<std::size_t> start(size + 1);
    for (const Term& term : m_terms) {
        ++termStart[term.first + 1];
        start[term.first + 1] += term.second < 0 ? m_cliques[~term.second].members.size() - 1 : 1;
        if (term.second >= 0) {
            ++termStart[term.second + 1];
            ++start[term.second + 1];
        }
    }
    std::partial_sum(termStart.begin(), termStart.end(), termStart.begin());
    std::partial_sum(start.begin(), start.end(), start.begin());

    std::vector<Coupling> unsorted(termStart.back());
    std::vector<std::size_t> end = termStart;
    for (const auto& [first, second, coefficient] : std::exchange(m_terms, {})) {
        unsorted[end[first]++] = {second, coefficient};
        if (second >= 0)
            unsorted[end[second]++] = {first, coefficient};
    }

    abandonIfStopped(m_stop);
    std::vector<Coupling> sorted(start.back());
    end = start;
    for (int column = 0; column < size; ++column) {
        abandonIfStopped(m_stop);
        const auto add = [&](int row, double coefficient) {
            if (end[row] > start[row] && sorted[end[row] - 1].variable == column)
                sorted[end[row] - 1].coefficient += coefficient;
            else
                sorted[end[row]++] = {column, coefficient};
        };
        for (const Coupling& term :
             std::span(unsorted).subspan(termStart[column], termStart[column + 1] - termStart[column])) {
            if (term.variable >= 0) {
                add(term.variable, term.coefficient);
                continue;
            }
            // The earlier member's factor comes first from both ends, as rounding depends on the order.
            const auto& [members, scale] = m_cliques[~term.variable];
            const auto own = static_cast<std::size_t>(term.coefficient);
            for (std::size_t place = 0; place < own; ++place)
                add(members[place].variable, scale * members[place].coefficient * members[own].coefficient);
            for (std::size_t place = own + 1; place < members.size(); ++place)
                add(members[place].variable, scale * members[own].coefficient * members[place].coefficient);
        }
    }

    Qubo::Pairs pairs;
    std::size_t kept = 0;
    for (int row = 0; row < size; ++row) {
        for (std::size_t entry = start[row]; entry < end[row]; ++entry)
            sorted[kept++] = sorted[entry];
        pairs.rowStart.push_back(kept);
    }
    sorted.resize(kept);
    pairs.couplings = std::move(sorted);
    m_model.setPairs(std::make_shared<const Qubo::Pairs>(std::move(pairs)));
    return std::move(m_model);
}

Qubo QuboBuilder::buildLike(const Qubo& other) &&
{
    const auto pairing = [](const Qubo& model) {
        std::vector<const ExactlyOne*> rules;
        for (const ExactlyOne& rule : model.rules()) {
            if (rule.members.size() > 1)
                rules.push_back(&rule);
        }
        return rules;
    };
    const auto areSame = [](const ExactlyOne* first, const ExactlyOne* second) { return *first == *second; };
    if (!other.m_pairs || m_model.size() != other.size() || !m_model.pairsComeFromRules() || !other.pairsComeFromRules()
        || !std::ranges::equal(pairing(m_model), pairing(other), areSame))
        return std::move(*this).build();
    m_model.setPairs(other.m_pairs);
    return std::move(m_model);
}

} // namespace annealscope
