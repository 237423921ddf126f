#include "shell/desktop/recovery.h"

#include "io/disk/output.h"
#include "io/experiment/experiment_file.h"
#include "io/text/messages.h"
#include "shell/dialogs/dialogs.h"

#include <QDateTime>
#include <QStandardPaths>
#include <QUuid>

namespace annealscope {
namespace {

QString lockOf(const QString& path)
{
    return path + QStringLiteral(".lock");
}

/// Empty if there is none. Results are left out, as sampling them again may be what ended the program; but a hand-in
/// is marked by them.
std::function<Experiment()> unsavedWorkIn(const Workspace& workspace)
{
    const Document& document = workspace.document;
    if (!document.isModified())
        return {};
    if (document.contents().lab)
        return workspace.snapshot();
    return [contents = document.contents()] { return contents; };
}

} // namespace

Recovery::Recovery(Session& session)
    : m_session(session),
      m_folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/recovery")),
      m_path(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".anneal"))),
      m_lock(lockOf(m_path))
{
    m_folder.mkpath(QStringLiteral("."));
    m_lock.tryLock();
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
    connect(&m_delay, &QTimer::timeout, this, &Recovery::store);
    const auto markDue = [this] {
        m_isDue = true;
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&session.own.document, &Observable::changed, this, markDue);
    connect(&session.own, &Observable::changed, this, [this, markDue] {
        if (std::exchange(m_wasBusy, m_session.own.isBusy()) && !m_wasBusy && m_session.lab.isOpen())
            markDue(); // results have come in
    });
}

Recovery::~Recovery()
{
    if (std::uncaught_exceptions() > 0)
        return;
    // The program is ending, and a write under way must not bring the copy back.
    m_writer.cancel();
    workers::joinAll();
    QFile::remove(m_path);
}

void Recovery::store()
{
    // On Windows the copy cannot be replaced while another program, such as a virus scanner, has it open.
    constexpr int mostTries = 5;
    try {
        m_writer.poll([this](std::monostate) { m_failures = 0; });
    } catch (const std::exception&) {
        if (++m_failures < mostTries)
            m_isDue = true;
        else
            m_session.tell(Severity::Warning, tr("Unsaved work is not being backed up. %1").arg(describeFailure()));
    }
    if (!m_writer.isBusy() && std::exchange(m_isDue, false)) {
        m_writer.start(
            [path = m_path, work = unsavedWorkIn(m_session.own)](const auto& send, const std::stop_token& stop) {
                if (work)
                    saveFile(path, [&](QIODevice& out) { out.write(experimentToJson(work())); }, stop);
                else if (QFile copy(path); !copy.remove() && copy.exists())
                    throw FileError(copy.errorString());
                send(std::monostate());
            });
    }
    if (m_writer.isBusy())
        m_delay.start();
}

void Recovery::offer(Files& files, QWidget* window)
{
    for (const QFileInfo& copy : m_folder.entryInfoList({QStringLiteral("*.anneal")}, QDir::Files, QDir::Time)) {
        const auto owner = std::make_shared<QLockFile>(lockOf(copy.filePath()));
        owner->setStaleLockTime(0); // stale only if its process is gone, however old it is
        if (!owner->tryLock())
            continue;
        Dialogs::askRecovery(window, copy.lastModified(),
                             [this, &files, window, owner, path = copy.filePath()](bool isWanted) {
                                 if (isWanted) {
                                     // It becomes this window's copy only once its work is on screen.
                                     files.recover(path, [this, owner, path] {
                                         QFile::remove(m_path);
                                         QFile::rename(path, m_path);
                                     });
                                 } else if (QFile::remove(path)) {
                                     offer(files, window);
                                 }
                             });
        return;
    }
}

} // namespace annealscope
