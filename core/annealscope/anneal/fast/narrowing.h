#pragma once

#include "annealscope/anneal/plan.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace annealscope::fast {

class LaneModel;

/// A LaneModel rounded to 16 bits: field = quantum * (base + the steps of what is on), give or take `error` quanta.
struct Narrowing {
    /// No field is larger. The rest of the 16 bits is left for a pull.
    static constexpr int reach = 24'000;

    double quantum = 1;
    double error = 0;
    std::vector<std::int16_t> bases{}; ///< By variable.
    std::vector<std::int16_t> steps{}; ///< In the order of the links.

    /// Nothing if so few bits would leave too many verdicts in doubt.
    [[nodiscard]] static std::optional<Narrowing> of(const LaneModel& model);

    /// How far ScalarChain's running sum of a field may be from a fresh one, at the end of the plan.
    [[nodiscard]] double drift(const LaneModel& model, const Plan& plan) const;
    [[nodiscard]] bool suits(const LaneModel& model, const Plan& plan) const;
};

} // namespace annealscope::fast
