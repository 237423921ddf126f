#pragma once

#include "annealscope/run/run.h"

#include <QString>

namespace annealscope {

/// The chapter's report, line for line and never translated. The run has at least one read.
[[nodiscard]] QString reportText(const Run& run, int shownSolutions = 2);

} // namespace annealscope
