#pragma once

#include "annealscope/run/diagnosis.h"
#include "model/jobs/annealer.h"

namespace annealscope {

/// When a run has finished, it diagnoses that on a worker thread.
class Adviser : public Observable {
    Q_OBJECT

public:
    explicit Adviser(const Annealer& annealer);

    /// For the annealer's present run.
    [[nodiscard]] const Diagnosis& diagnosis() const { return m_diagnosis; }
    /// The objective that the short constrained search has reached, if there is one.
    [[nodiscard]] std::optional<double> reference() const
    {
        const std::optional<Yardstick>& yardstick = m_diagnosis.yardstick;
        return yardstick && yardstick->reference ? std::optional(yardstick->reference->objective) : std::nullopt;
    }
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

    void stop();
    void poll();

private:
    Diagnosis m_diagnosis;
    Background<Diagnosis> m_job;
};

} // namespace annealscope
