#pragma once

#include "lesson/lesson.h"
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

    Workspace own;
    FileJobs fileJobs;
    Shared<Appearance> appearance;
    Shared<Notice> notice;

    /// Made when it is first wanted.
    [[nodiscard]] Lesson& lesson();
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
    /// Opens the lesson if it is closed, and otherwise moves so many steps.
    void stepLesson(int steps);

private:
    void adopt(Workspace& workspace);
    void followAppearance();
    void wake();
    void tick();

    std::vector<std::pair<std::function<bool()>, std::function<void()>>> m_waiting;
    Translations m_translations;
    std::unique_ptr<Lesson> m_lesson;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace annealscope
