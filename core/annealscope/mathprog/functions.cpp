#include "annealscope/mathprog/functions.h"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>

namespace annealscope::mathprog {
namespace {

using Numbers = std::span<const double>;

/// The second number, if there is one, says how many decimal places stay.
double toPlaces(Numbers numbers, double (*toWhole)(double))
{
    const double places = numbers.size() > 1 ? numbers[1] : 0;
    const double scale = std::pow(10, places);
    return places != std::floor(places) ? NAN : places > 17 ? numbers[0] : toWhole(numbers[0] * scale) / scale;
}

constexpr auto table = std::to_array<Function>({
    {"card"},
    {"length"},
    {"substr", 2, 3},
    {"abs", 1, 1, [](Numbers x) { return std::abs(x[0]); }},
    {"ceil", 1, 1, [](Numbers x) { return std::ceil(x[0]); }},
    {"floor", 1, 1, [](Numbers x) { return std::floor(x[0]); }},
    {"exp", 1, 1, [](Numbers x) { return std::exp(x[0]); }},
    {"log", 1, 1, [](Numbers x) { return std::log(x[0]); }},
    {"log10", 1, 1, [](Numbers x) { return std::log10(x[0]); }},
    {"sqrt", 1, 1, [](Numbers x) { return std::sqrt(x[0]); }},
    {"sin", 1, 1, [](Numbers x) { return std::sin(x[0]); }},
    {"cos", 1, 1, [](Numbers x) { return std::cos(x[0]); }},
    {"tan", 1, 1, [](Numbers x) { return std::tan(x[0]); }},
    {"atan", 1, 2, [](Numbers x) { return x.size() > 1 ? std::atan2(x[0], x[1]) : std::atan(x[0]); }},
    {"round", 1, 2, [](Numbers x) { return toPlaces(x, [](double y) { return std::floor(y + 0.5); }); }},
    {"trunc", 1, 2, [](Numbers x) { return toPlaces(x, [](double y) { return std::trunc(y); }); }},
    {"min", 1, INT_MAX, [](Numbers x) { return std::ranges::min(x); }},
    {"max", 1, INT_MAX, [](Numbers x) { return std::ranges::max(x); }},
});

} // namespace

std::span<const Function> functions()
{
    return table;
}

bool isRefusedFunction(std::string_view name)
{
    constexpr auto refused = std::to_array<std::string_view>(
        {"Irand224", "Uniform01", "Uniform", "Normal01", "Normal", "gmtime", "str2time", "time2str"});
    return std::ranges::count(refused, name) > 0;
}

} // namespace annealscope::mathprog
