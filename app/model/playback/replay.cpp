#include "model/playback/replay.h"

#include "model/jobs/workers.h"

namespace annealscope {
namespace {

/// In terms visited: a few milliseconds.
constexpr double workWithinAFrame = 4e6;

} // namespace

Replay::Replay(const Annealer& annealer, Transport& transport) : m_annealer(annealer), m_transport(transport)
{
    connect(&annealer, &Annealer::replaced, this, [this] {
        m_isChosen = false;
        begin(0, {}, false);
    });
    // Whoever has paused inside a read is looking at it.
    connect(&annealer, &Annealer::finished, this, [this] {
        if (!m_isChosen && !isManual()
            && (m_transport.isPlaying() || m_transport.sweep() >= m_annealer.run()->sweeps()))
            show(m_preferred);
    });
    connect(&transport, &Transport::changed, this, &Replay::followCursor);
}

std::optional<double> Replay::heldBetaAfter(int sweep) const
{
    const auto later = std::ranges::upper_bound(m_holds, sweep, {}, &Hold::sweep);
    return later == m_holds.begin() ? std::nullopt : std::prev(later)->beta;
}

bool Replay::lags() const
{
    return m_moment && !m_transport.isPlaying() && m_moment->sweep != std::min(m_transport.sweep(), m_shown->sweeps());
}

void Replay::show(Pick pick)
{
    const Tally& tally = m_annealer.run()->tally;
    const int read = pick == Pick::First ? 0 : pick == Pick::Best ? tally.foremostRead() : tally.typicalRead();
    if (read != m_read || isManual() || !m_moment)
        begin(read, {}, true);
}

void Replay::watch(int read, std::vector<Hold> holds)
{
    m_isChosen = true;
    begin(read, std::move(holds), false);
}

void Replay::begin(int read, std::vector<Hold> holds, bool isPicked)
{
    m_isPicked = isPicked;
    const Run* run = m_annealer.run();
    m_read = run ? std::clamp(read, 0, run->settings.reads - 1) : 0;
    m_holds = std::move(holds);
    m_seeker.cancel();
    m_shown.reset();
    m_moment.reset();
    m_sought.reset();
    m_showFrom = isPicked ? m_transport.sweep() : 0;
    record();
    emit changed();
    emit moved.changed();
}

void Replay::play(int read)
{
    watch(read);
    m_transport.seek(0);
    m_transport.setPlaying(true);
}

void Replay::hold(std::optional<double> beta)
{
    const int sweep = m_transport.sweep();
    std::erase_if(m_holds, [&](const Hold& earlier) { return earlier.sweep >= sweep; });
    if (beta != heldBetaAfter(sweep))
        m_holds.push_back({sweep, beta});
    m_showFrom = m_shown == m_recording ? sweep : std::min(sweep, m_showFrom);
    record();
    emit changed();
}

void Replay::stepTemperature(bool forward)
{
    if (!m_shown)
        return;
    const int step = forward ? 1 : -1;
    // A schedule with a beta for every sweep would take thousands of steps.
    constexpr int mostSteps = 20;
    const int stride = std::max(m_shown->sweeps() / mostSteps, 1);
    int sweep = (forward ? m_transport.sweep() / stride + 1 : (m_transport.sweep() - 1) / stride) * stride;
    while (sweep > 0 && sweep < m_shown->sweeps() && m_shown->beta(sweep) == m_shown->beta(sweep + 1))
        sweep += step;
    m_transport.setPlaying(false);
    m_transport.seek(sweep);
}

void Replay::stop()
{
    m_waitsForOrigin = false;
    m_recorder.cancel();
    m_seeker.cancel();
    m_sought.reset();
    m_stoppedAt = cursor();
    emit changed();
}

void Replay::record()
{
    m_recorder.cancel();
    m_recording.reset();
    m_stoppedAt.reset();
    const Run* run = m_annealer.run();
    if (run && !run->originOf(m_read) && !m_annealer.isBusy())
        m_read = std::max(run->tally.size() - 1, 0); // the run was stopped short of this read
    m_waitsForOrigin = run && !run->originOf(m_read);
    if (!run || m_waitsForOrigin)
        return;
    m_recording = std::make_shared<Timeline>(*run, m_read, m_holds);
    m_recorder.start([timeline = m_recording](const auto& send, const std::stop_token& stop) {
        workers::giveWay(workers::Niceness::WatchedRead);
        timeline->record(send, stop);
    });
}

void Replay::followCursor()
{
    if (m_stoppedAt == cursor() && !m_transport.isPlaying())
        return;
    m_stoppedAt.reset();
    const bool isWhole = m_recording && m_recording->isComplete();
    const int valid = !m_shown                 ? -1
                      : m_shown == m_recording ? m_shown->recorded()
                                               : std::min(m_showFrom, m_shown->recorded());
    if (m_annealer.run() && !isWhole && !isRecording()
        && m_transport.sweep() + (m_transport.isPlaying() ? 1 : 0) > valid) {
        m_showFrom = std::max(valid, 0);
        record();
        emit changed();
    }
    reachMoment();
}

void Replay::reachMoment()
{
    if (!m_shown)
        return;
    const int sweep = std::min(m_transport.sweep(), m_shown->recorded());
    const Position wanted{sweep,
                          sweep == m_transport.sweep() ? std::min(m_transport.visit(), m_shown->visitsPerSweep()) : 0};
    // A moving cursor would never let a moment be finished, so it waits for the one on its way.
    const bool isMoving = m_transport.isPlaying() || sweep != m_transport.sweep();
    if (wanted == m_sought || (m_seeker.isBusy() && isMoving))
        return;
    const Lookup lookup = m_shown->lookUp(wanted.first, wanted.second, averagingWindow, moment());
    m_sought = wanted;
    if (lookup.work > workWithinAFrame) {
        m_seeker.start([lookup](const auto& send, const std::stop_token& stop) { send(lookup.perform(stop)); });
    } else {
        m_seeker.cancel();
        m_moment = lookup.perform({});
    }
    emit moved.changed();
}

void Replay::poll()
{
    if (m_waitsForOrigin)
        record();
    if (m_seeker.poll([&](std::optional<Moment> reached) { m_moment = std::move(reached); })) {
        reachMoment();
        emit moved.changed();
    }
    if (!m_recorder.poll([&](Stretch stretch) { m_recording->append(std::move(stretch)); }))
        return;
    if (m_shown != m_recording && m_recording->recorded() >= std::min(m_showFrom, m_recording->sweeps())) {
        m_shown = m_recording;
        m_seeker.cancel();
        m_sought.reset();
        if (m_moment)
            m_moment->foothold = {};
    }
    reachMoment();
    emit changed();
}

} // namespace annealscope
