#pragma once

#include "annealscope/proof/optimum.h"
#include "annealscope/proof/verdict.h"

namespace annealscope {

/// What is proved of a problem itself, whatever its penalties. What is not proved is left empty.
struct Decision {
    std::optional<bool> isFeasible{};
    /// With an objective, the best feasible answer that is known. With none, solutions: all, up to
    /// Optimum::mostSolutions, if `areCounted`, and otherwise up to two.
    std::vector<Answer> answers{};
    bool areCounted = false;
    std::optional<ExactVerdict> verdict{}; ///< For a problem with no objective.
    std::optional<double> optimum{};       ///< In the problem's own sense, with its soft constraints.
    std::optional<double> bound{};         ///< If there is no optimum: no answer is better than this.
    /// If it is infeasible: constraints that cannot hold together, of which none can be left out.
    std::optional<std::vector<int>> conflict{};
    bool ranOutOfTime = false;
    std::optional<Enumeration> enumeration{}; ///< Of the objective, if the problem has no rows.
};

struct DecisionOptions {
    static constexpr double usualSeconds = 30;

    /// With none, a problem of up to Optimum::mostBits open bits is decided to the end, and the rest gets usualSeconds.
    std::optional<double> timeLimit{};
    std::stop_token stop{};
    /// Gives a state to start from, or an empty one. It is asked only for a large problem, and is judged like any
    /// other.
    std::function<State(const std::stop_token&)> suggest{};
};

/// True for a problem that has constraints of its own, or few enough bits.
[[nodiscard]] bool canDecide(const Domain& domain);
/// For a problem that it can decide. Throws Stopped.
[[nodiscard]] Decision decide(const Domain& domain, const DecisionOptions& options = {});

} // namespace annealscope
