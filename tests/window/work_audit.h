#pragma once

#include "shell/desktop/recovery.h"
#include "window/rig.h"

namespace annealscope {

/// What is in the recovery folder, if anything.
[[nodiscard]] std::optional<Experiment> recoveryCopy();
/// True once that is the document if it is modified, and nothing if it is not.
[[nodiscard]] bool isRecoverable(const Document& document);

/// Watches a window from outside, and fails the test unless each change to its document is marked, can be undone and
/// is asked about.
class WorkAudit : public QObject {
public:
    explicit WorkAudit(Rig& rig);

    /// These excuse what the next check would otherwise take for lost work.
    void noteDiscard() { m_isDiscarded = true; }
    void noteFileChange() { m_asInFile.reset(); }
    /// After each thing that the user does.
    void check();
    /// Undoes everything and redoes it, which must lead to where the work began and back.
    void retrace();

private:
    [[nodiscard]] Experiment retraceToStart();

    Rig& m_rig;
    Document& m_document;
    Experiment m_last;
    Experiment m_start;
    std::optional<Experiment> m_asInFile; ///< As it was when it last had no mark, unless a file has changed since.
    int m_identity;
    bool m_wasModified;
    bool m_isDiscarded = false;
    bool m_isSaved = false;
    bool m_hasStepped = false;
};

} // namespace annealscope
