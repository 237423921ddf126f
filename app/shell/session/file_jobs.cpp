#include "shell/session/file_jobs.h"

#include "io/text/error.h"

namespace annealscope {

QString FileJobs::title() const
{
    constexpr double secondsUnannounced = 0.2;
    return isBusy() && m_jobs.back().age > secondsUnannounced ? m_jobs.back().title : QString();
}

void FileJobs::start(const QString& title, Work work)
{
    m_jobs.remove_if([&](const FileJob& job) { return job.title == title; });
    m_jobs.push_back({title});
    m_jobs.back().worker.start([this, work = std::move(work)](const auto& send, const std::stop_token& stop) {
        try {
            send(work(send, stop));
        } catch (const Error& error) {
            send(Finish([this, reason = error.message()] { emit failed(reason); }));
        } catch (const std::bad_alloc&) {
            send(Finish([this] { emit failed(tr("There is not enough memory for this file.")); }));
        }
    });
    emit changed();
}

void FileJobs::cancel()
{
    m_jobs.clear();
    emit changed();
}

void FileJobs::poll(double seconds)
{
    if (!isBusy())
        return;
    for (FileJob& job : m_jobs) {
        job.age += seconds;
        job.worker.poll([&](std::variant<double, Finish> message) {
            if (const double* share = std::get_if<double>(&message))
                job.share = *share;
            else
                job.finish = std::get<Finish>(std::move(message));
        });
        // Queued, as it may open a dialog, and the timer that polls must go on meanwhile.
        if (!job.worker.isBusy() && job.finish)
            QMetaObject::invokeMethod(this, std::move(job.finish), Qt::QueuedConnection);
    }
    m_jobs.remove_if([](const FileJob& job) { return !job.worker.isBusy(); });
    emit changed();
}

} // namespace annealscope
