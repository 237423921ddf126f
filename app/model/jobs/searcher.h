#pragma once

#include "annealscope/search/search.h"
#include "model/jobs/background.h"
#include "model/state/observable.h"

namespace annealscope {

/// "Solve it": the search for a schedule, on a worker thread.
class Searcher : public Observable {
    Q_OBJECT

public:
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }
    [[nodiscard]] const SearchProgress& progress() const { return m_progress; }
    [[nodiscard]] double timeLimit() const { return m_timeLimit; }
    /// The schedule of the last search that succeeded.
    [[nodiscard]] const std::optional<Schedule>& found() const { return m_found; }

    void setTimeLimit(double seconds);
    void start(std::shared_ptr<const Problem> problem, const Settings& settings);
    /// The best run so far still arrives.
    void stop() { m_job.stop(); }
    void cancel();
    void forget() { m_found.reset(); }
    void poll();

signals:
    void finished(const annealscope::Run& run);

private:
    double m_timeLimit = SearchOptions{}.timeLimit;
    SearchProgress m_progress;
    std::optional<Run> m_outcome;
    std::optional<Schedule> m_found;
    Background<std::variant<SearchProgress, Run>> m_job;
};

} // namespace annealscope
