#pragma once

#include "model/jobs/prover.h"
#include "model/playback/replay.h"
#include "model/state/view_state.h"

namespace annealscope {

/// All that a heatmap shows, as a plain value. Variables are those of the full model.
struct Scene {
    std::shared_ptr<const Problem> problem;
    State state{}; ///< Empty while there is only a problem to show.
    HeatmapMode mode = HeatmapMode::Bits;
    std::vector<float> levels{}; ///< Each bit's colour: from 0 to 1, or its dE.
    int digitFilter = 0;
    std::vector<int> broken{}; ///< Constraints.
    State reference{};         ///< A known solution, if the differences from it are to be marked.
    std::optional<Proposal> proposal{};
    std::vector<int> litPlaces{};      ///< Of an answer.
    std::vector<int> litConstraints{}; ///< Those that an exact check blames, in ascending order.
    std::vector<std::pair<int, double>>
        resting{}; ///< Bits that are tabu, each with the share of its rest that is left.
    /// Under the constrained method, for each bit: by how much its heaviest rule is above the median, from 0 to 1.
    std::vector<float> burdens{};
    bool isBlurred = false; ///< The levels are means over all the slices.
};

/// The averaging modes have nothing to average here, and show the bits.
[[nodiscard]] Scene stateScene(std::shared_ptr<const Problem> problem, State state, const Display& display);
/// The layer that the display puts on the board. Inside a sweep it is the one being visited.
[[nodiscard]] int shownLayer(const Moment& moment, const Display& display);
[[nodiscard]] Scene momentScene(const Run& run, const Moment& moment, Display display);
/// The replay's moment, or the bare problem if it has nothing to show of that. Beside the evidence
/// it shows instead what the exact check found to conflict.
[[nodiscard]] Scene replayScene(const std::shared_ptr<const Problem>& problem, const Replay& replay,
                                const Prover& prover, const Display& display, ResultsTab tab);

/// Of the solutions that sampling or the exact check has found, the nearest to the state; with an
/// objective, the best feasible state. Empty if there is none. `run` may be null or of another instance.
[[nodiscard]] State knownSolution(const Problem& problem, const Run* run, const Prover& prover, StateView near = {});
/// Adds that solution, if the display asks for differences.
[[nodiscard]] Scene withReference(Scene scene, const Run* run, const Prover& prover, const Display& display);
/// The variables to mark where the state falls short of the reference.
[[nodiscard]] std::vector<int> differences(const Scene& scene);

} // namespace annealscope
