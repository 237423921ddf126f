#include "shell/session/file_jobs.h"

#include "io/disk/output.h"
#include "io/text/messages.h"
#include "shell/session/platform.h"

namespace annealscope {

bool FileJobs::isWriting() const
{
    return std::ranges::any_of(m_jobs, [](const FileJob& job) { return !job.path.isEmpty(); });
}

bool FileJobs::isWriting(const QString& path) const
{
    return !path.isEmpty() && std::ranges::count(m_jobs, path, &FileJob::path) > 0;
}

QString FileJobs::title() const
{
    constexpr double secondsUnannounced = 0.2;
    if (!isBusy() || m_jobs.back().age < secondsUnannounced || m_jobs.back().isStopped || m_jobs.back().finish)
        return {};
    return m_jobs.back().title;
}

void FileJobs::read(Work work)
{
    m_jobs.remove_if([](const FileJob& job) { return job.isRead; });
    prepare(tr("Opening…"), std::move(work));
    m_jobs.back().isRead = true;
}

void FileJobs::prepare(const QString& title, Work work)
{
    m_jobs.emplace_back().title = title;
    m_jobs.back().waiting = std::move(work);
    advance(m_jobs.back());
    emit changed();
}

void FileJobs::write(const QString& path, Writer writer, std::function<void(const QByteArray&)> onSaved)
{
    Q_ASSERT(!path.isEmpty());
    FileJob& job = m_jobs.emplace_back();
    job.path = path;
    job.title = tr("Writing %1…").arg(path);
    job.waiting = [this, path, writer = std::move(writer),
                   onSaved = std::move(onSaved)](const Progress& progress, const std::stop_token& stop) -> Finish {
        saveFile(path, [&](QIODevice& out) { writer(out, progress, stop); }, stop);
        return [this, path, onSaved, fingerprint = fingerprintOf(path)] {
            Platform::deliver(path);
            emit notice(Severity::Information, tr("Saved %1").arg(path));
            if (onSaved)
                onSaved(fingerprint);
        };
    };
    advance(job);
    emit changed();
}

void FileJobs::stop()
{
    m_jobs.remove_if([](const FileJob& job) { return job.path.isEmpty() || job.waiting; });
    // A write may be past stopping, and must then say that it landed.
    for (FileJob& job : m_jobs) {
        job.isStopped = true;
        job.worker.stop();
    }
    emit changed();
}

void FileJobs::advance(FileJob& job)
try {
    if (job.waiting && (job.path.isEmpty() || &*std::ranges::find(m_jobs, job.path, &FileJob::path) == &job)) {
        job.worker.start([work = std::exchange(job.waiting, {})](const auto& send, const std::stop_token& stop) {
            send(work(send, stop));
        });
    }
    job.worker.poll([&](std::variant<double, Finish> message) {
        if (const double* share = std::get_if<double>(&message))
            job.share = *share;
        else
            job.finish = std::get<Finish>(std::move(message));
    });
} catch (const std::exception&) {
    job.finish = [this, severity = job.isStopped ? Severity::Warning : Severity::Failure, reason = describeFailure()] {
        emit notice(severity, reason);
    };
}

void FileJobs::poll(double seconds, bool mayFinish)
{
    if (!isBusy())
        return;
    for (FileJob& job : m_jobs) {
        job.age += seconds;
        advance(job);
    }
    // One at a time, as it may open a dialog.
    const auto done =
        std::ranges::find_if(m_jobs, [](const FileJob& job) { return job.finish && !job.worker.isBusy(); });
    if (mayFinish && done != m_jobs.end()) {
        const Finish finish = std::move(done->finish);
        m_jobs.erase(done);
        try {
            finish();
        } catch (const std::exception&) {
            emit notice(Severity::Failure, describeFailure());
        }
    }
    emit changed();
}

} // namespace annealscope
