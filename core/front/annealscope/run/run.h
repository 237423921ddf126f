#pragma once

#include "../sudoku/text.h"

#include <cstdint>
#include <map>

namespace annealscope::front {

/// The defaults are the chapter's.
struct Settings {
    std::int64_t seed = 20260808;
    int reads = 500;
    int sweeps = 2000;
};

/// How often a solution came up, and the first read (from 0) that gave it.
struct Sightings {
    int count = 0;
    int firstRead = 0;
};

struct Tally {
    std::map<Board, Sightings> boards;

    /// The distinct boards that the reads ended with and the validator accepted.
    [[nodiscard]] const std::map<Board, Sightings>& solutions() const { return boards; }
};

struct Run {
    Tally tally;
};

/// Anneals the puzzle with the chapter's annealer. Throws std::invalid_argument for a setting that is out of range.
[[nodiscard]] Run solve(const Board& givens, const Settings& settings = {});

} // namespace annealscope::front
