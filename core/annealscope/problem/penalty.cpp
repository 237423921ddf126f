#include "annealscope/problem/penalty.h"

#include <algorithm>
#include <cmath>

namespace annealscope {

Penalty Penalty::of(const Constraint& constraint, const AllowedSums& sums, Inequality encoding)
{
    Penalty penalty{Form::Square, 1, sums, sums.high, sums.high};
    if (constraint.softWeight) {
        penalty.divisor = 1 / (sums.unit * sums.unit);
        encoding = Inequality::Slack; // which alone gives the square of the violation
    }
    const double range = sums.high - sums.low;
    if (!sums.hasFloor && !sums.hasCeiling)
        penalty.form = Form::None;
    if (penalty.form == Form::None || range == 0)
        return penalty;

    double largest = 1;
    for (const double coefficient : constraint.coefficients)
        largest = std::max(largest, std::abs(coefficient) / sums.unit);
    largest = sums.isWhole ? std::round(largest) : largest;
    // Single flips cannot move a large coefficient and the slack that makes up for it at once.
    if (encoding == Inequality::Mixed && range > 15 && largest > 2)
        encoding = Inequality::Unbalanced;

    if (constraint.keepsPairs || (range == 1 && encoding != Inequality::Slack)) {
        penalty.form = range == 1 ? Form::Pairs : Form::Slack;
        penalty.low = sums.high - 1;
        penalty.divisor = 2;
    } else if (encoding == Inequality::Unbalanced) {
        penalty.form = Form::Unbalanced;
        penalty.low = sums.hasFloor ? sums.low : std::max(sums.low, sums.high - largest);
        penalty.high = sums.hasCeiling ? sums.high : std::min(sums.high, sums.low + largest);
        penalty.divisor = (penalty.high - penalty.low) * (penalty.high - penalty.low);
    } else {
        penalty.form = Form::Slack;
    }
    return penalty;
}

std::vector<double> Penalty::slackValues() const
{
    return placeValues(form == Form::Slack ? std::round(low - sums.low) : 0);
}

std::vector<Coupling> Penalty::terms(const Constraint& constraint) const
{
    std::vector<Coupling> all;
    for (std::size_t place = 0; place < constraint.members.size(); ++place) {
        const double units = constraint.coefficient(place) / sums.unit;
        all.push_back({constraint.members[place], sums.isWhole ? std::round(units) : units});
    }
    for (int bit = firstSlack; const double value : slackValues())
        all.push_back({bit++, value});
    return all;
}

double Penalty::sumIn(const Constraint& constraint, StateView state) const
{
    if (constraint.coefficients.empty() && sums.unit == 1 && form != Form::Slack)
        return constraint.bitsOn(state);
    double sum = 0;
    for (const auto& [bit, units] : terms(constraint))
        sum += units * state[bit];
    return sum;
}

void Penalty::addTo(QuboBuilder& builder, const Constraint& constraint) const
{
    if (constraint.isExactlyOne())
        return builder.addExactlyOne({constraint.members, weight});
    if (form == Form::None || weight == 0)
        return;
    const double factor = weight / divisor;
    std::vector<Coupling> all = terms(constraint);
    builder.addOffset(factor * low * high);
    for (const auto& [bit, units] : all)
        builder.addLinear(bit, factor * units * (units - low - high));
    builder.addProducts(std::move(all), 2 * factor);
}

} // namespace annealscope
