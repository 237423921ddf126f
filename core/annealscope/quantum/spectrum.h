#pragma once

#include "annealscope/quantum/state_space.h"

#include <optional>
#include <stop_token>

namespace annealscope {

/// The lowest eigenvalues of H(s), as evolution.h defines it.
struct Spectrum {
    /// With more ground states, too many levels lie below the gap.
    static constexpr int mostGroundStates = 48;

    struct Point {
        double s = 0;
        /// Eigenvalues less the lowest, in ascending order: one for each ground state, and up to two more.
        std::vector<double> levels{};
    };

    std::vector<Point> points{}; ///< In ascending order of s.
    /// The least distance from the lowest level to the first that does not end in a ground state.
    double minimumGap = 0;
    double minimumGapAt = 0;
};

/// False if every state is a ground state, or too many are.
[[nodiscard]] bool hasGap(const StateSpace& space);
/// Throws std::invalid_argument unless hasGap(space). Returns nothing if it is stopped. It is defined only if the core
/// was built with Eigen.
[[nodiscard]] std::optional<Spectrum> spectrumOf(const StateSpace& space, const std::stop_token& stop = {});

} // namespace annealscope
