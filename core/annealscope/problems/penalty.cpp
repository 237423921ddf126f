#include "annealscope/problems/penalty.h"

#include <algorithm>
#include <cmath>

namespace annealscope {

Penalty Penalty::of(const Constraint& constraint, double weight, Inequality encoding)
{
    const AllowedSums sums = AllowedSums::of(constraint);
    Penalty penalty{Form::Square, weight, sums, sums.high, sums.high};
    if (constraint.softWeight) {
        penalty.weight = *constraint.softWeight;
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
    if (encoding == Inequality::Automatic && range > 15 && largest > 2)
        encoding = Inequality::Unbalanced;

    if (range == 1 && (constraint.firstSlack < 0 || encoding != Inequality::Slack)) {
        penalty.form = Form::Pairs;
        penalty.low = sums.low;
        penalty.divisor = 2;
    } else if (encoding == Inequality::Unbalanced || constraint.firstSlack < 0) {
        penalty.form = Form::Unbalanced;
        penalty.low = sums.hasFloor ? sums.low : std::max(sums.low, sums.high - largest);
        penalty.high = sums.hasCeiling ? sums.high : std::min(sums.high, sums.low + largest);
        penalty.divisor = (penalty.high - penalty.low) * (penalty.high - penalty.low);
    } else {
        penalty.form = Form::Slack;
    }
    return penalty;
}

std::vector<Coupling> Penalty::terms(const Constraint& constraint) const
{
    std::vector<Coupling> all;
    for (std::size_t place = 0; place < constraint.members.size(); ++place) {
        const double units = constraint.coefficient(place) / sums.unit;
        all.push_back({constraint.members[place], sums.isWhole ? std::round(units) : units});
    }
    for (int bit = constraint.firstSlack;
         const double value : form == Form::Slack ? sums.slackValues() : std::vector<double>())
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
    const std::vector<Coupling> all = terms(constraint);
    builder.addOffset(factor * low * high);
    for (auto term = all.begin(); term != all.end(); ++term) {
        builder.addLinear(term->variable, factor * term->coefficient * (term->coefficient - low - high));
        for (const auto& [other, units] : std::span(all.begin(), term))
            builder.addQuadratic(other, term->variable, 2 * factor * units * term->coefficient);
    }
}

} // namespace annealscope
