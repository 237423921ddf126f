#pragma once

#include "annealscope/qubo/qubo.h"

#include <optional>
#include <vector>

namespace annealscope {

/// least <= sum of coefficient * member <= most. With only its members given, it says that exactly one is on.
struct Constraint {
    std::vector<int> members;
    int family = 0;
    std::vector<double> coefficients{}; ///< Empty if all are 1.
    double least = 1;                   ///< Either end may be infinite.
    double most = 1;
    /// Breaking a soft one is allowed, and adds this times the square of the violation to the objective.
    std::optional<double> softWeight{};
    double allowance = 0; ///< By how much the sum may miss a bound: see rounding.h.
    /// Whatever encoding is asked for, its penalty is the product that is 0 at its two greatest sums. If it allows more
    /// sums than two, slack bits bring them up to those.
    bool keepsPairs = false;
    /// For a hard one: a weight that its problem has proved to be enough, and that no setting changes.
    std::optional<double> statedWeight{};

    [[nodiscard]] static Constraint atMostOne(std::vector<int> members, int family)
    {
        return {.members = std::move(members), .family = family, .least = 0, .keepsPairs = true};
    }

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
    /// How far the sum is outside its bounds; 0 within the allowance. Slack bits play no part.
    [[nodiscard]] double violation(StateView state) const;
};

/// For a square of bits that are numbered row by row: exactly one is on in each row, which is family 0, and then in
/// each column, which is family 1.
[[nodiscard]] std::vector<Constraint> permutationRules(int side);

/// 1, 2, 4 and so on, with the last cut down so that they add up to `range`. Every whole number up to the range is
/// the sum of some of them.
[[nodiscard]] std::vector<double> placeValues(double range);
/// Sets consecutive bits with these place values to the number.
void spellOut(double number, std::span<const double> values, std::span<std::uint8_t> bits);

} // namespace annealscope
