#pragma once

#include "lesson/step.h"

#include <QTimer>

#include <bitset>

namespace annealscope {

/// The learner's way through the steps. It has a workspace of its own, so theirs is untouched.
class Lesson : public Observable {
    Q_OBJECT

public:
    Lesson();

    Workspace workspace;

    [[nodiscard]] const std::vector<Step>& steps() const { return m_steps; }
    /// Steps and tasks count from 0.
    [[nodiscard]] int stepIndex() const { return m_step; }
    [[nodiscard]] int taskIndex() const { return m_task; }
    [[nodiscard]] const Step& step() const { return m_steps[m_step]; }
    [[nodiscard]] const Task& task() const { return step().tasks[m_task]; }
    [[nodiscard]] bool isComplete(int step) const { return m_completed[step]; }

    [[nodiscard]] std::optional<int> choice() const { return m_choice; }
    /// Known once the task is done, or a quiz has been answered.
    [[nodiscard]] std::optional<int> rightChoice() const { return m_rightChoice; }
    [[nodiscard]] bool isTaskDone() const { return m_figures.has_value(); }
    /// Of the task that is done, with the numbers as they were then.
    [[nodiscard]] QString explanation() const;

    /// Sets the workspace up for the step, from its first task.
    void open(int index);
    void choose(int choice);
    /// From a task that is done, to the next task or step.
    void proceed();
    void retranslate();

private:
    void begin(int index);
    void check();

    std::vector<Step> m_steps;
    int m_step = 0;
    int m_task = 0;
    std::bitset<lessonStepCount> m_completed;
    std::optional<int> m_choice;
    std::optional<int> m_rightChoice;
    Figures m_figures;
    QTimer m_checkSoon;
};

} // namespace annealscope
