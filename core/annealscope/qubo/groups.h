#pragma once

#include "annealscope/qubo/qubo.h"

#include <optional>
#include <vector>

namespace annealscope {

/// Rules whose pairs add up to exactly the model's, with no variable in more than `mostEach`; nothing if none are
/// found. The linear terms play no part, so these are a way to count and say nothing of what the model means.
[[nodiscard]] std::optional<std::vector<ExactlyOne>> cliquesOf(const Qubo& model, int mostEach);

/// The exactly-one constraints that a model seems to have been built from: cliques of equal pairs, whose members'
/// linear terms are what the squares would add. It is a guess, so nothing may be judged or proved by it.
[[nodiscard]] std::vector<ExactlyOne> inferGroups(const Qubo& model);

} // namespace annealscope
