#pragma once

#include "annealscope/run/timeline.h"
#include "views/kit/theme.h"
#include "views/plots/chart.h"

#include <QCoreApplication>

namespace annealscope {

/// The sweeps in view, both ends included.
struct SweepRange {
    int first = 0;
    int last = 1;

    bool operator==(const SweepRange&) const = default;
};

/// Charts of a read or a run against the sweep. However long it is, they hold a few hundred points.
class SweepCharts {
    Q_DECLARE_TR_FUNCTIONS(SweepCharts)

public:
    /// One axis that suits all the runs and reads given, which may be null.
    [[nodiscard]] static Axis energyAxis(std::span<const Run* const> runs, std::span<const Timeline* const> timelines);
    [[nodiscard]] static Axis sweepAxis(SweepRange range);

    /// The watched read, over the band of all reads if the run has one.
    [[nodiscard]] static Chart energy(const Run* run, const Timeline* timeline, SweepRange range, const Theme& theme);
    [[nodiscard]] static Chart temperature(const Timeline* timeline, SweepRange range, const Theme& theme);
    /// The objective and the number of broken constraints, apart.
    [[nodiscard]] static Chart split(const Timeline* timeline, SweepRange range, const Theme& theme);
    /// Each state's way up and down a tempering's ladder. The one that began on rung `followed` stands out.
    [[nodiscard]] static Chart ladder(const Timeline* timeline, int rungs, int followed, SweepRange range,
                                      const Theme& theme);
    /// The transverse field of simulated quantum annealing.
    [[nodiscard]] static Chart field(const Timeline* timeline, SweepRange range, const Theme& theme);
    /// The temperature that the constrained method has steered to, and the mean weight of the rules.
    [[nodiscard]] static Chart weights(const Timeline* timeline, SweepRange range, const Theme& theme);
    [[nodiscard]] static Series meanEnergy(const SweepStatistics& statistics, SweepRange range);
};

} // namespace annealscope
