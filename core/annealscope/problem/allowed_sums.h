#pragma once

#include "annealscope/problem/constraint.h"

namespace annealscope {

/// The steps in which a row's sum and its slack may be counted.
enum class Units : std::uint8_t {
    Exact,  ///< Any number that divides the coefficients, such as 0.01 or 1/3.
    Decimal ///< Only a decimal of up to six places, and only up to about a million steps.
};

/// For each bit of a problem, the value that every feasible answer gives it, if that is known. It may be empty.
using SettledBits = std::vector<std::optional<bool>>;

/// The sums that a constraint allows and its members can reach, in a unit that makes them whole numbers.
struct AllowedSums {
    double unit = 1;
    bool isWhole = true; ///< False if there is no such unit. The range is then cut into 65,535 steps.
    double low = 1;
    double high = 1;
    bool hasFloor = true; ///< False where no state can fall below `low`.
    bool hasCeiling = true;

    [[nodiscard]] static AllowedSums of(const Constraint& constraint, Units units = Units::Exact,
                                        const SettledBits& settled = {});

    bool operator==(const AllowedSums&) const = default;
};

/// The greatest number of which all these are whole multiples, if there is one.
[[nodiscard]] std::optional<double> commonUnit(std::span<const double> values, Units units = Units::Exact);

} // namespace annealscope
