#pragma once

#include "io/setup/experiment.h"

namespace annealscope {

// What the Schedules and Compare pages run for an experiment.

/// Four, or one for each method if there are more.
[[nodiscard]] int mostColumns();
/// The setup under the source's settings, but for those that only make sense for its own instance.
[[nodiscard]] Setup withSettings(Setup setup, const Setup& source);
/// The setup under each method, on one budget of proposals; and under each encoding of its inequalities.
[[nodiscard]] std::vector<Setup> methodColumns(Setup setup);
[[nodiscard]] std::vector<Setup> encodingColumns(Setup setup);

/// The chapter's three puzzles at these settings.
[[nodiscard]] std::vector<Setup> chapterColumns(Settings settings);
/// Its own columns, or else the examples that its kind is compared with, or else a race of the methods.
[[nodiscard]] std::vector<Setup> columnsOf(const Experiment& experiment);
/// Its schedule, then each pinned one, with the fast engine on one budget.
[[nodiscard]] std::vector<Settings> trialsOf(const Experiment& experiment, bool useFastEngine);
/// These two throw FileError if the setting cannot be scanned.
[[nodiscard]] std::pair<double, double> rangeOf(const ScanRequest& request, const Settings& settings,
                                                const Problem& problem);
/// A range that spans decades is gone through in equal ratios.
[[nodiscard]] Scan scanOf(const ScanRequest& request, const Settings& settings, const Problem& problem);

} // namespace annealscope
