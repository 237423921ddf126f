#pragma once

#include "lesson/lab.h"
#include "lesson/lesson.h"
#include "lesson/marks_page.h"
#include "shell/session/file_jobs.h"
#include "shell/session/preferences.h"

#include <QElapsedTimer>
#include <QTimer>

namespace annealscope {

/// The last thing the program had to say.
struct Notice {
    Severity severity = Severity::Information;
    QString text{};

    bool operator==(const Notice&) const = default;
};

/// All that outlives the widgets, and the one timer that drives it. The timer sleeps when nothing moves.
class Session : public QObject {
    Q_OBJECT

    /// The first member, so that it waits for every worker that the others have let go.
    struct Joiner {
        ~Joiner() { workers::joinAll(); }
    } m_joiner;

public:
    explicit Session(const Appearance& look);

    Observable lessonLoaded;
    Workspace own;
    Lab lab{own};
    FileJobs fileJobs;
    Shared<Appearance> appearance;
    Shared<Notice> notice;
    Shared<MarksInView> marks;
    /// The user's own lab sheet, if that was the last to be opened. It is only ever from a sheet's own file, as a
    /// hand-in may carry any.
    std::optional<Sheet> markingSheet;
    /// The lesson or lab sheet that was opened last, with its model answers.
    std::optional<Sheet> openedSheet;

    /// Made when it is first wanted.
    [[nodiscard]] Lesson& lesson();
    /// It goes on where it was left, if progress is remembered.
    void loadLesson(Sheet sheet);
    /// Off for a picture made by a command, which should not depend on what was last done.
    void rememberProgress() { m_remembersProgress = true; }
    /// The user's own workspace, or the lesson's.
    [[nodiscard]] Workspace& current();
    [[nodiscard]] bool isIdle() const;

    void tell(Severity severity, const QString& text) { notice.set({severity, text}); }
    void warnOf(const QStringList& notes)
    {
        if (!notes.isEmpty())
            tell(Severity::Warning, notes.join(u' '));
    }
    /// True while any worker runs, in view or not.
    [[nodiscard]] bool isBusy() const;
    void stop();
    /// Acts at the first tick at which it is ready.
    void when(std::function<bool()> isReady, std::function<void()> act);
    /// A clicker's two keys. They open the lesson if it is closed.
    void stepLesson(bool forward);

private:
    void adopt(Workspace& workspace);
    void followAppearance();
    void wake();
    void tick();

    std::vector<std::pair<std::function<bool()>, std::function<void()>>> m_waiting;
    Translations m_translations;
    std::unique_ptr<Lesson> m_lesson;
    bool m_remembersProgress = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace annealscope
