#pragma once

#include "annealscope/methods/constrained/mover.h"

namespace annealscope::constrained {

/// How a read cools, and how its weights move. No one choice suits all models, so the reads take these in turn.
struct Temperament {
    Gait gait{};
    /// In a cycle, the share of uphill moves that is accepted falls from exp(-hot) to exp(-cold).
    double hot = 0;
    double cold = 0;

    double reviewEvery = 0; ///< The most moves between two reviews of the weights, for each variable.
    double reviews = 0;     ///< The fewest reviews in a cycle.
    double growth = 0;      ///< The share by which a broken row's weight grows at a review.
    /// The weight of a row that holds shrinks by this times `growth`, if a feasible state has come up since the last
    /// review.
    double easing = 0;
    /// If none has, this takes its place, shared out among all rows. It halves within `tolerance` such reviews.
    double fading = 0;
    double tolerance = 0;
    double floor = 0; ///< The least weight, as a multiple of the temperature.
    // The shape of a row's charge: see Ledger::weigh().
    double basePart = 0;
    double curvePart = 0;

    bool startsAfresh = false; ///< Each cycle begins at the read's start state, and not where the last one ended.
};

/// Any eight reads in a row get all eight.
[[nodiscard]] const Temperament& temperamentOf(std::uint32_t key);

} // namespace annealscope::constrained
