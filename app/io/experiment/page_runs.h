#pragma once

#include "io/experiment/experiment.h"

namespace annealscope {

// What the Schedules and Compare pages run for an experiment.

/// The setup under the source's settings, but for those that only make sense for its own subject.
[[nodiscard]] Setup withSettings(Setup setup, const Setup& source);
/// The setup under each method, on one budget of proposals; and under each encoding of its inequalities.
[[nodiscard]] std::vector<Setup> methodColumns(Setup setup);
[[nodiscard]] std::vector<Setup> encodingColumns(Setup setup);

/// The chapter's three puzzles at these settings.
[[nodiscard]] std::vector<Setup> chapterColumns(Settings settings);
/// Its own columns; or else for a Sudoku the chapter's three puzzles at its settings, and for other problems the
/// methods.
[[nodiscard]] std::vector<Setup> columnsOf(const Experiment& experiment);
/// Its schedule, then each pinned one, with the fast engine on one budget.
[[nodiscard]] std::vector<Settings> trialsOf(const Experiment& experiment);
[[nodiscard]] std::pair<double, double> rangeOf(const ScanRequest& request, const Settings& settings,
                                                const Problem& problem);
/// A range that spans decades is gone through in equal ratios.
[[nodiscard]] Scan scanOf(const ScanRequest& request, const Settings& settings, const Problem& problem);

/// True if what is scanned is a count among a method's settings. Rounding leaves each of its values once.
[[nodiscard]] bool takesWholeValues(const Scan& scan, const Settings& settings);
void roundValues(Scan& scan, const Settings& settings);

} // namespace annealscope
