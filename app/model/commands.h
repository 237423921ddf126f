#pragma once

#include "model/workspace.h"

namespace annealscope {

/// The shell commands that reproduce the numbers on the page in view.
[[nodiscard]] QStringList commandsFor(const Workspace& workspace, Shell shell);
/// For a figure: the puzzle, the schedule and the seed behind the page in view, a line for each run.
[[nodiscard]] QString captionFor(const Workspace& workspace);

} // namespace annealscope
