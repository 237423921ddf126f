#include "annealscope/problems/constraint.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace annealscope {
namespace {

constexpr double mostSlackSteps = 1 << 20; // the square of more would swamp the objective's digits

/// The greatest decimal of up to six places that divides them all.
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

} // namespace

double Constraint::sum(StateView state) const
{
    double total = 0;
    for (std::size_t place = 0; place < members.size(); ++place)
        total += coefficient(place) * state[members[place]];
    return total;
}

double Constraint::violation(StateView state) const
{
    const double total = coefficients.empty() ? bitsOn(state) : sum(state);
    const double outside = std::max({least - total, total - most, 0.0});
    if (outside == 0 || coefficients.empty())
        return outside;
    double size = 0;
    for (std::size_t place = 0; place < members.size(); ++place)
        size += std::abs(coefficients[place]) * state[members[place]];
    return outside <= 1e-13 * size ? 0 : outside;
}

AllowedSums AllowedSums::of(const Constraint& constraint)
{
    if (constraint.isExactlyOne())
        return {};
    double lowest = 0;
    double highest = 0;
    double finest = INFINITY;
    for (std::size_t place = 0; place < constraint.members.size(); ++place) {
        const double coefficient = constraint.coefficient(place);
        (coefficient < 0 ? lowest : highest) += coefficient;
        finest = coefficient != 0 ? std::min(finest, std::abs(coefficient)) : finest;
    }
    const double least = std::max(constraint.least, lowest);
    const double most = std::min(constraint.most, highest);
    std::optional<double> unit = decimalUnit(constraint.coefficients);
    // A soft row is charged by its distance from the bound itself, and not from the nearest sum that keeps it.
    if (unit && constraint.softWeight)
        unit = decimalUnit(std::array{*unit, least, most}).value_or(*unit);
    AllowedSums sums{.unit = unit.value_or(finest), .isWhole = unit && (most - least) / *unit <= mostSlackSteps};
    if (!sums.isWhole && most > least)
        sums.unit = (most - least) / (mostSlackSteps / 16 - 1);
    constexpr double leeway = 1e-9;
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

std::vector<double> AllowedSums::slackValues() const
{
    return hasFloor || hasCeiling ? placeValues(std::round(high - low)) : std::vector<double>();
}

std::vector<double> placeValues(double range)
{
    std::vector<double> values;
    for (int place = 0; range > 0; ++place) {
        values.push_back(std::min(std::exp2(place), range));
        range -= values.back();
    }
    return values;
}

void spellOut(double number, std::span<const double> values, std::span<std::uint8_t> bits)
{
    double below = std::reduce(values.begin(), values.end());
    for (std::size_t place = values.size(); place-- > 0;) {
        below -= values[place];
        bits[place] = number > below ? 1 : 0;
        number -= bits[place] * values[place];
    }
}

} // namespace annealscope
