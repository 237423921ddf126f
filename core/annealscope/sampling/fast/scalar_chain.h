#pragma once

#include "annealscope/sampling/chain.h"
#include "annealscope/sampling/fast/batch.h"
#include "annealscope/sampling/fast/draws.h"
#include "annealscope/sampling/fast/lane_model.h"

namespace annealscope::fast {

/// One read of the fast engine in plain code. It defines the results: every kernel is tested against it, and it serves
/// as the replay. Unlike the book engine it takes a draw at every visit, as all lanes of a vector must.
class ScalarChain final : public Chain {
public:
    ScalarChain(std::shared_ptr<const LaneModel> model, const Plan& plan, int read, int layer = 0);

    int sweep(double beta, std::vector<Proposal>* log) override { return sweep(beta, log, {}); }
    int sweep(double beta, std::vector<Proposal>* log, const Pull<State>& pull);
    /// Trades states with another layer. Each keeps its own random numbers.
    void exchange(ScalarChain& other);
    [[nodiscard]] const State& state() const override { return m_state; }
    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<ScalarChain>(*this); }

private:
    [[nodiscard]] double level(int variable) const;
    void flip(int variable);

    std::shared_ptr<const LaneModel> m_model;
    Acceptance m_acceptance;
    Order m_order;
    int m_read;
    /// A running sum of real coefficients drifts by rounding. Plain annealing is defined by that running sum, but the
    /// other methods by a sum that is made afresh for the visit. True if this read needs the fresh one.
    bool m_sumsAfresh;
    Draws m_draws;
    Generator m_generator;
    std::uint64_t m_visit = 0;
    State m_state;
    std::vector<double> m_sums; ///< Each rule's count of bits on, or each variable's level.
};

} // namespace annealscope::fast
