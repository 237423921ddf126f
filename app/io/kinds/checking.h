#pragma once

#include "annealscope/problem/problem.h"
#include "annealscope/proof/optimum.h"
#include "annealscope/proof/verdict.h"

#include <QJsonValue>

namespace annealscope {

/// What an exact check has shown.
struct Proof {
    ExactVerdict verdict = ExactVerdict::Unsat; ///< For a problem with no objective.
    std::vector<Answer> solutions{};
    std::vector<int> conflict{};  ///< If unsat: places of an answer whose givens cannot all hold.
    std::optional<int> starved{}; ///< If unsat: a constraint that the givens leave no candidate.
    std::optional<int> count{};   ///< Of the solutions, once they have been counted: at most mostCounted.

    /// Of the sampled model, if that is small enough. It describes the QUBO, and proves nothing of the problem.
    std::optional<Enumeration> enumeration{};
    std::optional<State> lowestFeasible{}; ///< Of the full model: the best of its lowest states that are feasible.
    std::optional<double> optimum{};     ///< The problem's own, whatever the penalties. None if no answer is feasible.
    std::optional<State> optimalState{}; ///< Of the full model: one that reaches it.

    static constexpr int mostCounted = Optimum::mostSolutions;
};

/// A kind's exact check. By default it goes through the answers of a problem that is small enough.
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
    /// For a problem that has one. Nothing if it was stopped.
    [[nodiscard]] virtual std::optional<Proof> prove(const Problem& problem, const std::stop_token& stop) const;
    /// Up to Proof::mostCounted. Nothing if it was stopped.
    [[nodiscard]] virtual std::optional<int> countAnswers(const Domain& /*domain*/,
                                                          const std::stop_token& /*stop*/) const
    {
        return {};
    }
    /// Why there is no solution, for a report.
    [[nodiscard]] virtual std::vector<Finding> explainConflict(const Domain& /*domain*/, const Proof& /*proof*/) const
    {
        return {};
    }
};

} // namespace annealscope
