#pragma once

#include "annealscope/run/scan.h"

#include <QString>

namespace annealscope {

/// What is annealed, and how.
struct Setup {
    QString name; ///< The user's text, or an example's id.
    SharedDomain domain{};
    Settings settings{};
    /// For a written model: the text in the editor, while that is not the domain's. It may have a mistake.
    std::optional<QString> typed{};

    bool operator==(const Setup&) const = default;
};

struct PinnedSchedule {
    QString name;
    Schedule schedule{};

    bool operator==(const PinnedSchedule&) const = default;
};

/// A state made by hand. Its slack bits may be those of another encoding: see Encoding::completed().
struct KeptState {
    QString name;
    State bits{};

    bool operator==(const KeptState&) const = default;
};

enum class Page : std::uint8_t { Anneal, Model, Schedules, Compare };
enum class HeatmapMode : std::uint8_t { Bits, RecentAverage, Digits, FlipCost, AllReads };

enum class ResultsTab : std::uint8_t { Runs, Solutions, Evidence, Constraints };
enum class ModelTab : std::uint8_t { Energy, ExactlyOne, Matrix, Fixing, Penalties };
enum class SchedulesTab : std::uint8_t { Pinned, Work, Scan, Quantum };

struct Display {
    HeatmapMode mode = HeatmapMode::RecentAverage;
    int digitFilter = 0; ///< 0 shows every digit.
    bool showsDifference = false;
    std::optional<int> layer{}; ///< The rung or the slice on the board. With none it is the one that counts.

    bool operator==(const Display&) const = default;
};

/// What the window was looking at.
struct Viewpoint {
    Page page = Page::Anneal;
    Display display{};
    int read = 0;  ///< From 0.
    int sweep = 0; ///< 0 is the start state.
    int visit = 0; ///< Inside `sweep`, the visits made so far; 0 once the sweep is whole.
    std::vector<Hold> holds{};
    ResultsTab annealTab = ResultsTab::Runs;
    ModelTab modelTab = ModelTab::Matrix;
    SchedulesTab schedulesTab = SchedulesTab::Pinned;
    ResultsTab compareTab = ResultsTab::Runs;
    std::vector<int> columnReads{};
    std::optional<int> compareSweep{}; ///< None is the end.
    double quantumTime = 10;

    bool operator==(const Viewpoint&) const = default;
};

/// Enough of a run's results to tell whether a replay agrees with them.
struct SavedResult {
    int reads = 0;                  ///< Those that had finished; fewer than planned if the run was stopped.
    std::optional<int> successes{}; ///< None if the release that saved them counted wrongly.
    double bestEnergy = 0;
    QByteArray digest; ///< Of the final energies, in read order.

    bool operator==(const SavedResult&) const = default;
};

/// A scan as the user states it.
struct ScanRequest {
    std::string setting = "beta";                     ///< The name of one of the scannableSettings().
    std::optional<std::pair<double, double>> range{}; ///< None suits the model.
    int steps = 11;

    bool operator==(const ScanRequest&) const = default;
};

struct SavedScanPoint {
    std::optional<int> successes{}; ///< As in SavedResult.
    double meanEnergy = 0;

    bool operator==(const SavedScanPoint&) const = default;
};

/// What the Schedules and Compare pages had found.
struct PageResults {
    /// Of the setup's schedule, then of each pinned one.
    std::vector<std::optional<SavedResult>> trials{};
    std::vector<std::optional<SavedResult>> columns{};
    ScanRequest scan{};
    std::vector<SavedScanPoint> scanPoints{};
    bool trialsUseFastEngine = false; ///< Whatever the setup's engine, as in files before version 4.

    bool operator==(const PageResults&) const = default;
};

struct Experiment;

struct LabTask {
    QString id;
    QString answer{};
    bool isMet = false; ///< When it was left. Marking takes no notice of this.
    /// Null if it has not been begun, or if it is the open one, whose work is the experiment around the lab.
    std::shared_ptr<const Experiment> work{};

    bool operator==(const LabTask&) const = default;
};

/// A student's work on a lab sheet, which makes the file a hand-in.
struct LabWork {
    QString sheet; ///< The text of its file.
    std::vector<LabTask> tasks{};
    int open = 0;
    QString student{};

    bool operator==(const LabWork&) const = default;
};

/// The contents of an .anneal file.
struct Experiment {
    Setup setup{};
    std::vector<Setup> columns{}; ///< Of the Compare page: none, or from two to mostColumns().
    std::vector<PinnedSchedule> pinned{};
    std::optional<State> draft{}; ///< The Model page's state.
    std::vector<KeptState> kept{};
    Viewpoint viewpoint{};
    std::optional<SavedResult> result{};
    PageResults pages{};
    std::optional<LabWork> lab{};

    bool operator==(const Experiment&) const = default;
};

} // namespace annealscope
