#include "annealscope/methods/constrained/walk.h"

#include <utility>

namespace annealscope::constrained {

Walk::Walk(const Layout& layout, const Temperament& temperament, std::vector<int> start, Dice dice, std::int64_t length)
    : m_layout(&layout), m_temperament(&temperament), m_start(std::move(start)), m_mover(layout, m_start, dice),
      m_scale(layout.costScale > 0 ? layout.costScale : 1), m_length(length), m_best(m_mover.ledger().values()),
      m_rankOfBest(rank()), m_hasChanged(m_best.size())
{
    resetControls();
}

void Walk::startCycle(std::int64_t length)
{
    m_length = length;
    m_moves = 0;
    if (!m_temperament->startsAfresh || isFinished())
        return;
    m_mover = Mover(*m_layout, m_start, m_mover.dice());
    m_changed = m_layout->movable;
    std::ranges::fill(m_hasChanged, 1);
    resetControls();
}

void Walk::resetControls()
{
    m_beta = 3 / m_scale;
    m_weights.assign(m_layout->rows.size(), m_scale);
    m_reviewsInfeasible = 0;
    reviewWeights();
}

Verdict Walk::move(bool spellsOut)
{
    constexpr int movesPerSteering = 32;
    assert(!isFinished());
    const Verdict verdict = m_mover.move(m_temperament->gait, m_beta, spellsOut);
    if (verdict.change > 1e-12 * m_scale) {
        ++m_uphill;
        m_uphillChances += verdict.probability;
    }
    if (verdict.isAccepted)
        noteState();
    if (++m_moves % movesPerSteering == 0)
        steerTemperature();
    if (--m_untilReview == 0)
        reviewWeights();
    return verdict;
}

void Walk::noteState()
{
    for (const Step& step : m_mover.steps()) {
        if (std::exchange(m_hasChanged[step.variable], 1) == 0)
            m_changed.push_back(step.variable);
    }
    const Rank now = rank();
    m_wasFeasible |= now.first == 0;
    // Coming back to the best state must not pass for beating it.
    if (Rank(now.first, now.second + 1e-13 * m_scale) >= m_rankOfBest)
        return;
    m_rankOfBest = now;
    for (const int variable : m_changed) {
        m_best[variable] = m_mover.ledger().values()[variable];
        m_hasChanged[variable] = 0;
    }
    m_changed.clear();
}

void Walk::reviewWeights()
{
    const Temperament& own = *m_temperament;
    Ledger& ledger = m_mover.ledger();
    const auto rows = static_cast<double>(m_weights.size());
    const double wanted = std::min(own.reviewEvery * static_cast<double>(m_layout->movable.size()),
                                   static_cast<double>(m_length) / own.reviews);
    // A review visits every row, so it must not come much more often than the rows are many.
    m_untilReview = static_cast<int>(std::max({16.0, rows / 16, wanted}));

    m_reviewsInfeasible = m_wasFeasible ? 0 : m_reviewsInfeasible + 1;
    const double fading =
        std::min(own.easing, own.fading / std::max(rows, 1.0)) / (1 + m_reviewsInfeasible / own.tolerance);
    const double shrinking = 1 - own.growth * (m_wasFeasible ? own.easing : fading);
    // Once the weights dwarf the objective, only their ratios to the temperature count, and all may as well be halved.
    const double scaling = !m_wasFeasible && rows > 0 && std::ranges::max(m_weights) > 1e12 * m_scale ? 0.5 : 1;
    m_beta /= scaling;
    for (int row = 0; row < std::ssize(m_weights); ++row) {
        if (m_layout->rows[row].softWeight > 0)
            continue;
        const double factor = scaling * (ledger.account(row).charge > 0 ? 1 + own.growth : shrinking);
        m_weights[row] = std::min(std::max(m_weights[row] * factor, own.floor / m_beta), 1e30 * m_scale);
        ledger.weigh(row, m_weights[row], own.basePart, own.curvePart);
    }
    m_wasFeasible = ledger.brokenRows().empty();
}

/// No temperature suits every objective, and the weights keep changing the scale. So the schedule names the share of
/// uphill moves to accept, and beta follows whether too many were or too few.
void Walk::steerTemperature()
{
    constexpr double leastEvidence = 4;
    constexpr double greatestStep = 0.1;
    const double progress = static_cast<double>(m_moves) / static_cast<double>(m_length);
    const double wanted =
        m_uphill * decayOf(m_temperament->hot + progress * (m_temperament->cold - m_temperament->hot));
    if (wanted + m_uphillChances < leastEvidence)
        return;
    m_beta *= 1 + greatestStep * (m_uphillChances - wanted) / (m_uphillChances + wanted);
    m_beta = std::clamp(m_beta, 1e-13 / m_scale, 1e12 / m_scale);
    m_uphill = m_uphillChances = 0;
}

} // namespace annealscope::constrained
