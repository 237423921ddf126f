#pragma once

#include "lesson/instructions.h"

namespace annealscope {

/// The lab that a workspace's document holds, if it holds one. The open task's work is that document, and those of the
/// other tasks wait inside it, so whatever saves or recovers the document has the whole hand-in.
class Lab : public Observable {
    Q_OBJECT

public:
    explicit Lab(Workspace& workspace);

    [[nodiscard]] const Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] bool isOpen() const { return m_workspace.document.contents().lab.has_value(); }
    [[nodiscard]] bool isActing() const { return m_player.isBusy(); }

    /// These need it open.
    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    [[nodiscard]] const LabWork& work() const { return *m_workspace.document.contents().lab; }
    [[nodiscard]] const Task& task() const { return m_sheet.steps.front().tasks[work().open]; }
    [[nodiscard]] bool isMet(int index) const;

    /// Replaces the document.
    void start(const Sheet& sheet);
    /// A task that has not been begun is set up. Undo goes back to the task before.
    void open(int index);
    /// Sets the open task up again. Its written answer stays.
    void reset();
    void setStudent(const QString& name);
    void setAnswer(const QString& answer);
    void stop() { m_player.stop(); }

private:
    void followDocument();
    void setUp(Document::Gesture gesture);
    void edit(const std::function<void(LabWork&)>& change);

    Workspace& m_workspace;
    ScriptPlayer m_player{m_workspace};
    Sheet m_sheet;
    std::optional<LabWork> m_seen; ///< As it was before the document's latest change.
    int m_seenIdentity = 0;
    LabTask m_opened; ///< The open task as it had been left, whose results may still be on their way.
    Document::Gesture m_typing = Document::Gesture::None;
};

} // namespace annealscope
