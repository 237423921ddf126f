#pragma once

#include "annealscope/sampling/chain.h"
#include "annealscope/sampling/plan.h"

#include <algorithm>
#include <memory>

namespace annealscope {

// Annealing of the augmented Lagrangian. Each read keeps a multiplier for each exactly-one rule of the model, which
// rises while several members are on and falls while none is. A variable's dE has the sum of its rules' multipliers
// added, which is nothing on balance for a state that keeps them all. Energies are those of the model alone.

namespace fast {
class LaneModel;
class PlainBatch;
} // namespace fast

inline constexpr int sweepsPerMultiplierStep = 8;

/// The steps by which a multiplier moves after so many sweeps. It has far to go at first, and must settle later.
[[nodiscard]] constexpr int multiplierGain(int sweeps)
{
    return std::max(1, 12'800 / (200 + sweeps));
}

/// The plan must outlive it.
[[nodiscard]] std::unique_ptr<fast::PlainBatch>
makeBatchWithMultipliers(const std::shared_ptr<const fast::LaneModel>& model, const Plan& plan, double step);

[[nodiscard]] std::unique_ptr<Chain> replayWithMultipliers(const Plan& plan, int read, double step);

} // namespace annealscope
