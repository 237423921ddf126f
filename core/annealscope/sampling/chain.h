#pragma once

#include "annealscope/sampling/insight.h"
#include "annealscope/sampling/plan.h"

#include <algorithm>
#include <cmath>
#include <string_view>

namespace annealscope {

/// One step of a move that changes several variables.
struct Link {
    std::vector<int> flips{}; ///< The bits of the sampled model that it changes. An integer may have several.
    int variable = 0;         ///< Its place among Domain::integers().
    int from = 0;             ///< The variable's values, counted from its least.
    int to = 0;
    std::vector<int> broken{}; ///< The constraints that it breaks, and those that it mends.
    std::vector<int> mended{};
};

/// The steps of a move, which are accepted or refused together. There are none once the read has stopped moving.
struct MoveChain {
    std::vector<Link> links{};
    double beta = 0;
};

/// One visit to a variable, with the values that the engine really used.
struct Proposal {
    int variable = 0;             ///< With several layers, their variables are numbered on through them.
    double cost = 0;              ///< dE
    double probability = 0;       ///< Of accepting the flip.
    std::optional<double> draw{}; ///< In [0, 1]; accepted if below the probability. None if none was needed.
    bool accepted = false;
    std::shared_ptr<const MoveChain> chain{}; ///< If the move is more than a flip. `variable` is then its first.
};

[[nodiscard]] inline double acceptanceProbability(Acceptance acceptance, double beta, double cost)
{
    return acceptance == Acceptance::Gibbs ? 1 / (1 + std::exp(beta * cost)) : std::min(1.0, std::exp(-beta * cost));
}

/// A number that a method has at every sweep, beside beta, the energy and the flips.
struct Channel {
    std::string_view name; ///< In traces and plots.
    double value = 0;
};

/// One read in progress, advanced a sweep at a time: the replay of what a method did in a batch.
/// It keeps its model alive, and a clone goes on exactly as the original would.
class Chain {
public:
    virtual ~Chain() = default;

    /// Returns the number of flips. Appends every visit to `log`, if there is one. Within a sweep only the
    /// logged flips may change a layer, so layers trade places at its end.
    virtual int sweep(double beta, std::vector<Proposal>* log) = 0;
    /// Where the read is now: with several layers, the one that counts.
    [[nodiscard]] virtual const State& state() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Chain> clone() const = 0;

    /// All its states, such as the rungs of a ladder. Their number never changes.
    [[nodiscard]] virtual std::vector<StateView> layers() const { return {state()}; }
    /// The state that the read would end with now.
    [[nodiscard]] virtual const State& outcome() const { return state(); }
    /// For a method that does not follow the plan's betas: the one to report.
    [[nodiscard]] virtual std::optional<double> ownBeta() const { return {}; }
    [[nodiscard]] virtual Insight insight() const { return {}; }
    /// Always the same names, in the same order.
    [[nodiscard]] virtual std::vector<Channel> channels() const { return {}; }
    /// The proposals that each sweep logs.
    [[nodiscard]] virtual int visitsPerSweep() const { return static_cast<int>(layers().size() * state().size()); }
};

} // namespace annealscope
