#pragma once

#include "annealscope/proof/exact_check.h"
#include "model/jobs/background.h"
#include "model/state/observable.h"

namespace annealscope {

/// The exact check of one puzzle, on a worker thread. It shares nothing with sampling.
class Prover : public Observable {
    Q_OBJECT

public:
    /// Null until a check of the present puzzle has finished.
    [[nodiscard]] const ExactResult* result() const { return m_result ? &*m_result : nullptr; }
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

    /// Another puzzle, or none, forgets the result.
    void setPuzzle(const Board* givens);
    void start();
    void stop();
    void toggle() { isBusy() ? stop() : start(); }
    void poll();

private:
    std::optional<Board> m_givens;
    std::optional<ExactResult> m_result;
    Background<std::optional<ExactResult>> m_job;
};

} // namespace annealscope
