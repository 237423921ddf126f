#pragma once

#include "annealscope/kinds/sudoku/rules.h"
#include "annealscope/problem/allowed_sums.h"

#include <map>
#include <string>

namespace annealscope {

/// How inequalities become penalties: see Penalty::Form. All but Slack take pairs where a constraint allows just two
/// sums, and Automatic and Pairs take slack bits elsewhere.
enum class Inequality : std::uint8_t {
    Automatic,
    Slack,
    Unbalanced,
    Pairs,
    Mixed ///< Unbalanced for a wide row with large coefficients, and otherwise like Pairs.
};

/// The settings that shape the model.
struct Formulation {
    Weights weights = unitWeights;                 ///< For a Sudoku.
    bool fix = true;                               ///< Leaves out of sampling the bits that givens or rows settle.
    double penalty = 10;                           ///< The weight of a LabelledQubo's constraints.
    bool choosesPenalty = false;                   ///< A weight is then chosen for the problem, in its place.
    std::map<std::string, double> familyWeights{}; ///< By a family's name, in place of either.
    Inequality inequality = Inequality::Automatic;
    bool infersGroups = true; ///< For a model with no constraints: its picture shows those that inferGroups() finds.
    Units units = Units::Exact;

    bool operator==(const Formulation&) const = default;
};

/// True if they differ at most in their weights, so that a problem has the same bits under both.
[[nodiscard]] inline bool hasSameBits(const Formulation& first, const Formulation& second)
{
    return first.fix == second.fix && first.inequality == second.inequality && first.units == second.units;
}

} // namespace annealscope
