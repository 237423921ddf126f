#pragma once

#include "io/sheets/quantities.h"
#include "model/workspace.h"

namespace annealscope {

// A sheet's quantities, measured in the window.

/// Throws FileError, with the line, if the sheet names anything that the window lacks.
void checkSheet(const Sheet& sheet);

[[nodiscard]] Value observe(const Term& term, const Workspace& workspace);
[[nodiscard]] bool holds(const Condition& condition, const Workspace& workspace);
/// The markup, with its quantities as they are now.
[[nodiscard]] QString withFigures(const QString& markup, const Workspace& workspace);
/// The first of the task's hints that applies, if any does.
[[nodiscard]] QString hintFor(const Task& task, const Workspace& workspace, Language language);

} // namespace annealscope
