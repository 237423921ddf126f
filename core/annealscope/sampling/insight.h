#pragma once

#include <optional>
#include <variant>
#include <vector>

namespace annealscope {

/// An offer to two neighbouring rungs to trade their states.
struct Swap {
    int rung = 0; ///< The hotter of the two, from 0.
    double hotEnergy = 0;
    double coldEnergy = 0;
    double probability = 0;
    double draw = 0;
    bool accepted = false;
};

struct LadderInsight {
    std::vector<double> betas{};     ///< From hot to cold.
    std::vector<int> origins{};      ///< The rung on which each rung's state began.
    std::vector<Swap> swaps{};       ///< Those of the last sweep.
    std::vector<double> swapRates{}; ///< Of this read so far.
};

struct SliceInsight {
    double sliceBeta = 0; ///< What each slice feels: beta over the number of slices.
    double gamma = 0;
    double coupling = 0; ///< What it costs a bit to leave both of its neighbours in the slices beside it.
};

struct TabuInsight {
    struct Move {
        int variable = 0;
        double cost = 0;
    };

    int tenure = 0;
    std::vector<int> rests{}; ///< For each variable, the moves that it has yet to sit out.
    std::optional<Move> move{};
    int ties = 0;                 ///< The allowed moves that were as cheap, the one taken included.
    bool wasResting = false;      ///< It was taken all the same, as it beat the best.
    std::optional<Move> barred{}; ///< The cheapest resting move, if it was cheaper still.
};

/// The weights by which the constrained method charges broken rows.
struct RowInsight {
    /// For each constraint. It is 0 for one that needs none: a soft one, or one that no move can break.
    std::vector<double> weights{};
    double beta = 0;
};

/// What a method can show of its inner workings. Variables are those of the sampled model.
using Insight = std::variant<std::monostate, LadderInsight, SliceInsight, TabuInsight, RowInsight>;

} // namespace annealscope
