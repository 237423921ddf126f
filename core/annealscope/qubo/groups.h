#pragma once

#include "annealscope/qubo/qubo.h"

#include <optional>
#include <vector>

namespace annealscope {

/// Rules whose pairs add up to exactly the model's, with no variable in more than `mostEach`; nothing if none are
/// found. The linear terms play no part, so these are a way to count and say nothing of what the model means.
[[nodiscard]] std::optional<std::vector<ExactlyOne>> cliquesOf(const Qubo& model, int mostEach);

/// The exactly-one constraints that a model seems to have been built from.
struct InferredGroups {
    std::vector<ExactlyOne> groups{};
    std::vector<double> leftOver{}; ///< The sizes of the coefficients that remain without them: the objective's.
};

/// A guess from the coefficients: cliques of equal pairs, whose members' linear terms are what the squares would add.
[[nodiscard]] InferredGroups inferGroups(const Qubo& model);

} // namespace annealscope
