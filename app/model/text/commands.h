#pragma once

#include "model/workspace.h"

namespace annealscope {

/// The shell commands that reproduce the numbers on the page in view.
[[nodiscard]] QStringList commandsFor(const Workspace& workspace, Shell shell);

} // namespace annealscope
