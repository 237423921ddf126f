#pragma once

#include "annealscope/run/landscape.h"
#include "model/jobs/background.h"
#include "model/jobs/prover.h"
#include "model/playback/replay.h"

namespace annealscope {

/// Measures the ground around the watched read's end, seen from the best known state. A run keeps no states, so it
/// replays the read on a worker thread.
class LandscapeSurvey : public Observable {
    Q_OBJECT

public:
    struct Journey {
        std::vector<double> path;   ///< From the read's end to the best known state.
        std::vector<double> beyond; ///< From the read's end further away.
    };

    LandscapeSurvey(const Replay& replay, const Prover& prover);

    /// Empty until a run has finished or been stopped.
    [[nodiscard]] const State& reference() const { return m_reference; }
    [[nodiscard]] const Journey& journey() const { return m_journey; }
    [[nodiscard]] bool isBusy() const;

    /// Nothing runs while nobody is looking.
    void setActive(bool active);
    void stop();
    void poll();

private:
    void sync();

    const Replay& m_replay;
    const Prover& m_prover;
    bool m_isActive = false;
    bool m_isDue = false;
    std::shared_ptr<const Plan> m_plan;
    std::optional<std::pair<int, std::vector<Hold>>> m_watched;
    State m_reference;
    Journey m_journey;
    Background<Journey> m_journeyJob;
};

} // namespace annealscope
