#pragma once

#include "annealscope/encoding/penalties.h"
#include "model/jobs/prover.h"
#include "model/playback/replay.h"
#include "model/state/view_state.h"

namespace annealscope {

/// All that a heatmap shows, as a plain value. Variables are those of the full model.
struct Scene {
    std::shared_ptr<const Problem> problem;
    State state{}; ///< Empty while there is only a puzzle to show.
    HeatmapMode mode = HeatmapMode::Bits;
    std::vector<float> levels{}; ///< Each bit's colour: from 0 to 1, or its dE.
    int digitFilter = 0;
    std::vector<BrokenRule> broken{};
    State reference{}; ///< A known solution, if the differences from it are to be marked.
    std::optional<Proposal> proposal{};
    std::vector<int> litCells{};
    std::optional<Rule> litRule{};
};

/// The sweeps that the recent average covers.
inline constexpr int averagingWindow = 24;

[[nodiscard]] Scene puzzleScene(std::shared_ptr<const Problem> problem);
/// The averaging modes have nothing to average here, and show the bits.
[[nodiscard]] Scene stateScene(std::shared_ptr<const Problem> problem, State state, const Display& display);
/// `moment` is of the timeline, and `statistics` may be null.
[[nodiscard]] Scene timelineScene(std::shared_ptr<const Problem> problem, const Timeline& timeline,
                                  const SweepStatistics* statistics, const Moment& moment, const Display& display);
/// The replay at the position, or just `puzzle` if the replay has nothing to show of it.
[[nodiscard]] Scene replayScene(const std::shared_ptr<const Problem>& puzzle, const Replay& replay, int sweep,
                                int visit, const Display& display);

/// The solution nearest to the state among those that sampling or the exact check has found; for
/// any other QUBO, the best state seen. Empty if there is none. `run` may be null or of another subject.
[[nodiscard]] State knownSolution(const Problem& problem, const Run* run, const Prover& prover, StateView near = {});

/// The bare puzzle, with what the exact check found to be wrong with it lit.
[[nodiscard]] Scene conflictScene(std::shared_ptr<const Problem> problem, const ExactResult& result);

/// For a Sudoku, the empty cells that lack the reference's digit; otherwise the bits that differ.
[[nodiscard]] std::vector<int> differences(const Scene& scene);

} // namespace annealscope
