#pragma once

#include "annealscope/problem/problem.h"
#include "annealscope/proof/decision.h"
#include "annealscope/proof/verification.h"

namespace annealscope {

/// decide(), with the answer of a short constrained search to start from. That saves the solver much of its work, and
/// proves nothing that the judge does not confirm. Throws Stopped.
[[nodiscard]] Decision checkProblem(const Problem& problem, std::optional<double> timeLimit,
                                    const std::stop_token& stop);

/// verify(), with a short search for the states that a large model is tried on. Throws Stopped.
[[nodiscard]] Verification verifyModel(const SharedDomain& model, const SharedDomain& reference, double timeLimit,
                                       const std::stop_token& stop);

} // namespace annealscope
