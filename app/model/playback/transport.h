#pragma once

#include "model/state/observable.h"

#include <array>
#include <limits>

namespace annealscope {

/// The cursor over a read, and how it moves. It has no effect on what is recorded.
class Transport : public Observable {
    Q_OBJECT

public:
    static constexpr double instant = std::numeric_limits<double>::infinity();
    /// In sweeps a second.
    static constexpr std::array speeds{1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 1e5, instant};

    [[nodiscard]] int sweeps() const { return m_sweeps; }
    [[nodiscard]] int visitsPerSweep() const { return m_visitsPerSweep; }
    [[nodiscard]] int sweep() const { return m_sweep; }
    /// Inside the sweep, the visits made so far; 0 once the sweep is whole.
    [[nodiscard]] int visit() const { return m_visit; }
    [[nodiscard]] bool isPlaying() const { return m_playing; }
    [[nodiscard]] int speedIndex() const { return m_speedIndex; }

    /// Goes to the start of a read of this size, paused.
    void reset(int sweeps);
    /// Known only once the read has begun.
    void setVisitsPerSweep(int visits);
    void seek(int sweep, int visit = 0);
    /// Playing from the end starts over.
    void setPlaying(bool playing);
    void setSpeedIndex(int index);
    /// These two pause.
    void stepSweeps(int count);
    void stepVisit(bool forward);
    /// Playing waits at `recorded`, the last sweep that can be shown.
    void advance(double seconds, int recorded);

private:
    int m_sweeps = 0;
    int m_visitsPerSweep = 0;
    int m_sweep = 0;
    int m_visit = 0;
    bool m_playing = false;
    int m_speedIndex = 5;
    double m_owed = 0; ///< The part of a sweep that has elapsed.
};

} // namespace annealscope
