#include "io/disk/output.h"

#include "io/text/tr.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QSaveFile>

#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace annealscope {
namespace {

/// QSaveFile takes a short write for a success, and forgets a flush that failed. This has no
/// buffer, and remembers the first failure.
class CheckedFile : public QSaveFile {
public:
    CheckedFile(const QString& path, std::stop_token stop) : QSaveFile(path), m_stop(std::move(stop)) {}

    [[nodiscard]] const QString& failure() const { return m_failure; }

    /// False, and nothing is replaced, if anything failed.
    bool finish()
    {
#ifdef Q_OS_UNIX
        // Network drives and quotas tell of a failure only now, and commit() does not listen.
        if (m_failure.isEmpty() && ::fsync(handle()) != 0 && errno != EINVAL)
            m_failure = qt_error_string(errno);
#endif
        if (m_failure.isEmpty() && (m_stop.stop_requested() || !commit()))
            m_failure = cause();
        return m_failure.isEmpty();
    }

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        constexpr qint64 piece = 4 << 20;
        for (qint64 done = 0; done < size && m_failure.isEmpty();) {
            const qint64 written =
                m_stop.stop_requested() ? 0 : QSaveFile::writeData(data + done, std::min(piece, size - done));
            if (written <= 0)
                m_failure = cause();
            done += written;
        }
        return m_failure.isEmpty() ? size : -1;
    }

private:
    [[nodiscard]] QString cause() const
    {
        return m_stop.stop_requested() ? Tr::tr("Writing was stopped.") : errorString();
    }

    std::stop_token m_stop;
    QString m_failure;
};

} // namespace

void saveFile(const QString& path, const std::function<void(QIODevice&)>& write, const std::stop_token& stop)
{
#ifdef SIGXFSZ
    // Past a limit on file sizes a write should fail, and not end the process.
    [[maybe_unused]] static const auto ignored = std::signal(SIGXFSZ, SIG_IGN);
#endif
    const auto refusal = [&](const QString& cause) {
        return FileError(Tr::tr("%1: The file cannot be written: %2").arg(path, cause));
    };
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        throw refusal(Tr::tr("It is a folder, a pipe or a device, and is left as it is."));
    CheckedFile file(path, stop);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw refusal(file.errorString());
    try {
        write(file);
    } catch (const FileError&) {
        if (file.failure().isEmpty()) // otherwise that is the cause
            throw;
    }
    if (!file.finish())
        throw refusal(file.failure());
}

void saveFile(const QString& path, const QByteArray& bytes)
{
    saveFile(path, [&](QIODevice& out) { out.write(bytes); });
}

QByteArray fingerprintOf(const QString& path)
{
    // Some file systems keep the time only to two seconds, so the start of the content counts too.
    constexpr int bytesHashed = 1 << 20;
    const QFileInfo info(path);
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return QCryptographicHash::hash(file.read(bytesHashed), QCryptographicHash::Sha1) + QByteArray::number(info.size())
           + ' ' + QByteArray::number(info.lastModified().toMSecsSinceEpoch());
}

} // namespace annealscope
