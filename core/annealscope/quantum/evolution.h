#pragma once

#include "annealscope/quantum/state_space.h"
#include "annealscope/sampling/schedule.h"

#include <array>
#include <optional>
#include <stop_token>

namespace annealscope {

// Real quantum annealing: Schrodinger's equation (hbar = 1) for H(s) = s E - (1 - s) sum of sigma_x, with s = t / T,
// from the even superposition. It has no reads and no flips, and so is no Method.

struct Evolution {
    static constexpr int levelsKept = 4;

    struct Point {
        double s = 0;
        /// The probability of measuring a state of each of the lowest energies.
        std::array<double, levelsKept> probabilities{};
    };

    double time = 0;
    std::vector<Point> points{};
    std::vector<double> probabilities{}; ///< The probability of each state at the end.

    [[nodiscard]] double groundProbability() const { return points.back().probabilities.front(); }
};

/// The longest annealing time that evolve() takes. A longer one would need minutes, because the steps must be shorter
/// the more energy one flip can change.
[[nodiscard]] double longestTime(const StateSpace& space);

/// Anneals for this time. Returns nothing if it is stopped. Throws std::invalid_argument unless the time is from 0 to
/// longestTime().
[[nodiscard]] std::optional<Evolution> evolve(const StateSpace& space, double time, const std::stop_token& stop = {});

/// The exact chance that thermal annealing ends in a ground state. It cools geometrically under Metropolis's rule, with
/// a sweep for each unit of the time, and at least one. Returns nothing if it is stopped.
[[nodiscard]] std::optional<double> thermalGroundProbability(const StateSpace& space, BetaRange range, double time,
                                                             const std::stop_token& stop = {});

} // namespace annealscope
