#include "model/pages/landscape_survey.h"

#include "model/playback/scene.h"

namespace annealscope {
namespace {

constexpr int mostTrailPoints = 400;
constexpr int mostEnds = 500;
/// In proposals: a few seconds.
constexpr double workOnEnds = 3e8;

} // namespace

LandscapeSurvey::LandscapeSurvey(const Replay& replay, const Prover& prover) : m_replay(replay), m_prover(prover)
{
    for (const Observable* source : std::initializer_list<const Observable*>{&replay, &replay.annealer(), &prover})
        connect(source, &Observable::changed, this, [this] { m_isDue = true; });
}

bool LandscapeSurvey::isBusy() const
{
    return m_isActive && (m_isDue || m_journeyJob.isBusy() || m_endsJob.isBusy());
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
    m_endsJob.cancel();
    m_isDue = false;
    emit changed();
}

void LandscapeSurvey::poll()
{
    if (m_isActive && std::exchange(m_isDue, false))
        sync();
    const bool hasJourney = m_journeyJob.poll([this](Journey journey) { m_journey = std::move(journey); });
    if (m_endsJob.poll([this](LandscapePoint end) { m_ends.push_back(end); }) || hasJourney)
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
        m_ends.clear();
        m_watched.reset();
        m_reference.empty() ? m_endsJob.cancel() : surveyEnds(run);
    }
    const std::pair watched(m_replay.read(), m_replay.holds());
    if (std::exchange(m_watched, watched) == watched)
        return;
    m_journey = {};
    m_journeyJob.cancel();
    if (!m_reference.empty() && run->originOf(watched.first)) {
        m_journeyJob.start([run, watched, reference = m_reference](const auto& send, const std::stop_token& stop) {
            const Problem& problem = *run->problem;
            if (const Timeline read = recordRead(*run, watched.first, watched.second, stop); read.isComplete())
                send(Journey{trailOf(problem, read, reference, mostTrailPoints, stop),
                             flipPath(problem, problem.fixing().expand(read.state(read.sweeps())), reference, stop)});
        });
    }
    emit changed();
}

void LandscapeSurvey::surveyEnds(const std::shared_ptr<const Run>& run)
{
    const double work = static_cast<double>(run->sweeps()) * std::max(run->problem->sampledSize(), 1);
    const int reads = std::min(run->tally.size(), static_cast<int>(std::clamp<double>(workOnEnds / work, 1, mostEnds)));
    m_endsJob.start([run, reads, reference = m_reference](const auto& send, const std::stop_token& stop) {
        for (int index = 0; index < reads && !stop.stop_requested(); ++index) {
            if (const Timeline read = recordRead(*run, index, {}, stop); read.isComplete())
                send(trailOf(*run->problem, read, reference, 2).back());
        }
    });
}

} // namespace annealscope
