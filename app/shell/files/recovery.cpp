#include "shell/files/recovery.h"

#include "io/disk/output.h"
#include "io/experiment/experiment_file.h"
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
    connect(&session.own.document, &Observable::changed, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
}

Recovery::~Recovery()
{
    m_writer.cancel();
    QFile::remove(m_path);
}

void Recovery::store()
{
    m_writer.poll([this](const QString& reason) {
        m_session.tell(Severity::Warning, tr("Unsaved work is not being backed up. %1").arg(reason));
    });
    if (m_writer.isBusy()) {
        m_delay.start();
    } else if (!m_session.own.document.isModified()) {
        QFile::remove(m_path);
    } else {
        m_writer.start([path = m_path, contents = m_session.own.document.contents()](const auto& send, const auto&) {
            try {
                saveFile(path, experimentToJson(contents));
            } catch (const Error& error) {
                send(error.message());
            }
        });
    }
}

void Recovery::offer(Files& files, QWidget* window)
{
    for (const QFileInfo& copy : m_folder.entryInfoList({QStringLiteral("*.anneal")}, QDir::Files, QDir::Time)) {
        QLockFile owner(lockOf(copy.filePath()));
        owner.setStaleLockTime(0); // stale only if its process is gone, however old it is
        if (!owner.tryLock())
            continue;
        const QString question = tr("AnnealScope ended on %1 with work that was not saved. Open it now? If you cancel, "
                                    "it is offered again next time.");
        const auto answer =
            Dialogs::ask(window, question.arg(copy.lastModified().toString(QStringLiteral("yyyy-MM-dd HH:mm"))),
                         QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
        if (answer == QMessageBox::Discard) {
            QFile::remove(copy.filePath());
            continue;
        }
        try {
            if (answer == QMessageBox::Open) {
                files.take(readFile(copy.filePath()), {});
                m_session.own.document.markUnsaved();
                QFile::rename(copy.filePath(), m_path);
            }
        } catch (const Error& error) {
            m_session.tell(Severity::Failure, error.message());
        }
        return;
    }
}

} // namespace annealscope
