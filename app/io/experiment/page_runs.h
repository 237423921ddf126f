#pragma once

#include "io/experiment/experiment.h"

namespace annealscope {

// What the Schedules and Compare pages run for an experiment.

/// The setup under other settings, but for those that only make sense for its own subject.
[[nodiscard]] Setup withSettings(Setup setup, Settings settings);
/// Its own columns, or else the chapter's three puzzles at its settings.
[[nodiscard]] std::vector<Setup> columnsOf(const Experiment& experiment);
/// Its schedule, then each pinned one, with the fast engine on one budget.
[[nodiscard]] std::vector<Settings> trialsOf(const Experiment& experiment, const Problem& problem);
[[nodiscard]] std::pair<double, double> rangeOf(const ScanRequest& request, const Settings& settings,
                                                const Problem& problem);
[[nodiscard]] Scan scanOf(const ScanRequest& request, const Settings& settings, const Problem& problem);

} // namespace annealscope
