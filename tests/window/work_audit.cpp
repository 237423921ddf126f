#include "window/work_audit.h"

#include "annealscope/kinds/ampl/ampl_domain.h"
#include "io/experiment/experiment_file.h"

#include <QStandardPaths>

namespace annealscope {

std::optional<Experiment> recoveryCopy()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    const QByteArray json = Rig::read(folder.filePath(folder.entryList({"*.anneal"}).value(0)));
    return json.isEmpty() ? std::nullopt : std::optional(experimentFromJson(json));
}

/// A text that has been compiled since is still the same work.
static bool isSameWork(const Experiment& before, const Experiment& now)
{
    const AmplDomain* model = asWritten(*now.setup.domain);
    return before == now || (model && !now.setup.typed && before.setup.typed == QString::fromStdString(model->text()));
}

bool isRecoverable(const Document& document)
{
    const auto isCurrent = [&] {
        std::optional<Experiment> copy = recoveryCopy();
        if (!copy || !document.isModified())
            return copy.has_value() == document.isModified();
        copy->viewpoint = {};
        copy->result.reset();
        copy->pages = {};
        // Reading may move a waiting task's view within its bounds, so both sides go through it.
        return experimentToJson(*copy) == experimentToJson(experimentFromJson(experimentToJson(document.contents())));
    };
    return QTest::qWaitFor(isCurrent, 60'000);
}

WorkAudit::WorkAudit(Rig& rig)
    : m_rig(rig), m_document(rig.session.own.document), m_last(m_document.contents()),
      m_identity(m_document.identity()), m_wasModified(m_document.isModified())
{
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, [this] { m_hasStepped = true; });
    connect(&rig.session.fileJobs, &Observable::notice, this, [this](Severity, const QString& text) {
        m_isSaved = m_isSaved || text.endsWith(u".anneal") || text.contains(u".anneal ") || text.contains(u".sdk")
                    || text.contains(u".mod");
    });
    m_start = retraceToStart();
}

void WorkAudit::check()
{
    const bool isOtherWork = std::exchange(m_identity, m_document.identity()) != m_document.identity();
    const bool isModified = m_document.isModified();
    if (isOtherWork) {
        QVERIFY2(!m_wasModified || m_isDiscarded || m_isSaved || m_document.undoStack().canUndo(),
                 "unsaved work was dropped with no question");
        m_start = retraceToStart();
    } else {
        QVERIFY2(isSameWork(m_last, m_document.contents()) || m_hasStepped, "a change went round the undo stack");
    }
    if (isOtherWork || m_isSaved)
        m_asInFile.reset();
    QVERIFY2(isModified || !m_asInFile || isSameWork(*m_asInFile, m_document.contents()), "a change has no mark");
    Rig::flush();
    QCOMPARE(m_rig.window.isWindowModified(), m_document.isModified());

    if (!isModified)
        m_asInFile = m_document.contents();
    m_last = m_document.contents();
    m_wasModified = isModified;
    m_isDiscarded = m_isSaved = m_hasStepped = false;
}

void WorkAudit::retrace()
{
    QVERIFY2(isSameWork(m_start, retraceToStart()), "Undo does not lead back to where the work began");
    QVERIFY2(isSameWork(m_last, m_document.contents()), "Redo does not lead back to the work");
}

Experiment WorkAudit::retraceToStart()
{
    QUndoStack& stack = m_document.undoStack();
    const int index = stack.index();
    stack.setIndex(0);
    Experiment start = m_document.contents();
    stack.setIndex(index);
    return start;
}

} // namespace annealscope
