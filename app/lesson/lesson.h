#pragma once

#include "lesson/instructions.h"

namespace annealscope {

/// A learner's way through a lesson. It has a workspace of its own, so theirs is untouched.
class Lesson : public Observable {
    Q_OBJECT

public:
    /// Steps and tasks count from 0.
    struct Progress {
        int step = 0;
        int task = 0;
        std::set<int> completedSteps{};
    };

    Lesson();

    Workspace workspace;

    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    [[nodiscard]] const Progress& progress() const { return m_progress; }
    [[nodiscard]] int stepCount() const { return static_cast<int>(m_sheet.steps.size()); }
    [[nodiscard]] const Step& step() const { return m_sheet.steps[m_progress.step]; }
    [[nodiscard]] const Task& task() const { return step().tasks[m_progress.task]; }
    [[nodiscard]] bool isAtLastTask() const { return m_progress.task + 1 == std::ssize(step().tasks); }
    /// True while it sets the window up, or demonstrates.
    [[nodiscard]] bool isActing() const { return m_player.isBusy(); }
    [[nodiscard]] bool isIdle() const { return workspace.isIdle() && !isActing() && !m_checkSoon.isActive(); }

    [[nodiscard]] std::optional<int> choice() const { return m_choice; }
    /// True until the learner has predicted, or the task has been demonstrated.
    [[nodiscard]] bool awaitsChoice() const { return !task().choices.empty() && !m_choice && !m_isDemonstrated; }
    /// Known once the task is done, or a quiz has been answered.
    [[nodiscard]] std::optional<int> rightChoice() const { return m_rightChoice; }
    [[nodiscard]] bool isTaskDone() const { return m_explanation.has_value(); }
    /// Of the task that is done, with the figures as they last were while its condition held.
    [[nodiscard]] const Words& explanation() const { return *m_explanation; }

    /// The sheet must have passed checkSheet(). Progress that does not fit it is brought within it.
    void load(Sheet sheet, Progress progress);
    /// Sets the workspace up for the task, by demonstrating those before it in the step.
    void open(int stepIndex, int taskIndex = 0);
    void choose(int choice);
    /// To the next task or step.
    void proceed();
    /// A clicker's key: it does the task, or moves on if that has been done.
    void forward();
    /// To the start of the task, or to the one before.
    void back();
    void stop();

private:
    void begin(int index);
    void explain();
    void check();

    Sheet m_sheet;
    Progress m_progress;
    ScriptPlayer m_player{workspace};
    std::optional<int> m_choice;
    std::optional<int> m_rightChoice;
    std::optional<Words> m_explanation;
    bool m_isDemonstrated = false;
    QTimer m_checkSoon;
};

} // namespace annealscope
