#include "annealscope/methods/constrained/narrator.h"

namespace annealscope::constrained {

Narrator::Narrator(const IntegerModel& model, const Fixing& fixing, std::vector<int> values)
    : m_model(model), m_fixing(fixing), m_values(std::move(values)), m_rowsOf(m_values.size())
{
    for (const IntegerModel::Row& row : model.rows) {
        for (const auto& [variable, coefficient] : row.terms)
            m_rowsOf[variable].push_back({static_cast<int>(m_sums.size()), coefficient});
        m_sums.push_back(row.sum(m_values));
    }
}

Proposal Narrator::tell(std::span<const Step> steps, const Verdict& verdict, double beta)
{
    MoveChain chain{.beta = beta};
    for (const Step& step : steps)
        chain.links.push_back(take(step));
    for (const Step& step : verdict.isAccepted ? std::span<const Step>() : steps)
        take({step.variable, -step.change});
    const int firstFlip = chain.links.front().flips.front();
    return {firstFlip,    verdict.change + 0.0, verdict.probability,
            verdict.draw, verdict.isAccepted,   std::make_shared<const MoveChain>(std::move(chain))};
}

Link Narrator::take(Step step)
{
    const IntegerModel::Variable& variable = m_model.variables[step.variable];
    Link link{.variable = step.variable, .from = m_values[step.variable], .to = m_values[step.variable] + step.change};
    m_values[step.variable] = link.to;
    const std::vector<double> places = placeValues(variable.range);
    State before(places.size());
    State after(places.size());
    spellOut(link.from, places, before);
    spellOut(link.to, places, after);
    for (int place = 0; place < std::ssize(places); ++place) {
        if (before[place] != after[place])
            link.flips.push_back(m_fixing.freeIndex(variable.firstBit + place));
    }
    for (const auto& [row, coefficient] : m_rowsOf[step.variable]) {
        const bool held = m_model.rows[row].violation(m_sums[row]) == 0;
        m_sums[row] += coefficient * step.change;
        if (held != (m_model.rows[row].violation(m_sums[row]) == 0))
            (held ? link.broken : link.mended).push_back(row);
    }
    return link;
}

} // namespace annealscope::constrained
