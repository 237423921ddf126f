#include "annealscope/qubo/fixing.h"

#include "annealscope/qubo/builder.h"

#include <algorithm>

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

Qubo Fixing::substitute(const Qubo& full) const
{
    if (std::ssize(m_free) == full.size())
        return full;

    // m_values has the free variables off, so it yields the new constant and linear terms.
    QuboBuilder builder(static_cast<int>(m_free.size()));
    builder.addOffset(full.energy(m_values));
    for (const int variable : m_free) {
        builder.addLinear(freeIndex(variable), full.field(m_values, variable));
        for (const auto& [other, coefficient] : full.neighbours(variable)) {
            if (other > variable && !isFixed(other))
                builder.addQuadratic(freeIndex(variable), freeIndex(other), coefficient);
        }
    }

    std::vector<ExactlyOne> rules;
    for (const ExactlyOne& rule : full.rules()) {
        ExactlyOne rest{{}, rule.weight, rule.fixedOn};
        for (const int member : rule.members) {
            if (isFixed(member))
                rest.fixedOn += m_values[member];
            else
                rest.members.push_back(freeIndex(member));
        }
        if (!rest.members.empty())
            rules.push_back(std::move(rest));
    }
    builder.declareRules(std::move(rules), full.pairsComeFromRules());
    return std::move(builder).build();
}

State Fixing::freePart(StateView full) const
{
    State free(m_free.size());
    std::ranges::transform(m_free, free.begin(), [&](int variable) { return full[variable]; });
    return free;
}

bool Fixing::admits(StateView full) const
{
    return full.size() == m_values.size() && std::ranges::equal(expand(freePart(full)), full);
}

} // namespace annealscope
