#pragma once

#include "annealscope/run/timeline.h"
#include "model/jobs/annealer.h"
#include "model/playback/transport.h"

namespace annealscope {

/// The sweeps that a moment's average covers.
inline constexpr int averagingWindow = 24;

/// The watched read of an annealer's run, and its moment at the transport's cursor. The recording,
/// and any moment that takes long to reach, are made on worker threads.
class Replay : public Observable {
    Q_OBJECT

public:
    /// Which read is shown once a run has ended, unless the user has chosen one.
    enum class Pick : std::uint8_t { First, Best, Typical };

    Replay(const Annealer& annealer, Transport& transport);

    /// The moment is another one. changed() is for the recording.
    Observable moved;

    [[nodiscard]] const Annealer& annealer() const { return m_annealer; }
    [[nodiscard]] Transport& transport() const { return m_transport; }
    /// From 0.
    [[nodiscard]] int read() const { return m_read; }
    [[nodiscard]] const std::vector<Hold>& holds() const { return m_holds; }
    /// A manual read is not the one that the run counted.
    [[nodiscard]] bool isManual() const { return !m_holds.empty(); }
    /// The beta that is held by hand for the sweep after this one.
    [[nodiscard]] std::optional<double> heldBetaAfter(int sweep) const;
    /// Null until the start state is on record.
    [[nodiscard]] const Timeline* timeline() const { return m_shown.get(); }
    /// At the cursor, or else the last one reached on the way. Null if there is none yet.
    [[nodiscard]] const Moment* moment() const { return m_moment ? &*m_moment : nullptr; }
    /// True if the moment is of another sweep than the cursor asks for.
    [[nodiscard]] bool lags() const;
    [[nodiscard]] bool isRecording() const { return m_waitsForOrigin || m_recorder.isBusy(); }
    /// Unlike isRecording(), it is false while it waits for the run.
    [[nodiscard]] bool isAnnealing() const { return m_recorder.isBusy(); }
    [[nodiscard]] bool isBusy() const { return isRecording() || m_seeker.isBusy(); }

    /// True until a read that has been picked can be shown at the cursor. Views keep their picture meanwhile.
    [[nodiscard]] bool isCatchingUp() const { return m_isPicked && !m_moment && isBusy(); }

    void prefer(Pick pick) { m_preferred = pick; }
    /// Goes to that read of a run that has any, at the same sweep.
    void show(Pick pick);
    /// The user's choice, which the end of the run leaves alone.
    void watch(int read, std::vector<Hold> holds = {});
    /// From its start.
    void play(int read);
    /// Sets the beta from the cursor on, or hands it back to the schedule. Later holds are dropped.
    void hold(std::optional<double> beta);
    /// To the next or previous sweep after which beta changes, in about twenty steps at most.
    void stepTemperature(bool forward);
    /// What is on record stays. Playing, or moving past it, takes the work up again.
    void stop();
    void poll();

private:
    using Position = std::pair<int, int>;

    [[nodiscard]] Position cursor() const { return {m_transport.sweep(), m_transport.visit()}; }
    void begin(int read, std::vector<Hold> holds, bool isPicked);
    void record();
    void followCursor();
    void reachMoment();

    const Annealer& m_annealer;
    Transport& m_transport;
    Pick m_preferred = Pick::Best;
    bool m_isChosen = false;
    bool m_isPicked = false;
    int m_read = 0;
    std::vector<Hold> m_holds;
    bool m_waitsForOrigin = false;
    std::shared_ptr<Timeline> m_shown;
    std::shared_ptr<Timeline> m_recording;
    /// A new hold changes nothing up to its sweep, so the old record stays until the new one is there.
    int m_showFrom = 0;
    std::optional<Moment> m_moment;
    std::optional<Position> m_sought; ///< In the shown record: that of the moment, or of the one being made.
    std::optional<Position> m_stoppedAt;
    Background<Stretch> m_recorder;
    Background<std::optional<Moment>> m_seeker;
};

} // namespace annealscope
