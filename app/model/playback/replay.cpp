#include "model/playback/replay.h"

namespace annealscope {

Replay::Replay(const Annealer& annealer) : m_annealer(annealer)
{
    connect(&annealer, &Annealer::replaced, this, [this] { watch(0); });
}

std::optional<double> Replay::heldBetaAfter(int sweep) const
{
    const auto later = std::ranges::upper_bound(m_holds, sweep, {}, &Hold::sweep);
    return later == m_holds.begin() ? std::nullopt : std::prev(later)->beta;
}

void Replay::watch(int read, std::vector<Hold> holds)
{
    const Run* run = m_annealer.run();
    m_read = run ? std::clamp(read, 0, run->settings.reads - 1) : 0;
    m_holds = std::move(holds);
    m_shown.reset();
    m_showFrom = 0;
    record();
    emit changed();
}

void Replay::hold(int sweep, std::optional<double> beta)
{
    std::erase_if(m_holds, [&](const Hold& earlier) { return earlier.sweep >= sweep; });
    if (beta != heldBetaAfter(sweep))
        m_holds.push_back({sweep, beta});
    m_showFrom = sweep;
    record();
    emit changed();
}

void Replay::record()
{
    m_job.cancel();
    m_recording.reset();
    const Run* run = m_annealer.run();
    if (run && !run->originOf(m_read) && !m_annealer.isBusy())
        m_read = std::max(run->tally.size() - 1, 0); // the run was stopped short of this read
    m_waitsForOrigin = run && !run->originOf(m_read);
    if (!run || m_waitsForOrigin)
        return;
    m_recording = std::make_shared<Timeline>(*run, m_read, m_holds);
    m_job.start(
        [timeline = m_recording](const auto& send, const std::stop_token& stop) { timeline->record(send, stop); });
}

void Replay::poll()
{
    if (m_waitsForOrigin)
        record();
    if (!m_job.poll([&](Stretch stretch) { m_recording->append(std::move(stretch)); }))
        return;
    if (m_recording->recorded() >= std::min(m_showFrom, m_recording->sweeps()))
        m_shown = m_recording;
    emit changed();
}

std::optional<Moment> momentOf(const Replay& replay, int sweep, int visit)
{
    const Timeline* timeline = replay.timeline();
    if (!timeline)
        return std::nullopt;
    const Problem& problem = *replay.annealer().run()->problem;
    Moment moment{std::min(sweep, timeline->recorded())};
    moment.beta = timeline->beta(moment.sweep);

    const bool insideSweep = visit > 0 && sweep > 0 && sweep == moment.sweep && visit <= problem.sampled().size();
    State state = timeline->state(insideSweep ? sweep - 1 : moment.sweep);
    if (insideSweep) {
        const std::vector<Proposal> proposals = timeline->proposals(sweep);
        int flips = 0;
        for (const Proposal& proposal : std::span(proposals).first(visit)) {
            state[proposal.variable] ^= proposal.accepted ? 1U : 0U;
            flips += proposal.accepted ? 1 : 0;
        }
        moment.proposal = proposals[visit - 1];
        moment.energy = problem.energy(state);
        moment.acceptance = static_cast<double>(flips) / visit;
    } else {
        moment.energy = timeline->frames()[moment.sweep].energy;
        moment.acceptance = timeline->acceptance(moment.sweep);
    }
    moment.state = problem.fixing().expand(state);
    return moment;
}

} // namespace annealscope
