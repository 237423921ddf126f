#pragma once

#include "annealscope/sampling/plan.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace annealscope::fast {

class LaneModel;

/// A LaneModel rounded to 16 bits: field = quantum * (base + the steps of what is on), give or take `error` quanta.
struct Narrowing {
    /// No field is larger. The rest of the 16 bits is left for a pull.
    static constexpr int reach = 24'000;

    static constexpr int quadLinks = 4;

    struct Step {
        std::uint32_t target = 0;
        std::uint32_t size = 0; ///< Twice over, as a word is the cheapest size to broadcast.
    };

    /// For each way that the targets of four links can be on, the two bytes of the sum of their steps.
    struct alignas(16) Quad {
        std::array<std::uint8_t, 1U << quadLinks> low{};
        std::array<std::uint8_t, 1U << quadLinks> high{};
    };

    struct Site {
        std::uint32_t firstStep = 0; ///< Steps of size 0 fill the gap up to the next multiple of four.
        std::uint32_t endStep = 0;
        std::uint32_t base = 0;   ///< These two are twice over too.
        std::uint32_t whenOn = 0; ///< A flip to off costs this plus the complement of the level.
    };

    double quantum = 1;
    double error = 0;
    bool isExact = false; ///< The error is only that of a double's last bits.
    std::vector<Site> sites{};
    std::vector<Step> steps{}; ///< In the order of the links.
    std::vector<Quad> quads{}; ///< One for four steps, unless the model counts rules.

    /// Nothing if so few bits would leave too many verdicts in doubt.
    [[nodiscard]] static std::optional<Narrowing> of(const LaneModel& model);

    /// How far ScalarChain's running sum of a field may be from a fresh one, at the end of the plan.
    [[nodiscard]] double drift(const LaneModel& model, const Plan& plan) const;
    [[nodiscard]] bool suits(const LaneModel& model, const Plan& plan) const;
    /// True if a byte times this fits in 16 bits, with little rounding.
    [[nodiscard]] bool holdsTiltsOf(double strength) const;
};

} // namespace annealscope::fast
