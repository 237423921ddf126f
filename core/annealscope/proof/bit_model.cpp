#include "annealscope/proof/bit_model.h"

#include "annealscope/problem/settling.h"
#include "annealscope/qubo/builder.h"

#include <cmath>

namespace annealscope {

BitModel BitModel::of(const Domain& domain)
{
    BitModel model{domain.makeObjective(), domain.statement.constraints, domain.products()};
    if (!model.objective)
        model.objective = std::make_shared<const Qubo>(QuboBuilder(domain.statement.variables).build());
    model.rounding = roundingOfSums(*model.objective);
    const auto isWhole = [](double number) { return number == std::floor(number); };
    for (const Constraint& row : model.rows) {
        if (!(row.softWeight > 0))
            continue;
        double reach =
            std::max(std::isinf(row.least) ? 0 : std::abs(row.least), std::isinf(row.most) ? 0 : std::abs(row.most));
        for (std::size_t place = 0; place < row.members.size(); ++place)
            reach += std::abs(row.coefficient(place));
        const double greatest = *row.softWeight * reach * reach;
        if (model.rounding > 0 || greatest >= 0x1p40 || !std::ranges::all_of(row.coefficients, isWhole)
            || !std::ranges::all_of(std::array{*row.softWeight, row.least, row.most}, isWhole)) {
            model.rounding += std::numeric_limits<double>::epsilon() * (model.size() + 4)
                              * (greatest + magnitudeOf(*model.objective).first);
        }
    }
    return model;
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
