#pragma once

#include "io/kinds/problem_kind.h"
#include "model/jobs/background.h"
#include "model/state/observable.h"

namespace annealscope {

/// The exact check of one problem, on a worker thread. It shares nothing with sampling.
class Prover : public Observable {
    Q_OBJECT

public:
    /// Null until a check of the present problem has finished.
    [[nodiscard]] const Proof* result() const { return m_result ? &*m_result : nullptr; }
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

    [[nodiscard]] bool isPossible() const
    {
        return m_problem && kindOf(m_problem->domain()).checking().hasExactCheck(*m_problem);
    }

    [[nodiscard]] bool isOf(const SharedDomain& instance) const { return m_problem && m_problem->source() == instance; }

    /// Another model forgets the result.
    void setProblem(std::shared_ptr<const Problem> problem);
    void start();
    void stop();
    void toggle() { isBusy() ? stop() : start(); }
    void poll();

private:
    std::shared_ptr<const Problem> m_problem;
    std::optional<Proof> m_result;
    Background<std::optional<Proof>> m_job;
};

} // namespace annealscope
