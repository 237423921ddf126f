#pragma once

#include "annealscope/qubo/qubo.h"

#include <optional>
#include <vector>

namespace annealscope {

/// Exactly-one rules whose pairs add up to exactly the model's pairs, with no variable in more than `mostEach` rules.
/// Returns nothing if none are found. The linear terms are ignored, so the rules are only a quicker way to compute
/// fields, and say nothing of what the model means.
[[nodiscard]] std::optional<std::vector<ExactlyOne>> cliquesOf(const Qubo& model, int mostEach);

/// The exactly-one constraints that a model seems to have been built from: cliques of equal pairs, whose members'
/// linear terms are what the squares would add. It is a guess, so nothing may be judged or proved by it.
[[nodiscard]] std::vector<ExactlyOne> inferGroups(const Qubo& model);

} // namespace annealscope
