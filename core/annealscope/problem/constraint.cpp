#include "annealscope/problem/constraint.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace annealscope {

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
    const double outside = std::max(least - total, total - most);
    return outside > allowance ? outside : 0;
}

std::vector<Constraint> permutationRules(int side)
{
    std::vector<Constraint> rules(side, {{}, 0});
    rules.resize(2 * side, {{}, 1});
    for (int bit = 0; bit < side * side; ++bit) {
        rules[bit / side].members.push_back(bit);
        rules[side + bit % side].members.push_back(bit);
    }
    return rules;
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
