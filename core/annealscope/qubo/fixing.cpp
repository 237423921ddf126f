#include "annealscope/qubo/fixing.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace annealscope {

Fixing::Fixing(const std::vector<std::optional<bool>>& values)
{
    for (int variable = 0; variable < std::ssize(values); ++variable) {
        m_values.push_back(values[variable].value_or(false));
        m_freeIndex.push_back(values[variable].has_value() ? -1 : static_cast<int>(m_free.size()));
        if (!values[variable].has_value())
            m_free.push_back(variable);
    }
}

std::vector<double> Fixing::linearTerms(const Qubo& full) const
{
    assert(std::ssize(m_values) == full.size());
    std::vector<double> terms(m_free.size());
    std::ranges::transform(m_free, terms.begin(), [&](int variable) { return full.linear(variable); });
    for (int variable = 0; variable < full.size(); ++variable) {
        if (!m_values[variable])
            continue;
        for (const auto& [other, coefficient] : full.neighbours(variable)) {
            if (!isFixed(other))
                terms[freeIndex(other)] += coefficient;
        }
    }
    return terms;
}

Qubo Fixing::substitute(const Qubo& full) const
{
    if (std::ssize(m_free) == full.size())
        return full;

    // In m_values the free variables are off, so its energy is the new constant.
    Qubo model;
    Qubo::Pairs pairs;
    model.m_offset = full.energy(m_values);
    model.m_linear = linearTerms(full);
    pairs.couplings.reserve(std::transform_reduce(m_free.begin(), m_free.end(), std::size_t{0}, std::plus(),
                                                  [&](int variable) { return full.neighbours(variable).size(); }));
    for (const int variable : m_free) {
        for (const auto& [other, coefficient] : full.neighbours(variable)) {
            if (!isFixed(other))
                pairs.couplings.push_back({freeIndex(other), coefficient});
        }
        pairs.rowStart.push_back(pairs.couplings.size());
    }

    model.setPairs(std::make_shared<const Qubo::Pairs>(std::move(pairs)));
    model.m_pairsComeFromRules = full.pairsComeFromRules();
    for (const ExactlyOne& rule : full.rules()) {
        ExactlyOne rest{{}, rule.weight, rule.fixedOn};
        for (const int member : rule.members) {
            if (isFixed(member))
                rest.fixedOn += m_values[member];
            else
                rest.members.push_back(freeIndex(member));
        }
        if (!rest.members.empty())
            model.m_rules.push_back(std::move(rest));
    }
    return model;
}

State Fixing::freePart(StateView full) const
{
    assert(full.size() >= m_values.size());
    State free(m_free.size());
    std::ranges::transform(m_free, free.begin(), [&](int variable) { return full[variable]; });
    return free;
}

bool Fixing::admits(StateView full) const
{
    return full.size() == m_values.size() && std::ranges::equal(expand(freePart(full)), full);
}

} // namespace annealscope
