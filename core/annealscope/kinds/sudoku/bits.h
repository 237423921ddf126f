#pragma once

#include "annealscope/kinds/sudoku/rules.h"
#include "annealscope/qubo/fixing.h"

namespace annealscope {

/// The cell of a given that settles the bit: its own, or one that it clashes with directly.
/// A family of weight 0 settles nothing, or fixing would enforce a rule that the model lacks.
[[nodiscard]] std::optional<int> settlingGiven(const Board& givens, const Weights& weights, int bit);

/// Fixes the bits that a given settles, and propagates no further.
[[nodiscard]] Fixing fixGivens(const Board& givens, const Weights& weights = unitWeights);

[[nodiscard]] State toState(const Board& board);

/// A cell with no digit on, or several, comes out empty.
[[nodiscard]] Board decode(Shape shape, StateView state);

} // namespace annealscope
