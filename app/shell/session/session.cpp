#include "shell/session/session.h"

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
    appearance.set(look);
    followAppearance();
    connect(&appearance, &Observable::changed, this, &Session::followAppearance);
}

void Session::adopt(Workspace& workspace)
{
    connect(&workspace, &Observable::changed, this, &Session::wake);
    connect(&workspace, &Observable::notice, this, &Session::tell);
    connect(&workspace.annealer, &Annealer::replaced, this, [this] { notice.set({}); });
}

Lesson& Session::lesson()
{
    if (!m_lesson) {
        m_lesson = std::make_unique<Lesson>();
        adopt(m_lesson->workspace);
        m_lesson->open(0);
    }
    return *m_lesson;
}

Workspace& Session::current()
{
    return appearance->showsLesson ? lesson().workspace : own;
}

bool Session::isIdle() const
{
    return own.isIdle() && !fileJobs.isBusy() && m_waiting.empty() && (!m_lesson || m_lesson->workspace.isIdle());
}

bool Session::isBusy() const
{
    return own.isBusy() || fileJobs.isBusy() || (m_lesson && m_lesson->workspace.isBusy());
}

void Session::stop()
{
    own.stop();
    if (m_lesson)
        m_lesson->workspace.stop();
    fileJobs.stop();
}

void Session::when(std::function<bool()> isReady, std::function<void()> act)
{
    m_waiting.emplace_back(std::move(isReady), std::move(act));
    wake();
}

void Session::stepLesson(int steps)
{
    const int step = lesson().stepIndex() + steps;
    if (!appearance->showsLesson)
        appearance.set(&Appearance::showsLesson, true);
    else if (step >= 0 && step < lessonStepCount)
        lesson().open(step);
}

void Session::followAppearance()
{
    if (m_translations.language() != appearance->language) {
        m_translations.setLanguage(appearance->language);
        notice.set({});
        if (m_lesson)
            m_lesson->retranslate();
    }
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
