#pragma once

#include "model/jobs/background.h"
#include "model/state/observable.h"

#include <QString>

#include <list>

namespace annealscope {

/// Loading and exporting, on worker threads.
class FileJobs : public Observable {
    Q_OBJECT

public:
    /// Runs on the window's thread once the work is done. It may be empty.
    using Finish = std::function<void()>;
    using Progress = std::function<void(double share)>;
    /// It must own all that it reads, and may throw Error.
    using Work = std::function<Finish(const Progress& progress, const std::stop_token& stop)>;

    [[nodiscard]] bool isBusy() const { return !m_jobs.empty(); }
    /// Of the latest job, once it has taken long enough to be worth telling; otherwise empty.
    [[nodiscard]] QString title() const;
    [[nodiscard]] double share() const { return isBusy() ? m_jobs.back().share : 0; }

    /// It replaces a job of the same title.
    void start(const QString& title, Work work);
    void cancel();
    void poll(double seconds);

signals:
    void failed(const QString& reason);

private:
    struct FileJob {
        QString title;
        Background<std::variant<double, Finish>> worker{};
        Finish finish{};
        double share = 0;
        double age = 0;
    };

    std::list<FileJob> m_jobs;
};

} // namespace annealscope
