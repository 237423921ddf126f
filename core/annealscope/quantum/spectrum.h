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
        std::vector<double>
            levels{}; ///< Above the lowest, which comes first. Those that end in a ground state, and up to two more.
    };

    std::vector<Point> points{}; ///< By s.
    /// The least distance from the lowest level to the first that does not end in a ground state.
    double minimumGap = 0;
    double minimumGapAt = 0;
};

/// False if every state is a ground state, or too many are.
[[nodiscard]] bool hasGap(const StateSpace& space);
/// For a space that has one. Nothing if it is stopped. The core has it only if it was built with Eigen.
[[nodiscard]] std::optional<Spectrum> spectrumOf(const StateSpace& space, const std::stop_token& stop = {});

} // namespace annealscope
