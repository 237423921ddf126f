#include "model/jobs/annealer.h"

namespace annealscope {

bool Annealer::isRunOf(const SharedDomain& instance, const Settings& settings) const
{
    return m_run && m_run->problem->source() == instance && m_run->settings == settings;
}

std::shared_ptr<const Run> Annealer::snapshot() const
{
    m_isShared = true;
    return m_run;
}

void Annealer::start(std::shared_ptr<const Problem> problem, const Settings& settings, std::optional<int> onlyReads)
{
    prepare(std::move(problem), settings, onlyReads);
    release();
}

void Annealer::release()
{
    if (m_waiting)
        m_job.start(std::exchange(m_waiting, {}));
}

void Annealer::rebind(std::shared_ptr<const Problem> problem)
{
    ownRun().problem = std::move(problem);
    emit changed();
}

void Annealer::prepare(std::shared_ptr<const Problem> problem, const Settings& settings, std::optional<int> onlyReads)
{
    Run run = prepareRun(std::move(problem), settings);
    Run work = run;
    if (onlyReads && *onlyReads < settings.reads) {
        Plan shortened = *run.plan;
        shortened.reads = *onlyReads;
        work.plan = std::make_shared<const Plan>(std::move(shortened));
    }
    m_job.cancel();
    m_waiting = [work = std::move(work), threads = workers::threads()](const auto& send, const std::stop_token& stop) {
        workers::giveWay();
        streamRun(work, send, {threads, true, stop});
    };
    setRun(std::make_shared<Run>(std::move(run)));
}

void Annealer::adopt(Run run)
{
    m_job.cancel();
    m_waiting = {};
    setRun(std::make_shared<Run>(std::move(run)));
    emit finished();
}

void Annealer::stop()
{
    if (!isBusy())
        return;
    m_job.cancel();
    m_waiting = {};
    emit changed();
}

void Annealer::clear()
{
    m_job.cancel();
    m_waiting = {};
    setRun({});
}

void Annealer::poll()
{
    if (!m_job.poll([&](const RunProgress& progress) { applyProgress(ownRun(), progress); }))
        return;
    emit changed();
    if (!isBusy())
        emit finished();
}

Run& Annealer::ownRun()
{
    if (std::exchange(m_isShared, false))
        m_run = std::make_shared<Run>(*m_run);
    return *m_run;
}

void Annealer::setRun(std::shared_ptr<Run> run)
{
    m_run = std::move(run);
    m_isShared = false;
    emit replaced();
    emit changed();
}

} // namespace annealscope
