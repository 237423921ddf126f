#pragma once

#include "annealscope/problem/formulation.h"
#include "annealscope/qubo/builder.h"

namespace annealscope {

/// How a constraint becomes terms of the QUBO. With S its sum in units, and any slack bits added to that,
/// each form is weight * (S - low) * (S - high) / divisor.
struct Penalty {
    enum class Form : std::uint8_t {
        None,      ///< No state can break it.
        Square,    ///< For an equality.
        Slack,     ///< The square, with slack bits to make up the difference.
        Pairs,     ///< For two allowed sums, as in at-most-one, where it counts the pairs that are on.
        Unbalanced ///< Steep past the bound and gentle within it. It needs no bits, but shifts the objective.
    };

    Form form = Form::Square;
    double weight = 1;
    AllowedSums sums{};
    double low = 1;
    double high = 1;
    double divisor = 1;
    int firstSlack = -1; ///< The first of its slack bits, if it has any.

    /// The form alone. The weight and the place of the slack bits are for an Encoding to set.
    [[nodiscard]] static Penalty of(const Constraint& constraint, const AllowedSums& sums, Inequality encoding);

    /// What each of its slack bits adds to S.
    [[nodiscard]] std::vector<double> slackValues() const;

    /// True if it is 0 just where the constraint holds, given the right slack bits, and never negative.
    [[nodiscard]] bool isExact() const
    {
        return form == Form::None || (form != Form::Unbalanced && (sums.isWhole || form == Form::Square));
    }
    /// The bits of S, slack bits last, with what each adds to it.
    [[nodiscard]] std::vector<Coupling> terms(const Constraint& constraint) const;
    /// S.
    [[nodiscard]] double sumIn(const Constraint& constraint, StateView state) const;
    [[nodiscard]] double at(double sum) const
    {
        return form == Form::None ? 0 : weight / divisor * (sum - low) * (sum - high) + 0.0;
    }
    void addTo(QuboBuilder& builder, const Constraint& constraint) const;
};

} // namespace annealscope
