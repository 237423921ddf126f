#pragma once

#include "annealscope/qubo/qubo.h"

#include <optional>
#include <vector>

namespace annealscope {

/// least <= sum of coefficient * member <= most. As it stands, exactly one of the members is to be on.
struct Constraint {
    std::vector<int> members;
    int family = 0;
    std::vector<double> coefficients{}; ///< Empty if all are 1.
    double least = 1;                   ///< Either end may be infinite.
    double most = 1;
    /// Breaking a soft one is allowed, and adds this times the square of the violation to the objective.
    std::optional<double> softWeight{};
    int firstSlack = -1; ///< The first of its slack bits, if it has any.

    [[nodiscard]] double coefficient(std::size_t place) const { return coefficients.empty() ? 1 : coefficients[place]; }
    [[nodiscard]] bool isExactlyOne() const { return coefficients.empty() && least == 1 && most == 1; }
    [[nodiscard]] int bitsOn(StateView state) const
    {
        int count = 0;
        for (const int member : members)
            count += state[member];
        return count;
    }
    [[nodiscard]] double sum(StateView state) const;
    /// How far the sum is outside its bounds; 0 within its own rounding. Slack bits play no part.
    [[nodiscard]] double violation(StateView state) const;
};

/// The sums that a constraint allows and its members can reach, in a unit that makes them whole numbers.
struct AllowedSums {
    double unit = 1;
    bool isWhole = true; ///< False if there is no such unit, and this one is only fine.
    double low = 1;
    double high = 1;
    bool hasFloor = true; ///< False where no state can fall outside.
    bool hasCeiling = true;

    [[nodiscard]] static AllowedSums of(const Constraint& constraint);
    /// What the slack bits stand for. An equality has none.
    [[nodiscard]] std::vector<double> slackValues() const;
};

/// 1, 2, 4 and so on, with the last cut down so that they add up to `range`: any whole number up to it is a sum of
/// some.
[[nodiscard]] std::vector<double> placeValues(double range);
/// Sets consecutive bits with these place values to the number.
void spellOut(double number, std::span<const double> values, std::span<std::uint8_t> bits);

} // namespace annealscope
