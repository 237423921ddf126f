#include "model/jobs/searcher.h"

namespace annealscope {

void Searcher::setTimeLimit(double seconds)
{
    m_timeLimit = seconds;
    emit changed();
}

void Searcher::start(std::shared_ptr<const Problem> problem, const Settings& settings)
{
    m_progress = {};
    m_outcome.reset();
    m_job.start([problem = std::move(problem), settings, threads = workers::threads(),
                 limit = m_timeLimit](const auto& send, const std::stop_token& stop) {
        workers::giveWay();
        const SearchOptions options{limit, threads, stop, send};
        send(search(problem, settings, options));
    });
    emit changed();
}

void Searcher::cancel()
{
    if (!isBusy())
        return;
    m_job.cancel();
    emit changed();
}

void Searcher::poll()
{
    const bool happened = m_job.poll([&](std::variant<SearchProgress, Run> message) {
        if (auto* run = std::get_if<Run>(&message))
            m_outcome = std::move(*run);
        else
            m_progress = std::get<SearchProgress>(message);
    });
    if (!happened)
        return;
    if (m_outcome && !isBusy()) {
        const Run run = *std::exchange(m_outcome, {});
        if (run.tally.successes() > 0)
            m_found = run.settings.schedule;
        emit finished(run);
    }
    emit changed();
}

} // namespace annealscope
