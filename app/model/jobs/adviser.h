#pragma once

#include "annealscope/run/diagnosis.h"
#include "model/jobs/annealer.h"

namespace annealscope {

/// When a run has finished, it tries on a worker thread whether one change to the settings would do better.
class Adviser : public Observable {
    Q_OBJECT

public:
    explicit Adviser(const Annealer& annealer);

    /// For the annealer's present run.
    [[nodiscard]] const std::optional<Remedy>& remedy() const { return m_remedy; }
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

    void stop();
    void poll();

private:
    std::optional<Remedy> m_remedy;
    Background<std::optional<Remedy>> m_job;
};

} // namespace annealscope
