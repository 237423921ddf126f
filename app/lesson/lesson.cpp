#include "lesson/lesson.h"

#include "lesson/names.h"
#include "lesson/observation.h"

#include <QGuiApplication>

namespace annealscope {

Lesson::Lesson()
{
    // An operation changes several parts in turn, and is judged only once it is whole.
    m_checkSoon.setSingleShot(true);
    connect(&m_checkSoon, &QTimer::timeout, this, &Lesson::check);
    for (const Observable* source : std::initializer_list<Observable*>{&workspace, &m_player})
        connect(source, &Observable::changed, this, [this] { m_checkSoon.start(0); });
    connect(&m_player, &Observable::changed, this, &Lesson::changed);
    connect(&m_player, &Observable::notice, &workspace, &Observable::notice);
}

void Lesson::load(Sheet sheet, Progress progress)
{
    Q_ASSERT(!sheet.isLab);
    m_sheet = std::move(sheet);
    m_progress = std::move(progress);
    open(m_progress.step, m_progress.task);
}

void Lesson::open(int stepIndex, int taskIndex)
{
    m_progress.step = std::clamp(stepIndex, 0, stepCount() - 1);
    taskIndex = std::clamp(taskIndex, 0, static_cast<int>(step().tasks.size()) - 1);
    Script earlier;
    for (const Task& each : std::span(step().tasks).first(taskIndex)) {
        earlier.insert(earlier.end(), each.setUp.begin(), each.setUp.end());
        earlier.insert(earlier.end(), each.demonstration.begin(), each.demonstration.end());
    }
    m_player.stop();
    m_progress.task = taskIndex;
    m_player.play(earlier);
    begin(taskIndex);
}

void Lesson::begin(int index)
{
    m_progress.task = index;
    m_choice.reset();
    m_rightChoice.reset();
    m_explanation.reset();
    m_isDemonstrated = false;
    // A task that names no parts keeps those of the one before.
    std::optional<QStringList> parts;
    for (const Task& each : std::span(step().tasks).first(index + 1))
        parts = each.parts ? each.parts : parts;
    workspace.navigation.set(&Navigation::only, partsNamed(parts));
    workspace.verifier.setExercise(task().exercise);
    m_player.play(task().setUp);
    emit changed();
}

void Lesson::choose(int choice)
{
    if (isTaskDone())
        return;
    m_choice = choice;
    check();
    emit changed();
}

void Lesson::proceed()
{
    if (!isAtLastTask())
        begin(m_progress.task + 1);
    else if (m_progress.step + 1 < stepCount())
        open(m_progress.step + 1);
}

void Lesson::forward()
{
    if (isTaskDone())
        return proceed();
    if (!std::exchange(m_isDemonstrated, true)) {
        m_choice = task().action.isEmpty() ? std::nullopt : m_choice;
        m_player.play(task().demonstration);
        emit changed();
    } else if (Transport& transport = workspace.activeTransport(); transport.isPlaying()) {
        transport.stepSweeps(transport.sweeps() + 1);
    } else if (isIdle()) { // the demonstration did not suit what had been done by hand
        open(m_progress.step + (isAtLastTask() && m_progress.step + 1 < stepCount() ? 1 : 0),
             isAtLastTask() ? 0 : m_progress.task + 1);
    }
}

void Lesson::back()
{
    if (isTaskDone() || m_isDemonstrated || m_choice)
        open(m_progress.step, m_progress.task);
    else if (m_progress.task > 0)
        open(m_progress.step, m_progress.task - 1);
    else if (m_progress.step > 0)
        open(m_progress.step - 1, Sheet::mostTasks);
}

void Lesson::stop()
{
    m_player.stop();
    workspace.stop();
    emit changed();
}

void Lesson::explain()
{
    const Words now{withFigures(task().explanation.english, workspace),
                    withFigures(task().explanation.japanese, workspace)};
    if (std::exchange(m_explanation, now) != now)
        emit changed();
}

void Lesson::check()
{
    // What a drag passes through on its way does not count.
    if (QGuiApplication::mouseButtons() != Qt::NoButton && !isTaskDone())
        return m_checkSoon.start(std::chrono::milliseconds(20));
    if (isActing() || awaitsChoice() || !holds(task().done, workspace))
        return;
    if (isTaskDone())
        return explain();
    const auto right = std::ranges::find_if(
        task().choices, [this](const Option& each) { return each.isRight && holds(*each.isRight, workspace); });
    if (right != task().choices.end())
        m_rightChoice = static_cast<int>(right - task().choices.begin());
    const bool isQuiz = task().action.isEmpty();
    if (!isQuiz || !m_choice || m_choice == m_rightChoice) {
        explain();
        if (isAtLastTask())
            m_progress.completedSteps.insert(m_progress.step);
    }
    emit changed();
}

} // namespace annealscope
