#pragma once

#include "annealscope/problem/problem.h"
#include "annealscope/proof/decision.h"

namespace annealscope {

/// decide(), with the answer of a short constrained search to start from. That saves the solver much of its work, and
/// proves nothing that the judge does not confirm. Throws Stopped.
[[nodiscard]] Decision checkProblem(const Problem& problem, std::optional<double> timeLimit,
                                    const std::stop_token& stop);

} // namespace annealscope
