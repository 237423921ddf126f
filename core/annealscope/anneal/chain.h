#pragma once

#include "annealscope/anneal/plan.h"

#include <algorithm>
#include <cmath>

namespace annealscope {

/// One visit to a variable, with the values that the engine really used.
struct Proposal {
    int variable = 0;
    double cost = 0;              ///< dE
    double probability = 0;       ///< Of accepting the flip.
    std::optional<double> draw{}; ///< In [0, 1]; accepted if below the probability. None if none was needed.
    bool accepted = false;
};

[[nodiscard]] inline double acceptanceProbability(Acceptance acceptance, double beta, double cost)
{
    return acceptance == Acceptance::Gibbs ? 1 / (1 + std::exp(beta * cost)) : std::min(1.0, std::exp(-beta * cost));
}

/// One read, advanced a sweep at a time: the replay of what an engine did in a batch.
/// It keeps its model alive, and a clone goes on exactly as the original would.
class Chain {
public:
    virtual ~Chain() = default;

    /// Returns the number of flips. Appends every visit to `log`, if there is one.
    virtual int sweep(double beta, std::vector<Proposal>* log) = 0;
    [[nodiscard]] virtual const State& state() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Chain> clone() const = 0;
};

} // namespace annealscope
