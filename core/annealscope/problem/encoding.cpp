#include "annealscope/problem/encoding.h"

#include "annealscope/problem/settling.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace annealscope {

Encoding::Encoding(SharedDomain domain, const Formulation& formulation) : m_domain(std::move(domain))
{
    const Domain::Statement& statement = m_domain->statement;
    std::optional<Fixing> byGivens = formulation.fix ? m_domain->fixing(formulation) : std::nullopt;
    Settlement settled = formulation.fix && formulation.hasPenalties && m_domain->takesPenalty()
                             ? settle(statement.constraints, ownBits())
                             : Settlement();
    m_reasons = std::move(settled.reasons);
    m_penalties.resize(statement.constraints.size(), {.form = Penalty::Form::None});
    for (int index = 0; formulation.hasPenalties && index < std::ssize(m_penalties); ++index) {
        const Constraint& constraint = statement.constraints[index];
        AllowedSums sums = AllowedSums::of(constraint, formulation.units, settled.bits);
        // A row that settled a bit keeps its penalty, so that the model before fixing is still the problem.
        if (!m_reasons.empty() && !sums.hasFloor && !sums.hasCeiling
            && std::ranges::any_of(constraint.members, [&](int bit) { return m_reasons[bit] == index; }))
            sums.hasFloor = sums.hasCeiling = true;
        Penalty& penalty = m_penalties[index] = Penalty::of(constraint, sums, formulation.inequality);
        if (penalty.form == Penalty::Form::Slack) {
            penalty.firstSlack = size();
            m_slackOwners.insert(m_slackOwners.end(), penalty.slackValues().size(), index);
        }
    }
    settled.bits.resize(size());
    m_fixing = byGivens ? std::move(*byGivens) : Fixing(settled.bits);
    assert(!m_domain->hasGivens() || size() == ownBits()); // a domain's own fixing knows of no slack bits
    weigh(formulation);
}

std::string Encoding::label(int bit) const
{
    if (!isSlack(bit))
        return m_domain->label(bit);
    const int owner = ownerOfSlack(bit);
    return indexedLabel("slack:" + m_domain->constraintName(owner), {bit - m_penalties[owner].firstSlack + 1});
}

std::vector<std::string> Encoding::labels() const
{
    std::vector<std::string> all(size());
    for (int bit = 0; bit < size(); ++bit)
        all[bit] = label(bit);
    return all;
}

bool Encoding::uses(Penalty::Form form) const
{
    return std::ranges::find(m_penalties, form, &Penalty::form) != m_penalties.end();
}

void Encoding::weigh(const Formulation& formulation)
{
    const Domain::Statement& statement = m_domain->statement;
    std::vector<std::optional<double>> ofFamilies;
    for (const std::string& family : statement.families) {
        const auto found = formulation.weights.find(family);
        ofFamilies.push_back(found != formulation.weights.end() ? std::optional(found->second) : std::nullopt);
    }
    const double shared = m_domain->takesPenalty() ? formulation.penalty.value_or(1) : 1;
    m_followsPenalty.resize(m_penalties.size());
    for (std::size_t index = 0; index < m_penalties.size(); ++index) {
        const Constraint& constraint = statement.constraints[index];
        const std::optional<double> own = m_domain->isInferred()    ? statement.inferredWeights[index]
                                          : constraint.softWeight   ? constraint.softWeight
                                          : constraint.statedWeight ? constraint.statedWeight
                                                                    : ofFamilies[constraint.family];
        m_penalties[index].weight = own.value_or(shared);
        m_followsPenalty[index] = !own;
    }
}

double Encoding::pairsOfPenalties() const
{
    double pairs = 0;
    for (auto constraint = m_domain->statement.constraints.begin(); const Penalty& penalty : m_penalties) {
        const auto bits = static_cast<double>(constraint++->members.size() + penalty.slackValues().size());
        pairs += penalty.form == Penalty::Form::None ? 0 : bits * (bits - 1) / 2;
    }
    return pairs;
}

State Encoding::completed(State state) const
{
    assert(std::ssize(state) >= ownBits());
    if (std::ssize(state) == size())
        return state;
    state.resize(size());
    for (auto constraint = m_domain->statement.constraints.begin(); const Penalty& penalty : m_penalties) {
        if (penalty.form == Penalty::Form::Slack) {
            spellOut(std::round(penalty.sums.high - constraint->sum(state) / penalty.sums.unit), penalty.slackValues(),
                     std::span(state).subspan(penalty.firstSlack));
        }
        ++constraint;
    }
    return state;
}

bool dependsOnUnits(const Domain& domain)
{
    return std::ranges::any_of(domain.statement.constraints, [](const Constraint& row) {
        return !row.keepsPairs && AllowedSums::of(row) != AllowedSums::of(row, Units::Decimal);
    });
}

bool mayHaveSlack(const Domain& domain)
{
    return hasChoiceOfEncodings(domain) || std::ranges::any_of(domain.statement.constraints, [](const Constraint& row) {
               return row.keepsPairs && row.most - row.least > 1;
           });
}

bool hasChoiceOfEncodings(const Domain& domain)
{
    return std::ranges::any_of(domain.statement.constraints, [](const Constraint& constraint) {
        return constraint.least < constraint.most && !constraint.keepsPairs
               && Penalty::of(constraint, AllowedSums::of(constraint), Inequality::Slack).form == Penalty::Form::Slack;
    });
}

} // namespace annealscope
