#pragma once

#include "annealscope/run/run.h"

#include <QJsonObject>

namespace annealscope {

/// The chapter's report, line for line and never translated. The run has at least one read.
[[nodiscard]] QString reportText(const Run& run, int shownSolutions = 2);
/// The report's keys, with the solutions, every read's energy, the beta range and the time taken.
[[nodiscard]] QJsonObject reportJson(const Run& run, int shownSolutions = 2);

} // namespace annealscope
