#pragma once

#include "annealscope/sampling/chain.h"
#include "annealscope/sampling/fast/batch.h"
#include "annealscope/sampling/fast/draws.h"
#include "annealscope/sampling/fast/lane_model.h"

namespace annealscope::fast {

/// One lane of a kernel in plain code: the replay of a read, and what the kernels are tested against.
class ScalarChain final : public Chain {
public:
    ScalarChain(std::shared_ptr<const LaneModel> model, const Plan& plan, int read, int layer = 0);

    int sweep(double beta, std::vector<Proposal>* log) override { return sweep(beta, log, {}); }
    int sweep(double beta, std::vector<Proposal>* log, const Pull<State>& pull);
    /// Trades states. Each keeps its random numbers.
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
    bool m_sumsAfresh; ///< A running sum of reals drifts, and only plain annealing is defined by that one.
    Draws m_draws;
    Generator m_generator;
    std::uint64_t m_visit = 0;
    State m_state;
    std::vector<double> m_sums; ///< Each rule's count of bits on, or each variable's level.
};

} // namespace annealscope::fast
