#include "shell/files/reloader.h"

#include "io/disk/output.h"
#include "io/reading/input.h"
#include "model/document/rebase.h"
#include "shell/dialogs/dialogs.h"

#include <QFileInfo>

namespace annealscope {

struct Reloader::Change {
    SharedDomain edited; ///< The document's, when the file was read.
    SharedDomain inFile;
    std::shared_ptr<const Problem> problem; ///< Of the file's instance, with the edits that were carried over.
    bool dropsEdits = false;
    QStringList notes;
};

Reloader::Reloader(Session& session, QWidget* window)
    : m_session(session), m_document(session.own.document), m_window(window)
{
    m_timer.setInterval(std::chrono::milliseconds(400));
    connect(&m_timer, &QTimer::timeout, this, &Reloader::look);
}

void Reloader::watch(const QByteArray& fingerprint)
{
    m_path = m_document.provenance().path;
    m_seen = m_taken = fingerprint;
    fingerprint.isEmpty() ? stop() : m_timer.start();
}

bool Reloader::isWatching() const
{
    return m_timer.isActive() && m_document.provenance().path == m_path;
}

void Reloader::look()
{
    if (!isWatching())
        return stop();
    // It must look the same twice, or it may be half written.
    const QByteArray now = fingerprintOf(m_path);
    if (std::exchange(m_seen, now) == now && !now.isEmpty() && now != m_taken && !m_session.fileJobs.isBusy()
        && !Dialogs::isAnyOpen()) {
        m_taken = now;
        reload();
    }
}

void Reloader::reload()
{
    m_session.fileJobs.read([this, oldInFile = m_document.instanceInFile(), origin = m_document.provenance(),
                             edited = m_document.setup().domain, settings = m_document.settings()](
                                const FileJobs::Progress& progress, const std::stop_token& stop) -> FileJobs::Finish {
        ReadOptions options = origin.reading;
        options.stop = stop;
        options.progress = progress;
        const Input input = readFile(origin.path, options);
        const auto* model = std::get_if<SharedDomain>(&input.content);
        if (!model)
            throw FileError(tr("“%1” has changed, and no longer holds a model. Open it again.")
                                .arg(QFileInfo(origin.path).fileName()));
        const std::optional<Rebased> rebased = rebase(edited, oldInFile, *model, stop);
        if (!rebased)
            return [] {};
        const auto problem = problemToShow(rebased->domain, fittedTo(rebased->domain, settings), stop);
        return [this, change = Change{edited, *model, problem, rebased->dropsEdits, input.notes}] { offer(change); };
    });
}

void Reloader::offer(const Change& change)
{
    if (!isWatching())
        return;
    if (m_document.setup().domain != change.edited)
        return m_taken.clear(); // it has been edited meanwhile, so the next look starts over
    m_document.markFileChanged(change.inFile);
    if (!change.dropsEdits && !m_document.wouldDropStates(change.problem->source()))
        return take(change);
    Dialogs::ask(m_window,
                 tr("“%1” has changed. Read it again, in place of your edits here? Undo brings them back.")
                     .arg(QFileInfo(m_path).fileName()),
                 QMessageBox::Yes | QMessageBox::No, [this, change](QMessageBox::StandardButton answer) {
                     if (answer == QMessageBox::Yes)
                         take(change);
                 });
}

void Reloader::take(const Change& change)
{
    Workspace& workspace = m_session.own;
    m_document.offerProblem(change.problem);
    m_document.updateInstance(change.problem->source());
    if (workspace.annealer.run() && workspace.navigation->page == Page::Anneal)
        workspace.run();
    const QString news = tr("“%1” has changed, and was read again.").arg(QFileInfo(m_path).fileName());
    m_session.tell(change.notes.isEmpty() ? Severity::Information : Severity::Warning,
                   (QStringList{news} + change.notes).join(u' '));
}

} // namespace annealscope
