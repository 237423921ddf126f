#pragma once

#include "annealscope/run/timeline.h"
#include "model/jobs/annealer.h"

namespace annealscope {

/// The watched read of an annealer's run, recorded on a worker thread.
class Replay : public Observable {
    Q_OBJECT

public:
    explicit Replay(const Annealer& annealer);

    [[nodiscard]] const Annealer& annealer() const { return m_annealer; }
    /// From 0.
    [[nodiscard]] int read() const { return m_read; }
    [[nodiscard]] const std::vector<Hold>& holds() const { return m_holds; }
    /// A manual read is not the one that the run counted.
    [[nodiscard]] bool isManual() const { return !m_holds.empty(); }
    /// The beta that is held by hand for the sweep after this one.
    [[nodiscard]] std::optional<double> heldBetaAfter(int sweep) const;
    /// Null until the start state is on record.
    [[nodiscard]] const Timeline* timeline() const { return m_shown.get(); }
    [[nodiscard]] bool isBusy() const { return m_waitsForOrigin || m_job.isBusy(); }

    void watch(int read, std::vector<Hold> holds = {});
    /// Sets the beta from the sweep on, or hands it back to the schedule. Later holds are dropped.
    void hold(int sweep, std::optional<double> beta);
    void poll();

private:
    void record();

    const Annealer& m_annealer;
    int m_read = 0;
    std::vector<Hold> m_holds;
    bool m_waitsForOrigin = false;
    std::shared_ptr<Timeline> m_shown;
    std::shared_ptr<Timeline> m_recording;
    /// A new hold changes nothing up to its sweep, so the old record stays until the new one is there.
    int m_showFrom = 0;
    Background<Stretch> m_job;
};

/// A replay at one position.
struct Moment {
    int sweep = 0;
    State state{}; ///< Of the full model.
    double energy = 0;
    double beta = 0;
    double acceptance = 0;
    std::optional<Proposal> proposal{}; ///< Inside a sweep, the last visit; its variable is of the sampled model.
};

/// A sweep past the record gives the last one on record. See Viewpoint for `visit`.
[[nodiscard]] std::optional<Moment> momentOf(const Replay& replay, int sweep, int visit = 0);

} // namespace annealscope
