#include "annealscope/problem/allowed_sums.h"

#include "annealscope/problem/rounding.h"

#include <array>
#include <numeric>
#include <utility>

namespace annealscope {
namespace {

constexpr double fineSteps = 65'535;

std::optional<double> decimalUnit(std::span<const double> values)
{
    for (int places = 0; places <= 6; ++places) {
        const double power = std::pow(10, places);
        std::int64_t common = 0;
        const bool areWhole = std::ranges::all_of(values, [&](double value) {
            const double scaled = std::abs(value) * power;
            common = scaled < 1e15 ? std::gcd(common, std::llround(scaled)) : common;
            return scaled < 1e15 && std::abs(scaled - std::round(scaled)) <= 1e-14 * scaled;
        });
        if (areWhole)
            return common == 0 ? 1 : static_cast<double>(common) / power;
    }
    return std::nullopt;
}

/// The least denominator of a fraction within `error` of the value, by its continued fraction. Large denominators
/// would fit any number, and are not tried.
std::optional<double> denominatorOf(double value, double error)
{
    constexpr double greatest = 3600;
    double before = 0;
    double denominator = 1;
    double rest = value - std::floor(value);
    while (std::abs(value * denominator - std::round(value * denominator)) > error * denominator) {
        const double term = std::floor(1 / rest);
        rest = 1 / rest - term;
        before = std::exchange(denominator, term * denominator + before);
        if (denominator > greatest)
            return std::nullopt;
    }
    return denominator;
}

/// For values that are simple fractions of the least of them, as 0.333333333333 and 0.5 are.
std::optional<double> fractionalUnit(std::span<const double> values)
{
    const auto relativeError = [](double value) { return uncertaintyOf(value) / std::abs(value) + 1e-15; };
    double finest = INFINITY;
    for (const double value : values)
        finest = value != 0 ? std::min(finest, std::abs(value)) : finest;
    double parts = 1;
    for (const double value : values) {
        const double ratio = std::abs(value) / finest * parts;
        const double error = value != 0 ? ratio * (relativeError(value) + relativeError(finest)) : 0;
        const std::optional<double> denominator = error < 1e-3 ? denominatorOf(ratio, error) : std::nullopt;
        if (!denominator || parts * *denominator > 1e6)
            return std::nullopt;
        parts *= *denominator;
    }
    return finest / parts;
}

} // namespace

std::optional<double> commonUnit(std::span<const double> values, Units units)
{
    const std::optional<double> decimal = decimalUnit(values);
    return decimal || units == Units::Decimal ? decimal : fractionalUnit(values);
}

AllowedSums AllowedSums::of(const Constraint& constraint, Units units, const SettledBits& settled)
{
    if (constraint.isExactlyOne())
        return {};
    double lowest = 0;
    double highest = 0;
    double finest = INFINITY;
    for (std::size_t place = 0; place < constraint.members.size(); ++place) {
        const double coefficient = constraint.coefficient(place);
        const std::optional<bool> value = settled.empty() ? std::nullopt : settled[constraint.members[place]];
        lowest += value.value_or(coefficient < 0) ? coefficient : 0;
        highest += value.value_or(coefficient > 0) ? coefficient : 0;
        finest = coefficient != 0 ? std::min(finest, std::abs(coefficient)) : finest;
    }
    const bool isDecimal = units == Units::Decimal;
    const double least = std::max(constraint.least, lowest);
    const double most = std::min(constraint.most, highest);
    std::optional<double> unit = commonUnit(constraint.coefficients, units);
    // A soft row is charged by its distance from the bound itself, and not from the nearest sum that keeps it.
    if (unit && constraint.softWeight)
        unit = commonUnit(std::array{*unit, least, most}, units).value_or(*unit);
    AllowedSums sums{.unit = unit.value_or(finest),
                     .isWhole = unit && (most - least) / *unit <= (isDecimal ? 0x1p20 : 0x1p50)};
    if (!sums.isWhole && most > least)
        sums.unit = (most - least) / fineSteps;
    const double leeway = isDecimal ? 1e-9 : constraint.allowance / sums.unit;
    sums.low = sums.isWhole ? std::ceil(least / sums.unit - leeway) : least / sums.unit;
    sums.high = sums.isWhole ? std::floor(most / sums.unit + leeway) : most / sums.unit;
    sums.hasFloor = sums.low > lowest / sums.unit + leeway;
    sums.hasCeiling = sums.high < highest / sums.unit - leeway;
    if (sums.low > sums.high) { // no state keeps it, and the square aims at the bound
        sums.low = sums.high =
            std::clamp(least, constraint.least, std::max(constraint.least, constraint.most)) / sums.unit;
        sums.hasFloor = sums.hasCeiling = true;
    }
    return sums;
}

} // namespace annealscope
