#include "model/pages/landscape_survey.h"

#include "annealscope/run/timeline.h"

#include "model/playback/scene.h"

namespace annealscope {
namespace {

constexpr int fewestFlipsBeyond = 4;

} // namespace

LandscapeSurvey::LandscapeSurvey(const Replay& replay, const Prover& prover) : m_replay(replay), m_prover(prover)
{
    for (const Observable* source : std::initializer_list<const Observable*>{&replay, &replay.annealer(), &prover})
        connect(source, &Observable::changed, this, [this] { m_isDue = true; });
}

bool LandscapeSurvey::isBusy() const
{
    return m_isActive && (m_isDue || m_journeyJob.isBusy());
}

void LandscapeSurvey::setActive(bool active)
{
    if (std::exchange(m_isActive, active) == active)
        return;
    stop();
    m_plan.reset();
    m_isDue = true;
}

void LandscapeSurvey::stop()
{
    m_journeyJob.cancel();
    m_isDue = false;
    emit changed();
}

void LandscapeSurvey::poll()
{
    if (m_isActive && std::exchange(m_isDue, false))
        sync();
    if (m_journeyJob.poll([this](Journey journey) { m_journey = std::move(journey); }))
        emit changed();
}

void LandscapeSurvey::sync()
{
    const Annealer& annealer = m_replay.annealer();
    const std::shared_ptr<const Run> run = annealer.isBusy() ? nullptr : annealer.snapshot();
    State best;
    if (run && run->tally.size() > 0) {
        // The exact check may be of a puzzle that has been edited since.
        const Prover none;
        best = knownSolution(*run->problem, run.get(), m_prover.isOf(run->problem->source()) ? m_prover : none);
        if (best.empty())
            best = run->tally.bestState();
    }
    if (const auto plan = run ? run->plan : nullptr; plan != m_plan || best != m_reference) {
        m_plan = plan;
        m_reference = std::move(best);
        m_watched.reset();
    }
    const std::pair watched(m_replay.read(), m_replay.holds());
    if (std::exchange(m_watched, watched) == watched)
        return;
    m_journey = {};
    m_journeyJob.cancel();
    if (!m_reference.empty() && run->originOf(watched.first)) {
        m_journeyJob.start([run, watched, reference = m_reference](const auto& send, const std::stop_token& stop) {
            const Problem& problem = *run->problem;
            const Timeline read = recordRead(*run, watched.first, watched.second, stop);
            if (!read.isComplete())
                return;
            const State end = problem.fixing().expand(read.state(read.sweeps()));
            send(Journey{
                flipPath(problem, end, reference, stop),
                pathAway(problem, end, reference, std::max(distanceBetween(end, reference) / 3, fewestFlipsBeyond))});
        });
    }
    emit changed();
}

} // namespace annealscope
