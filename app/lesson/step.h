#pragma once

#include "model/workspace.h"

#include <QCoreApplication>
#include <QStringList>

#include <functional>

namespace annealscope {

/// The numbers for a task's explanation, once the task is done.
using Figures = std::optional<QStringList>;

/// One thing for the learner to do. Texts are the program's own HTML.
///
/// With a question and an action it is a prediction, which any choice passes; with a question
/// alone it is a quiz, which only the right choice does.
struct Task {
    std::function<void(Workspace&)> setUp{};
    QString question{};
    QStringList choices{};
    /// The right choice, worked out once `observe` has figures.
    std::function<int(const Workspace&)> answer{};
    QString action{};
    std::function<Figures(const Workspace&)> observe{};
    QString explanation{}; ///< With %1, %2 and so on for the figures.
};

struct Step {
    QString title;
    QString introduction;
    std::function<void(Workspace&)> setUp;
    std::vector<Task> tasks;
};

inline constexpr int lessonStepCount = 9;

/// The lesson in the chapter's order, in the present language.
[[nodiscard]] std::vector<Step> modelSteps();
[[nodiscard]] std::vector<Step> samplingSteps();

/// Starts the workspace afresh on the setup.
void stage(Workspace& workspace, const Setup& setup, const Navigation& navigation, HeatmapMode mode);

} // namespace annealscope
