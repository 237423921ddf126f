#include "annealscope/proof/bit_model.h"

#include "annealscope/basics/digits.h"
#include "annealscope/problem/settling.h"
#include "annealscope/qubo/builder.h"

#include <array>
#include <cmath>

namespace annealscope {

namespace {

constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// The objective's coefficients, and the weights of the soft rows.
std::vector<double> numbersOf(const BitModel& model)
{
    std::vector<double> numbers;
    numbers.reserve(model.size() + model.objective->pairCount());
    model.objective->forEachCoefficient([&](double coefficient) { numbers.push_back(coefficient); });
    for (const Constraint& row : model.rows)
        numbers.push_back(row.softWeight.value_or(0));
    return numbers;
}

/// How far one of those may be from what its author wrote. An integer's bits count from its lower bound, so its
/// coefficients are what is left of terms that were larger by a power of that bound.
double noiseOf(std::span<const double> numbers, const Domain& domain)
{
    if (std::ranges::all_of(numbers, isWholeNumber))
        return 0;
    double bound = 1;
    for (const NamedVariable& variable : domain.namedVariables())
        bound = std::max(bound, std::abs(variable.least));
    const auto [least, most] = std::ranges::minmax(numbers);
    return 32 * epsilon * std::max(-least, most) * std::pow(bound, domain.products().empty() ? 2 : 4);
}

/// The least factor that makes all the numbers whole, within their noise: a power of ten, perhaps times 63 for thirds,
/// sevenths and ninths.
std::optional<double> wholeScaleOf(std::span<const double> numbers, double noise)
{
    for (int digits = 0; digits <= 9; ++digits) {
        for (const double scale : {std::pow(10, digits), 63 * std::pow(10, digits)}) {
            const auto isNearlyWhole = [&](double number) {
                return std::abs(number * scale - std::round(number * scale)) <= noise * scale;
            };
            if (noise * scale < 0.05 && std::ranges::all_of(numbers, isNearlyWhole))
                return scale;
        }
    }
    return std::nullopt;
}

void scaleToWholeNumbers(BitModel& model, double scale, double noise)
{
    const Qubo& own = *model.objective;
    QuboBuilder builder(own.size());
    const double constant = own.offset() * scale;
    builder.addOffset(std::abs(constant - std::round(constant)) <= noise * scale ? std::round(constant) : constant);
    for (int bit = 0; bit < own.size(); ++bit)
        builder.addLinear(bit, std::round(own.linear(bit) * scale));
    own.forEachPair([&](int first, int second, double coefficient) {
        builder.addQuadratic(first, second, std::round(coefficient * scale));
    });
    model.objective = std::make_shared<const Qubo>(std::move(builder).build());
    for (Constraint& row : model.rows)
        row.softWeight = row.softWeight ? std::optional(std::round(*row.softWeight * scale)) : std::nullopt;
    model.scale = scale;
}

/// 0 if every cost is a sum of whole numbers that a double holds.
double roundingOfCosts(const BitModel& model)
{
    auto [magnitude, areWhole] = magnitudeOf(*model.objective);
    for (const Constraint& row : model.rows) {
        if (!(row.softWeight > 0))
            continue;
        double reach =
            std::max(std::isinf(row.least) ? 0 : std::abs(row.least), std::isinf(row.most) ? 0 : std::abs(row.most));
        for (std::size_t place = 0; place < row.members.size(); ++place)
            reach += std::abs(row.coefficient(place));
        magnitude += *row.softWeight * reach * reach;
        areWhole = areWhole && std::ranges::all_of(row.coefficients, isWholeNumber)
                   && std::ranges::all_of(std::array{*row.softWeight, row.least, row.most}, isWholeNumber);
    }
    return areWhole && magnitude < 0x1p52 ? 0 : epsilon * (model.size() + 4) * magnitude;
}

} // namespace

BitModel BitModel::of(const Domain& domain)
{
    BitModel model{domain.makeObjective(), domain.statement.constraints, domain.products()};
    model.rows.resize(model.rows.size() - model.products.size());
    if (!model.objective)
        model.objective = std::make_shared<const Qubo>(QuboBuilder(domain.statement.variables).build());
    const std::vector<double> numbers = numbersOf(model);
    const double noise = noiseOf(numbers, domain);
    const std::optional<double> scale = wholeScaleOf(numbers, noise);
    if (scale && noise > 0)
        scaleToWholeNumbers(model, *scale, noise);
    model.rounding = roundingOfCosts(model) + (scale ? 0 : noise * model.size());
    return model;
}

double BitModel::energyOf(StateView state) const
{
    const double energy = costOf(state).value() + objective->offset();
    return std::abs(energy) <= rounding ? 0 : energy / scale;
}

void BitModel::grow(int bits)
{
    if (bits == 0)
        return;
    QuboBuilder builder(size() + bits);
    builder.addModel(*objective);
    objective = std::make_shared<const Qubo>(std::move(builder).build());
}

void BitModel::complete(State& state) const
{
    for (const auto& [bit, first, second] : products)
        state[bit] = state[first] & state[second];
}

std::optional<int> BitModel::brokenRow(StateView state) const
{
    const auto broken =
        std::ranges::find_if(rows, [&](const Constraint& row) { return !row.softWeight && row.violation(state) > 0; });
    return broken == rows.end() ? std::nullopt : std::optional(static_cast<int>(broken - rows.begin()));
}

std::optional<double> BitModel::costOf(StateView state) const
{
    if (brokenRow(state))
        return std::nullopt;
    // Without the constant, a large one of which would swamp the differences between states.
    const EnergyParts parts = objective->energyParts(state);
    double cost = parts.linear + parts.quadratic;
    for (const Constraint& row : rows)
        cost += row.softWeight > 0 ? *row.softWeight * std::pow(row.violation(state), 2) : 0;
    return cost;
}

std::vector<int> BitModel::openBits(State& settled) const
{
    SettledBits known = settle(rows, size()).bits;
    known.resize(size());
    for (const BitProduct& product : products)
        known[product.bit] = false;
    std::vector<int> open;
    settled.assign(size(), 0);
    for (int bit = 0; bit < size(); ++bit) {
        settled[bit] = known[bit] == true ? 1 : 0;
        if (!known[bit].has_value())
            open.push_back(bit);
    }
    return open;
}

Constraint rowOf(const NamedVariable& variable, double least, double most)
{
    Constraint row{.members = {}, .least = least - variable.least, .most = most - variable.least};
    for (const auto& [bit, coefficient] : variable.bits) {
        row.members.push_back(bit);
        row.coefficients.push_back(coefficient);
    }
    return row;
}

} // namespace annealscope
