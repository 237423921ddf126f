#pragma once

#include "annealscope/run/problem.h"

#include <optional>
#include <stop_token>

namespace annealscope {

/// What going through a problem's own bits has shown. No penalty, weight or slack bit plays a part in it.
struct Optimum {
    std::optional<State> state{}; ///< Of the full model. Nothing if no answer keeps the constraints.
    double objective = 0;         ///< In the problem's own sense, with its soft constraints.
};

/// For a problem with an objective and at most Enumeration::mostVariables bits beside its slack; otherwise it throws
/// std::invalid_argument. Nothing if it is stopped.
[[nodiscard]] std::optional<Optimum> optimumOf(const Problem& problem, const std::stop_token& stop = {});

} // namespace annealscope
