#pragma once

#include "shell/dialogs/dialogs.h"
#include "shell/session/session.h"

namespace annealscope {

/// What a lecturer does with a sheet and its hand-ins.
class Classroom : public QObject {
    Q_OBJECT

public:
    Classroom(Session& session, QWidget* window) : m_session(session), m_window(window) {}

    /// These three are of the lesson in view, or else of the sheet that was opened last. A copy has all its files
    /// inside.
    void saveCopy();
    /// These two first say what students can still read.
    void saveForStudents();
    void copyLinkForStudents();

    void askAndMark();
    /// Files or folders, by the user's own lab sheet if one is open.
    void mark(const QStringList& paths);
    void saveMarks();

private:
    [[nodiscard]] const Sheet& sheet() const;
    void save(const QString& title, const QString& name, const QString& text);
    void confirmHandingOut(const Dialogs::Then<QString>& then);

    Session& m_session;
    QWidget* m_window;
};

} // namespace annealscope
