#include "model/playback/transport.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace annealscope {

void Transport::reset(int sweeps)
{
    m_sweeps = sweeps;
    m_visitsPerSweep = 0;
    m_playing = false;
    seek(0);
}

void Transport::setVisitsPerSweep(int visits)
{
    if (std::exchange(m_visitsPerSweep, visits) != visits)
        seek(m_sweep, m_visit);
}

void Transport::seek(int sweep, int visit)
{
    m_sweep = std::clamp(sweep, 0, m_sweeps);
    m_visit = m_sweep > 0 ? std::max(0, m_visitsPerSweep > 0 ? std::min(visit, m_visitsPerSweep) : visit) : 0;
    m_owed = 0;
    emit changed();
}

void Transport::setPlaying(bool playing)
{
    m_playing = playing && m_sweeps > 0;
    if (m_playing)
        seek(m_sweep == m_sweeps ? 0 : m_sweep);
    else
        emit changed();
}

void Transport::setSpeedIndex(int index)
{
    m_speedIndex = std::clamp(index, 0, static_cast<int>(speeds.size()) - 1);
    emit changed();
}

void Transport::stepSweeps(int count)
{
    m_playing = false;
    const bool finishesThisSweep = count > 0 && m_visit > 0 && m_visit < m_visitsPerSweep;
    seek(m_sweep + count - (finishesThisSweep ? 1 : 0));
}

void Transport::stepVisit(bool forward)
{
    m_playing = false;
    const int made = m_visit > 0 ? m_visit : m_visitsPerSweep;
    if (forward && made < m_visitsPerSweep)
        seek(m_sweep, made + 1);
    else if (forward)
        seek(m_sweep + 1, m_sweep < m_sweeps ? 1 : m_visit);
    else if (made > 1)
        seek(m_sweep, made - 1);
    else
        seek(m_sweep - 1, m_visitsPerSweep);
}

void Transport::advance(double seconds, int recorded)
{
    if (!m_playing || (recorded <= m_sweep && m_sweep < m_sweeps))
        return;
    const double speed = speeds[m_speedIndex];
    const double due = speed == instant ? m_sweeps : m_owed + speed * seconds;
    m_owed = due - std::floor(due);
    if (due < 1)
        return;
    m_sweep =
        std::max(m_sweep, static_cast<int>(std::min({m_sweep + std::floor(due), 1.0 * recorded, 1.0 * m_sweeps})));
    m_playing = m_sweep < m_sweeps;
    emit changed();
}

} // namespace annealscope
