#include "shell/files/reloader.h"

#include "io/disk/output.h"
#include "io/reading/input.h"

#include <QFileInfo>

namespace annealscope {

Reloader::Reloader(Session& session) : m_session(session)
{
    m_timer.setInterval(std::chrono::milliseconds(400));
    connect(&m_timer, &QTimer::timeout, this, &Reloader::look);
}

void Reloader::watch(const QByteArray& fingerprint)
{
    m_identity = m_session.own.document.identity();
    m_seen = m_taken = fingerprint;
    fingerprint.isEmpty() ? m_timer.stop() : m_timer.start();
}

void Reloader::look()
{
    const Document& document = m_session.own.document;
    if (document.identity() != m_identity)
        return m_timer.stop();
    // It must look the same twice, or it may be half written.
    const QByteArray now = fingerprintOf(document.provenance().path);
    if (std::exchange(m_seen, now) == now && !now.isEmpty() && now != m_taken && !m_session.fileJobs.isBusy()) {
        m_taken = now;
        reload();
    }
}

void Reloader::reload()
{
    const Document& open = m_session.own.document;
    m_session.fileJobs.read(
        [this, origin = open.provenance(), formulation = open.settings().formulation,
         identity = m_identity](const FileJobs::Progress& progress, const std::stop_token& stop) -> FileJobs::Finish {
            ReadOptions options = origin.reading;
            options.stop = stop;
            options.progress = progress;
            const Input input = readFile(origin.path, options);
            const auto* model = std::get_if<std::shared_ptr<const LabelledQubo>>(&input.content);
            const QString name = QFileInfo(origin.path).fileName();
            if (!model)
                throw FileError(tr("“%1” has changed, and no longer holds a model. Open it again.").arg(name));
            return [this, identity, name, notes = input.notes,
                    problem = std::make_shared<const Problem>(*model, formulation)] {
                Workspace& workspace = m_session.own;
                if (workspace.document.identity() != identity)
                    return;
                workspace.document.offerProblem(problem);
                workspace.document.reload(problem->subject());
                if (workspace.annealer.run() && workspace.navigation->page == Page::Anneal)
                    workspace.run();
                m_session.tell(notes.isEmpty() ? Severity::Information : Severity::Warning,
                               (QStringList{tr("“%1” has changed, and was read again.").arg(name)} + notes).join(u' '));
            };
        });
}

} // namespace annealscope
