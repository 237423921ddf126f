#pragma once

#include "model/jobs/background.h"
#include "model/state/observable.h"

#include <QIODevice>
#include <QString>

#include <list>
#include <variant>

namespace annealscope {

/// Loading, saving and exporting, on worker threads. A failure becomes a notice.
class FileJobs : public Observable {
    Q_OBJECT

public:
    /// Runs on the window's thread once the work is done.
    using Finish = std::function<void()>;
    using Progress = std::function<void(double share)>;
    /// It must own all that it reads.
    using Work = std::function<Finish(const Progress& progress, const std::stop_token& stop)>;
    using Writer = std::function<void(QIODevice& out, const Progress& progress, const std::stop_token& stop)>;

    [[nodiscard]] bool isBusy() const { return !m_jobs.empty(); }
    [[nodiscard]] bool isWriting() const;
    [[nodiscard]] bool isWriting(const QString& path) const;
    /// Of the latest job, once it has taken long enough to be worth telling; otherwise empty.
    [[nodiscard]] QString title() const;
    /// Negative if it is not known.
    [[nodiscard]] double share() const { return isBusy() ? m_jobs.back().share : 0; }

    /// It takes the place of any other file that is being read.
    void read(Work work);
    /// For work that touches no file.
    void prepare(const QString& title, Work work);
    /// It waits for earlier writes to that path. `onSaved` gets the new file's fingerprint.
    void write(const QString& path, Writer writer, std::function<void(const QByteArray& fingerprint)> onSaved = {});
    void stop();
    /// While `mayFinish` is false, what is done waits to be taken in.
    void poll(double seconds, bool mayFinish);

private:
    struct FileJob {
        QString path; ///< Empty unless it writes.
        QString title;
        Work waiting;
        Background<std::variant<double, Finish>> worker{};
        Finish finish{};
        double share = -1;
        double age = 0;
        bool isRead = false;
        bool isStopped = false;
    };

    void advance(FileJob& job);

    std::list<FileJob> m_jobs;
};

} // namespace annealscope
