#pragma once

#include "annealscope/methods/constrained/walk.h"
#include "annealscope/problem/problem.h"
#include "annealscope/settings/settings.h"

namespace annealscope::constrained {

/// What all reads of a run share.
struct Ground {
    std::shared_ptr<const Problem> problem;
    Layout layout;
    int movesPerSweep = 1;

    /// If the method's `moves` is not set, a short trial chooses it.
    [[nodiscard]] static std::shared_ptr<const Ground> of(const Plan& plan, const MethodChoice& method);
};

/// A read depends on nothing but its key. A key is also a seed, whose first read has that same key, so any read can be
/// repeated as a run of one.
[[nodiscard]] std::uint32_t keyOfRead(std::uint32_t seed, int read);

/// Cycles end at the default number of sweeps, and at its halves and its doubles. This is the first end after `sweep`.
[[nodiscard]] int cycleEndAfter(int sweep);

/// Both the read and its replay.
class ConstrainedChain final : public Chain {
public:
    /// `start` is a state of the sampled model, or null. After `lastSweep`, if there is one, it goes back to its best.
    ConstrainedChain(std::shared_ptr<const Ground> ground, std::uint32_t key, const State* start, int lastSweep = 0);

    int sweep(double beta, std::vector<Proposal>* log) override;
    [[nodiscard]] const State& state() const override { return m_state; }
    [[nodiscard]] const State& outcome() const override { return m_best; }
    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<ConstrainedChain>(*this); }
    [[nodiscard]] std::vector<StateView> layers() const override { return {m_state, m_best}; }
    [[nodiscard]] int visitsPerSweep() const override { return m_state.empty() ? 0 : m_ground->movesPerSweep; }
    [[nodiscard]] std::vector<Channel> channels() const override;
    [[nodiscard]] Insight insight() const override;

    [[nodiscard]] const Walk& walk() const { return m_walk; }
    /// Of state(), but for rounding, and at next to no cost.
    [[nodiscard]] double energy() const
    {
        return energyOf(m_sweeps == m_lastSweep ? m_walk.rankOfBest() : m_walk.rank());
    }

private:
    [[nodiscard]] State sampledState(std::span<const int> values) const;
    [[nodiscard]] double energyOf(Walk::Rank rank) const;

    std::shared_ptr<const Ground> m_ground;
    int m_lastSweep;
    int m_sweeps = 0;
    int m_cycleEnd;
    Walk m_walk;
    State m_state;
    State m_best;
};

} // namespace annealscope::constrained
