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
        std::array<double, levelsKept> probabilities{}; ///< Of finding a state of each of the lowest energies.
    };

    double time = 0;
    std::vector<Point> points{};
    std::vector<double> probabilities{}; ///< Of each state, at the end.

    [[nodiscard]] double groundProbability() const { return points.back().probabilities.front(); }
};

/// Past this the integration would take minutes: its steps must be short beside the steepest flip.
[[nodiscard]] double longestTime(const StateSpace& space);

/// Nothing if it is stopped. Throws std::invalid_argument unless the time is from 0 to longestTime().
[[nodiscard]] std::optional<Evolution> evolve(const StateSpace& space, double time, const std::stop_token& stop = {});

/// The exact chance that a geometric cooling by Metropolis's rule ends in a ground state, with a sweep for each unit of
/// the time, and at least one. Nothing if it is
/// stopped.
[[nodiscard]] std::optional<double> thermalGroundProbability(const StateSpace& space, BetaRange range, double time,
                                                             const std::stop_token& stop = {});

} // namespace annealscope
