#pragma once

#include "annealscope/proof/pairing.h"

// The three ways in which verify() looks for a difference between a model's best states and a reference's optimal
// answers. All throw Stopped.

namespace annealscope {

/// What a search has proved.
struct Discrepancy {
    /// A state of the model that is no optimal answer, and yet as low as `optimal`.
    std::optional<State> stray{};
    /// A state of the reference. If there is no stray state, it is an optimal answer that is not a best state.
    std::optional<State> optimal{};
    /// Beside such a missed answer, a state of the model that is lower. Nothing if the model allows no state.
    std::optional<State> lower{};
    /// The model's lowest state with the values of `optimal`. Nothing if it forbids those.
    std::optional<State> held{};
    /// False if `stray` or `lower` has only been compared with `optimal`, so that there may be lower states yet.
    bool isOfBestState = true;

    /// True if the model is right.
    [[nodiscard]] bool isNone() const { return !stray && !optimal; }
};

/// By going through every state of both. Nothing if there are too many.
[[nodiscard]] std::optional<Discrepancy> discrepancyByTable(const Pairing& pair, const std::stop_token& stop);
/// By GLPK, from one best state and one optimal answer. Nothing if it cannot tell.
[[nodiscard]] std::optional<Discrepancy> discrepancyBySolver(const Pairing& pair, const State& best,
                                                             const State& optimal, const std::stop_token& stop);
/// By holding sampled states of the model, and the neighbours of an optimal answer, against that answer. It can never
/// show that a model is right.
[[nodiscard]] std::optional<Discrepancy> discrepancyByComparison(const Pairing& pair, std::vector<State> samples,
                                                                 const State& optimal, const std::stop_token& stop);

} // namespace annealscope
