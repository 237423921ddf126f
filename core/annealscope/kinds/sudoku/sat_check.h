#pragma once

#include "annealscope/kinds/sudoku/rules.h"
#include "annealscope/proof/verdict.h"

#include <stop_token>

// Proof, apart from sampling: a SAT solver solves the puzzle, excludes that board and solves again.

namespace annealscope {

struct ExactResult {
    ExactVerdict verdict = ExactVerdict::Unsat;
    std::vector<Board> solutions{}; ///< None, one or two.
    /// If unsat: cells whose givens cannot all hold, although without any one of them the rest can.
    std::vector<int> conflictingGivens{};
    /// If unsat: a rule all of whose candidates clash directly with a given, if there is one.
    std::optional<Rule> starvedRule{};
};

/// The number of solutions, or `limit` if there are at least so many. Nothing if it was stopped.
[[nodiscard]] std::optional<int> countSolutions(const Board& givens, int limit, const std::stop_token& stop = {});

/// Nothing if it was stopped.
[[nodiscard]] std::optional<ExactResult> checkExactly(const Board& givens, const std::stop_token& stop = {});

} // namespace annealscope
