#pragma once

#include "annealscope/sampling/plan.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace annealscope::fast {

class LaneModel;

/// A LaneModel rounded to 16 bits, for the narrow kernel. A field is quantum * (base + the steps of the links whose
/// targets are on), and is wrong by at most `error` quanta.
struct Narrowing {
    /// No field is larger than this many quanta. The rest of the 16 bits is left for a pull.
    static constexpr int reach = 24'000;

    static constexpr int quadLinks = 4;

    struct Step {
        std::uint32_t target = 0;
        /// In quanta. The 16 bits are repeated in both halves, as a 32-bit word is the cheapest to spread over a
        /// vector.
        std::uint32_t size = 0;
    };

    /// A table for four links. For each of the 16 ways in which their targets can be on, it has the low and the high
    /// byte of the sum of their steps.
    struct alignas(16) Quad {
        std::array<std::uint8_t, 1U << quadLinks> low{};
        std::array<std::uint8_t, 1U << quadLinks> high{};
    };

    /// One variable. `base` and `whenOn` are repeated in both halves, like a step's size.
    struct Site {
        std::uint32_t firstStep = 0; ///< Steps of size 0 fill the gap up to the next multiple of four.
        std::uint32_t endStep = 0;
        std::uint32_t base = 0;   ///< The linear term. Turning on costs base + level.
        std::uint32_t whenOn = 0; ///< Turning off costs whenOn + ~level, which saves a negation.
    };

    double quantum = 1;
    double error = 0;
    bool isExact = false; ///< True if nothing was rounded but the last bits of a double.
    std::vector<Site> sites{};
    std::vector<Step> steps{}; ///< In the order of the links.
    std::vector<Quad> quads{}; ///< One for every four steps. Empty if the model counts rules.

    /// Returns nothing if 16 bits are too coarse for the model, which would leave too many verdicts in doubt.
    [[nodiscard]] static std::optional<Narrowing> of(const LaneModel& model);

    /// How far ScalarChain's running sum of a field may be from a fresh one, at the end of the plan.
    [[nodiscard]] double drift(const LaneModel& model, const Plan& plan) const;
    /// True if the narrow kernel can run this plan: under Metropolis's rule, and with a drift that seldom matters.
    [[nodiscard]] bool suits(const LaneModel& model, const Plan& plan) const;
    /// True if the strength is nearly a whole number of quanta, and any tilt times it fits in 16 bits.
    [[nodiscard]] bool holdsTiltsOf(double strength) const;
};

} // namespace annealscope::fast
