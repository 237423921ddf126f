#pragma once

#include "annealscope/problem/problem.h"
#include "annealscope/proof/decision.h"

#include <QJsonValue>

namespace annealscope {

/// What an exact check has shown. It keeps at most two `answers`, which is enough to show that there are several. Its
/// `enumeration` is of the sampled model, if that is small enough: that describes the QUBO, and proves nothing of the
/// problem.
struct Proof : Decision {
    std::vector<int> conflictingGivens{}; ///< If unsat: places of an answer whose givens cannot all hold.
    std::optional<int> starved{};         ///< If unsat: a constraint that the givens leave no candidate.
    std::optional<int> count{};           ///< Of the solutions, once they have been counted: at most mostCounted.

    std::optional<State> lowestFeasible{}; ///< Of the full model: the best of its lowest states that are feasible.
    std::optional<State> optimalState{};   ///< Of the full model: one that reaches the optimum.

    static constexpr int mostCounted = Optimum::mostSolutions;
};

/// A kind's exact check. By default it is the core's decide().
class Checking {
public:
    struct Finding {
        QString key;
        QJsonValue value;
        QString written{}; ///< As its line of a report has it, if that is not plain from the value.
    };

    virtual ~Checking() = default;

    [[nodiscard]] virtual bool hasExactCheck(const Problem& problem) const;
    /// False if what prove() gives is the same under any weights and encoding.
    [[nodiscard]] virtual bool describesTheQubo() const { return true; }
    /// For a problem that has one. Nothing if it was stopped. The time limit is as in DecisionOptions.
    [[nodiscard]] virtual std::optional<Proof> prove(const Problem& problem, const std::stop_token& stop,
                                                     std::optional<double> timeLimit) const;
    /// Up to Proof::mostCounted. Nothing if it was stopped.
    [[nodiscard]] virtual std::optional<int> countAnswers(const Domain& /*domain*/,
                                                          const std::stop_token& /*stop*/) const
    {
        return {};
    }
    /// Why there is no solution, if that is so, for a report.
    [[nodiscard]] virtual std::vector<Finding> explainConflict(const Domain& domain, const Proof& proof) const;
};

} // namespace annealscope
