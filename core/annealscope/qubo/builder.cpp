#include "annealscope/qubo/builder.h"

#include <numeric>
#include <stdexcept>
#include <string>

namespace annealscope {

QuboBuilder::QuboBuilder(int variables)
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
    for (auto first = rule.members.begin(); first != rule.members.end(); ++first) {
        addLinear(*first, rule.weight * (2 * excess + 1));
        for (auto second = rule.members.begin(); second != first; ++second) {
            if (*first == *second)
                throw std::invalid_argument("a rule lists variable " + std::to_string(*first) + " twice");
            m_terms.push_back({*first, *second, 2 * rule.weight});
        }
    }
    m_model.m_rules.push_back(std::move(rule));
}

void QuboBuilder::declareRules(std::vector<ExactlyOne> rules, bool pairsComeFromRules)
{
    m_model.m_rules = std::move(rules);
    m_model.m_pairsComeFromRules = pairsComeFromRules;
}

Qubo QuboBuilder::build() &&
{
    // Two stable bucket passes sort every row in linear time. Both ends of a pair then sum its
    // terms in the same order, so b_ij equals b_ji to the last bit.
    const int size = m_model.size();
    std::vector<std::size_t> start(size + 1);
    for (const Term& term : m_terms) {
        ++start[term.first + 1];
        ++start[term.second + 1];
    }
    std::partial_sum(start.begin(), start.end(), start.begin());

    std::vector<Coupling> unsorted(start.back());
    std::vector<std::size_t> end = start;
    for (const auto& [first, second, coefficient] : m_terms) {
        unsorted[end[first]++] = {second, coefficient};
        unsorted[end[second]++] = {first, coefficient};
    }
    m_terms = {};

    std::vector<Coupling> sorted(start.back());
    end = start;
    for (int column = 0; column < size; ++column) {
        for (std::size_t entry = start[column]; entry < start[column + 1]; ++entry) {
            const auto [row, coefficient] = unsorted[entry];
            if (end[row] > start[row] && sorted[end[row] - 1].variable == column)
                sorted[end[row] - 1].coefficient += coefficient;
            else
                sorted[end[row]++] = {column, coefficient};
        }
    }

    std::size_t kept = 0;
    for (int row = 0; row < size; ++row) {
        for (std::size_t entry = start[row]; entry < end[row]; ++entry)
            sorted[kept++] = sorted[entry];
        m_model.m_rowStart.push_back(kept);
    }
    sorted.resize(kept);
    m_model.m_couplings = std::move(sorted);
    return std::move(m_model);
}

} // namespace annealscope
