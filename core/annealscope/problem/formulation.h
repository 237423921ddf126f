#pragma once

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

/// The weight of constraints where nothing is known of the problem that they belong to.
inline constexpr double usualPenalty = 10;

/// The settings that shape the model.
struct Formulation {
    bool fix = true; ///< Leaves out of sampling the bits that givens or rows settle.
    /// The weight of the families that have none of their own. With nothing, a trial chooses it.
    std::optional<double> penalty{};
    std::map<std::string, double> weights{}; ///< Of families, by name.
    Inequality inequality = Inequality::Automatic;
    bool infersGroups = true; ///< For a model with no constraints: its picture shows those that inferGroups() finds.
    Units units = Units::Exact;
    /// False for a method that keeps the rows apart from the objective. The model is then the objective alone.
    bool hasPenalties = true;

    bool operator==(const Formulation&) const = default;
};

/// True if they differ at most in their weights, so that a problem has the same bits under both.
[[nodiscard]] inline bool hasSameBits(const Formulation& first, const Formulation& second)
{
    return first.fix == second.fix && first.inequality == second.inequality && first.units == second.units
           && first.hasPenalties == second.hasPenalties;
}

} // namespace annealscope
