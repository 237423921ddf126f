#pragma once

#include "annealscope/run/score.h"

namespace annealscope {

// Why a run went as it did. Each finding is measured, and the application puts it into words.

struct Breach {
    int constraint = 0;
    int reads = 0;
};

/// The constraints that some read breaks, the most broken first.
[[nodiscard]] std::vector<Breach> breachesOf(const Tally& tally);

/// Why a run of the QUBO did worse than the reference answer, judged by its lowest read.
enum class Shortfall : std::uint8_t {
    Search,   ///< The reference answer has a lower energy, so the QUBO is sound and the reads did not get there.
    Penalty,  ///< The lowest read is no higher, and breaks a constraint.
    Encoding, ///< The lowest read is no higher, and is feasible but worse.
    Unknown   ///< Neither has found an answer.
};

/// As reports and Python name it.
[[nodiscard]] inline const char* nameOf(Shortfall shortfall)
{
    return std::array{"search", "penalty", "encoding", "unknown"}[static_cast<std::size_t>(shortfall)];
}

/// What a short run of the constrained method says about a run of the QUBO.
struct Yardstick {
    std::optional<BestFeasible> reference{};
    double energy = 0;                    ///< Of the reference answer, in the run's QUBO.
    std::optional<Shortfall> shortfall{}; ///< Nothing if the run did as well.
};

/// One change to a run's settings that has been tried, and did better.
struct Remedy {
    enum class Cause : std::uint8_t {
        ShiftingEncoding,
        SlackWalls,
        WeakPenalty,
        StrongPenalty,
        HotEnding,
        ShortRun,
        SingleFlips ///< The change is to the constrained method.
    };

    Cause cause = Cause::ShortRun;
    Settings settings{}; ///< The run's, with the change.
    double penalty = 0;  ///< The weight that these settings give.
    Score tried{};       ///< Of their first reads, so a whole run with them does at least as well.
    int readsAtBest = 0; ///< Among those.
};

struct Diagnosis {
    std::optional<Yardstick> yardstick{}; ///< For a run of the QUBO, if its constraints have a penalty.
    std::optional<Remedy> remedy{};
};

/// What a run's reader should be told, in this order.
enum class Warning : std::uint8_t {
    Inferred,   ///< Its constraints were only guessed.
    Infeasible, ///< No read is feasible.
    Remedy,     ///< A change does better. A run that falls short of a reference answer always has one.
    /// One of many reads of the constrained method found its best answer alone. Where that is the optimum, several
    /// nearly always do.
    Unconfirmed
};

/// Each with its name in reports. That of a remedy is its cause's.
[[nodiscard]] std::vector<std::pair<Warning, const char*>> warningsOf(const Run& run, const Diagnosis& diagnosis);

/// Of the short constrained search that serves as the yardstick. Its reads are the start of that method's default run.
[[nodiscard]] Settings referenceSettings();

/// Measures the run against the reference, if `measures`. Then it tries the changes that the run's settings and results
/// suggest, on up to 128 reads each. The remedy is the first that finds a better answer, or the same answer far more
/// often; or else the constrained method, if that did better. Throws Stopped.
[[nodiscard]] Diagnosis diagnose(const Run& run, bool measures, const RunOptions& options = {});

} // namespace annealscope
