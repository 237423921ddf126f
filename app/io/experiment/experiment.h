#pragma once

#include "annealscope/run/run.h"

#include <QString>

namespace annealscope {

/// What is annealed, and how.
struct Setup {
    QString name; ///< The user's text, or an example's id.
    Subject subject{};
    Settings settings{};

    bool operator==(const Setup&) const = default;
};

struct PinnedSchedule {
    QString name;
    Schedule schedule{};

    bool operator==(const PinnedSchedule&) const = default;
};

/// A state of the full model, made by hand.
struct KeptState {
    QString name;
    State bits{};

    bool operator==(const KeptState&) const = default;
};

enum class Page : std::uint8_t { Anneal, Model, Schedules, Compare };
enum class HeatmapMode : std::uint8_t { Bits, RecentAverage, Digits, FlipCost, AllReads };

/// What the window was looking at.
struct Viewpoint {
    Page page = Page::Anneal;
    HeatmapMode mode = HeatmapMode::RecentAverage;
    int digitFilter = 0; ///< 0 shows every digit.
    bool showsDifference = false;
    int read = 0;  ///< From 0.
    int sweep = 0; ///< 0 is the start state.
    int visit = 0; ///< Inside `sweep`, the visits made so far; 0 once the sweep is whole.
    std::vector<Hold> holds{};

    bool operator==(const Viewpoint&) const = default;
};

/// Enough of a run's results to tell whether a replay agrees with them.
struct SavedResult {
    int reads = 0; ///< Those that had finished; fewer than planned if the run was stopped.
    int successes = 0;
    double bestEnergy = 0;
    QByteArray digest; ///< Of the final energies, in read order.

    bool operator==(const SavedResult&) const = default;
};

/// The contents of an .anneal file.
struct Experiment {
    Setup setup{};
    std::vector<Setup> columns{}; ///< Of the Compare page: none, or two to four.
    std::vector<PinnedSchedule> pinned{};
    std::optional<State> draft{}; ///< The Model page's state.
    std::vector<KeptState> kept{};
    Viewpoint viewpoint{};
    std::optional<SavedResult> result{};

    bool operator==(const Experiment&) const = default;
};

} // namespace annealscope
