#include "model/jobs/schedule_trials.h"

namespace annealscope {
namespace {

// A drag changes the schedule every frame. Restarting each time would never finish anything, so a
// young trial is left to end, and is shown as out of date.
constexpr double secondsOfGrace = 0.07;

} // namespace

ScheduleTrials::ScheduleTrials(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this] {
        m_halted = false;
        sync();
    });
    connect(&m_annealer, &Annealer::finished, this, &ScheduleTrials::takeResult);
    connect(&m_annealer, &Annealer::changed, this, &ScheduleTrials::changed);
    sync();
}

bool ScheduleTrials::isBusy() const
{
    return m_active && !m_halted && nextDue();
}

double ScheduleTrials::progress() const
{
    const Run* run = m_annealer.run();
    return m_annealer.isBusy() ? static_cast<double>(run->tally.size()) / run->settings.reads : 0;
}

void ScheduleTrials::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    m_annealer.stop();
    emit changed();
}

void ScheduleTrials::setUsesFastEngine(bool uses)
{
    m_savedAsFast = uses ? std::optional(m_document.setup()) : std::nullopt;
    sync();
}

bool ScheduleTrials::usesFastEngine() const
{
    return m_savedAsFast && m_savedAsFast->domain == m_document.setup().domain
           && m_savedAsFast->settings == m_document.settings();
}

bool ScheduleTrials::showsPreview() const
{
    const Trial& edited = m_trials.front();
    return !edited.isCurrent && edited.result && edited.result->problem->source() == m_document.setup().domain
           && edited.result->settings == withFastEngine(edited.settings);
}

void ScheduleTrials::halt()
{
    m_halted = true;
    m_annealer.stop();
    emit changed();
}

void ScheduleTrials::resume()
{
    m_halted = false;
    emit changed();
}

const ScheduleTrials::Trial* ScheduleTrials::nextDue() const
{
    const auto due = std::ranges::find(m_trials, false, &Trial::isCurrent);
    return due != m_trials.end() ? &*due : nullptr;
}

void ScheduleTrials::sync()
{
    if (std::exchange(m_problem, m_document.problem()) != m_document.problem())
        m_freezing.reset();
    const SharedDomain& instance = m_document.setup().domain;
    std::vector<Trial> trials;
    for (Settings& settings : trialsOf(m_document.contents(), usesFastEngine()))
        trials.push_back({std::move(settings)});

    for (Trial& trial : trials) {
        const auto same = std::ranges::find_if(m_trials, [&](const Trial& old) {
            return old.result && old.result->problem->source() == instance && old.result->settings == trial.settings;
        });
        trial.isCurrent = same != m_trials.end();
        if (trial.isCurrent)
            trial.result = same->result;
    }
    if (!trials.front().isCurrent && !m_trials.empty())
        trials.front().result = std::move(m_trials.front().result);
    m_trials = std::move(trials);
    if (!nextDue())
        m_annealer.stop();
    emit changed();
}

void ScheduleTrials::takeResult()
{
    bool wanted = false;
    for (Trial& trial : m_trials) {
        if (m_annealer.isRunOf(m_document.setup().domain, trial.settings)) {
            trial.result = m_annealer.snapshot();
            trial.isCurrent = wanted = true;
        }
    }
    if (wanted && (!m_freezing || m_annealer.run()->settings.schedule == Schedule()))
        m_freezing = freezingWindow(*m_annealer.run());
    if (!wanted && !m_trials.front().isCurrent)
        m_trials.front().result = m_annealer.snapshot();
    emit changed();
}

void ScheduleTrials::poll(double seconds)
{
    m_annealer.poll();
    m_runningFor += seconds;
    if (!isBusy())
        return;
    // The result is that of the Anneal page's engine, so that a schedule has but one. A drag gets the fast one's first.
    const bool needsPreview = nextDue() == m_trials.data() && !showsPreview();
    const Settings due = needsPreview ? withFastEngine(nextDue()->settings) : nextDue()->settings;
    const bool isYoung =
        m_runningFor < secondsOfGrace && m_annealer.isBusy() && m_annealer.run()->settings.engine == Engine::Fast;
    if (m_annealer.isBusy() && (isYoung || m_annealer.isRunOf(m_document.setup().domain, due)))
        return;
    m_runningFor = 0;
    m_annealer.start(m_document.problem(), due);
}

} // namespace annealscope
