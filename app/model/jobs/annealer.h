#pragma once

#include "io/setup/experiment.h"
#include "model/jobs/background.h"
#include "model/state/observable.h"

namespace annealscope {

/// One run, filled in from a worker thread as its reads finish.
class Annealer : public Observable {
    Q_OBJECT

public:
    /// Null before the first start.
    [[nodiscard]] const Run* run() const { return m_run.get(); }
    /// The run as it is now, for keeping or for another thread. Reads that come later go into a copy.
    [[nodiscard]] std::shared_ptr<const Run> snapshot() const;
    [[nodiscard]] bool isBusy() const { return m_job.isBusy() || m_waiting; }
    [[nodiscard]] bool isSampling() const { return m_job.isBusy(); }
    /// True if there is a run, and it was made from just these.
    [[nodiscard]] bool isRunOf(const SharedDomain& instance, const Settings& settings) const;

    [[nodiscard]] bool isStale(const Setup& setup) const { return m_run && !isRunOf(setup.domain, setup.settings); }

    /// `onlyReads` ends the run early, to repeat one that had been stopped.
    void start(std::shared_ptr<const Problem> problem, const Settings& settings, std::optional<int> onlyReads = {});
    /// The same, but no read is sampled until release().
    void prepare(std::shared_ptr<const Problem> problem, const Settings& settings, std::optional<int> onlyReads = {});
    void release();
    /// For a problem with the very same model, which is only drawn differently.
    void rebind(std::shared_ptr<const Problem> problem);
    /// Takes a run that has ended elsewhere as its own, with replaced() and finished().
    void adopt(Run run);
    /// Keeps the reads that have finished.
    void stop();
    void clear();
    void poll();

signals:
    /// The run is another one, or none. Comes before changed().
    void replaced();
    /// The run has all the reads that it was started for.
    void finished();

private:
    /// Copies it first if a snapshot has been handed out.
    Run& ownRun();
    void setRun(std::shared_ptr<Run> run);

    std::shared_ptr<Run> m_run;
    mutable bool m_isShared = false;
    Job<RunProgress>::Work m_waiting;
    Background<RunProgress> m_job;
};

} // namespace annealscope
