#pragma once

#include "annealscope/kinds/ampl/ampl_domain.h"
#include "annealscope/problem/problem.h"

// From the passages of a model's text to its QUBO, and back. Each problem here has an AmplDomain.

namespace annealscope {

/// What the passage adds to the full QUBO: a summand's terms, and the penalties of its rows and of its ties.
/// The QUBO is the sum of these.
[[nodiscard]] Qubo termsOfPassage(const Problem& problem, int passage);
/// A summand's terms alone, over the problem's own bits and as they are minimised. Nothing for another passage.
[[nodiscard]] std::optional<Qubo> summandOf(const AmplDomain& model, int passage);
/// Those that it declares, or that stand in it. In ascending order.
[[nodiscard]] std::vector<int> bitsOfPassage(const Problem& problem, int passage);
/// The passages that have this bit, or the pair of it and its partner.
[[nodiscard]] std::vector<int> passagesWith(const Problem& problem, int bit, std::optional<int> partner);

struct PassageShare {
    double energy = 0;
    int brokenRows = 0;
};
/// For each passage. The energies add up to that of the state, which is of the full model.
[[nodiscard]] std::vector<PassageShare> sharesOfPassages(const Problem& problem, StateView state);

} // namespace annealscope
