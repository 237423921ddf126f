#include "shell/session/session.h"

#include "io/sheets/sheet_reader.h"
#include "shell/dialogs/dialogs.h"

namespace annealscope {

Session::Session(const Appearance& look)
{
    constexpr std::chrono::milliseconds frame{16};
    m_timer.setInterval(frame);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Session::tick);
    connect(&fileJobs, &Observable::changed, this, &Session::wake);
    connect(&fileJobs, &Observable::notice, this, &Session::tell);
    adopt(own);
    // The marks cover the work, so they make way for any that is opened.
    connect(&own.document, &Document::setupChanged, this, [this] { marks.set(&MarksInView::isShown, false); });
    appearance.set(look);
    followAppearance();
    connect(&appearance, &Observable::changed, this, &Session::followAppearance);
}

void Session::adopt(Workspace& workspace)
{
    connect(&workspace, &Observable::changed, this, &Session::wake);
    connect(&workspace, &Observable::notice, this, &Session::tell);
    // A run that starts by itself must not take away what the edit before it has said.
    connect(&workspace.annealer, &Annealer::replaced, this, [this, &workspace] {
        if (!workspace.liveRun.isReplacing())
            notice.set({});
    });
}

Lesson& Session::lesson()
{
    if (!m_lesson)
        loadLesson(readSheetFile(builtInLesson));
    return *m_lesson;
}

void Session::loadLesson(Sheet sheet)
{
    if (!m_lesson) {
        m_lesson = std::make_unique<Lesson>();
        adopt(m_lesson->workspace);
        connect(m_lesson.get(), &Observable::changed, this, [this] {
            if (m_remembersProgress)
                preferences::setProgress(m_lesson->sheet(), m_lesson->progress());
        });
    }
    Lesson::Progress progress = m_remembersProgress ? preferences::progress(sheet) : Lesson::Progress();
    m_lesson->load(std::move(sheet), std::move(progress));
    emit lessonLoaded.changed();
}

Workspace& Session::current()
{
    return appearance->showsLesson ? lesson().workspace : own;
}

bool Session::isIdle() const
{
    return own.isIdle() && !lab.isActing() && !fileJobs.isBusy() && m_waiting.empty()
           && (!m_lesson || m_lesson->isIdle());
}

bool Session::isBusy() const
{
    return own.isBusy() || fileJobs.isBusy() || (m_lesson && m_lesson->workspace.isBusy());
}

void Session::stop()
{
    lab.stop();
    own.stop();
    if (m_lesson)
        m_lesson->stop();
    fileJobs.stop();
}

void Session::when(std::function<bool()> isReady, std::function<void()> act)
{
    m_waiting.emplace_back(std::move(isReady), std::move(act));
    wake();
}

void Session::stepLesson(bool forward)
{
    if (!appearance->showsLesson)
        appearance.set(&Appearance::showsLesson, true);
    else if (forward)
        lesson().forward();
    else
        lesson().back();
}

void Session::followAppearance()
{
    if (m_translations.language() != appearance->language) {
        m_translations.setLanguage(appearance->language);
        notice.set({});
    }
    if (appearance->showsLesson)
        marks.set(&MarksInView::isShown, false);
    // What is out of sight stays where it was left.
    if (appearance->showsLesson)
        own.activeTransport().setPlaying(false);
    else if (m_lesson)
        m_lesson->workspace.activeTransport().setPlaying(false);
}

void Session::wake()
{
    if (m_timer.isActive() || (isIdle() && workers::reap()))
        return;
    m_clock.start();
    m_timer.start();
}

void Session::tick()
{
    const double seconds = static_cast<double>(m_clock.restart()) / 1000;
    own.tick(seconds);
    if (m_lesson)
        m_lesson->workspace.tick(seconds);
    // What is opened must not replace the work under a question about it, or under a menu made for it.
    fileJobs.poll(seconds, !Dialogs::isAnyOpen());
    for (auto& [isReady, act] : std::exchange(m_waiting, {})) {
        if (isReady())
            act();
        else
            when(std::move(isReady), std::move(act));
    }
    if (workers::reap() && isIdle())
        m_timer.stop();
}

} // namespace annealscope
