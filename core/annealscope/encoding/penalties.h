#pragma once

#include "annealscope/kinds/sudoku/rules.h"
#include "annealscope/qubo/qubo.h"

// Where a state's energy comes from, counted rule by rule with no coefficients.

namespace annealscope {

struct BrokenRule {
    Rule rule;
    int bitsOn = 0;
    double cost = 0; ///< 0 if the rule's family is switched off: broken all the same.
};

[[nodiscard]] std::vector<BrokenRule> brokenRules(const Board& givens, const Weights& weights, StateView state);
[[nodiscard]] PerFamily costByFamily(std::span<const BrokenRule> broken);
[[nodiscard]] int bitsOnIn(Shape shape, const Rule& rule, StateView state);

} // namespace annealscope
