#pragma once

#include "annealscope/methods/constrained/temperament.h"

namespace annealscope::constrained {

/// A Mover, with the temperature and the weights that steer it, and the best state that it has come by.
class Walk {
public:
    /// Lower is better: the number of broken hard rows, and then the cost without its constant.
    using Rank = std::pair<std::size_t, double>;

    /// Its first cycle has `length` moves.
    Walk(const Layout& layout, const Temperament& temperament, std::vector<int> start, Dice dice, std::int64_t length);

    /// Heats up again, to cool over so many moves.
    void startCycle(std::int64_t length);
    /// `spellsOut` is as for Mover::move().
    Verdict move(bool spellsOut);

    [[nodiscard]] const Mover& mover() const { return m_mover; }
    [[nodiscard]] Rank rank() const { return {m_mover.ledger().brokenRows().size(), m_mover.ledger().cost()}; }
    [[nodiscard]] const std::vector<int>& best() const { return m_best; }
    [[nodiscard]] Rank rankOfBest() const { return m_rankOfBest; }
    /// True if nothing better can come, so that it must make no more moves.
    [[nodiscard]] bool isFinished() const
    {
        return m_layout->movable.empty() || (m_rankOfBest.first == 0 && m_layout->costScale == 0);
    }
    [[nodiscard]] double beta() const { return m_beta; }
    /// For each of the layout's rows. That of a soft one means nothing.
    [[nodiscard]] std::span<const double> weights() const { return m_weights; }

private:
    void resetControls();
    void reviewWeights();
    void steerTemperature();
    void noteState();

    const Layout* m_layout;
    const Temperament* m_temperament;
    std::vector<int> m_start;
    Mover m_mover;
    double m_scale;
    double m_beta = 0;
    std::vector<double> m_weights;

    std::int64_t m_length;
    std::int64_t m_moves = 0; ///< In this cycle.
    int m_untilReview = 0;
    int m_reviewsInfeasible = 0;
    bool m_wasFeasible = false; ///< At some time since the last review.
    // Since the temperature was last steered: the uphill moves, and the sum of their chances.
    double m_uphill = 0;
    double m_uphillChances = 0;

    std::vector<int> m_best;
    Rank m_rankOfBest;
    /// The variables in which the state may differ from the best, so that keeping a new best does not copy them all.
    std::vector<int> m_changed;
    std::vector<std::uint8_t> m_hasChanged;
};

} // namespace annealscope::constrained
