#pragma once

#include "io/sheets/sheet.h"
#include "model/workspace.h"

#include <QTimer>

#include <deque>

namespace annealscope {

/// Throws FileError, with the line, if a set-up or a demonstration has a mistake.
void checkInstructions(const Sheet& sheet);

/// Carries out a sheet's instructions. Each waits for the work that those before it have started.
class ScriptPlayer : public Observable {
    Q_OBJECT

public:
    explicit ScriptPlayer(Workspace& workspace);

    [[nodiscard]] bool isBusy() const { return !m_queue.empty(); }
    /// After what is waiting already. With a gesture, its edits undo as one.
    void play(const Script& script, Document::Gesture gesture = Document::Gesture::None);
    void stop() { m_queue.clear(); }

private:
    void advance();

    Workspace& m_workspace;
    std::deque<Instruction> m_queue;
    Document::Gesture m_gesture = Document::Gesture::None;
    QTimer m_retry;
};

} // namespace annealscope
