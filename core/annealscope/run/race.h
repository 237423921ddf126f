#pragma once

#include "annealscope/run/run.h"
#include "annealscope/run/score.h"

namespace annealscope {

// Fair comparisons between runs of one problem.

/// The work of one read, by which methods are given equal budgets.
[[nodiscard]] inline double sweepsOfAllLayers(const Settings& settings)
{
    return static_cast<double>(settings.sweepCount()) * layersOf(settings);
}

/// The settings with another method, and the sweeps that keep a read's proposals as they were. The reads keep their
/// ratio to the method's usual number.
[[nodiscard]] Settings withMethod(Settings settings, const MethodChoice& method);

/// About how many reads fit into the time, by a trial. Nothing if it is stopped.
[[nodiscard]] std::optional<int> readsWithin(const std::shared_ptr<const Problem>& problem, Settings settings,
                                             double seconds, const RunOptions& options = {});

enum class Budget : std::uint8_t { Proposals, Seconds };

struct Standings {
    struct Entry {
        Score score;
        double cost = 0; ///< To a success at 99%, in the budget's unit. Infinite with none.
        Interval interval{};
    };

    std::vector<Entry> entries{};
    /// With no target, a success is to reach this, the best that any of them found.
    std::optional<double> bestFound{};
    std::optional<int> leader{};
    std::vector<int> withinNoise{}; ///< Of the leader: their intervals overlap with its own.
};

/// The runs are complete, and of one problem and target.
[[nodiscard]] Standings standingsOf(std::span<const Run* const> runs, Budget budget);

} // namespace annealscope
