#pragma once

#include "annealscope/mathprog/budget.h"

#include <functional>
#include <span>

namespace annealscope::mathprog {

/// The numbers of the variables in a product, in ascending order, with one for each power. A string is the standard
/// container that keeps so few without allocating, and that has an order and a hash.
using Factors = std::u32string;

struct Term {
    Factors factors;
    double coefficient = 0;

    bool operator==(const Term&) const = default;
};

using Polynomial = std::vector<Term>;
/// Says whether a variable is a bit, and so equal to its own square.
using IsBit = std::function<bool(int variable)>;

/// Merges like terms, drops those that cancel, and sorts the rest by their degree and then their variables.
void collect(Polynomial& polynomial);
/// Collects the sum of a row, takes its constant out, and returns the bounds less that constant. Where the subtraction
/// misses a short decimal only by rounding, as 0.3 - (0.1 + 0.2) does, the bound is that decimal.
[[nodiscard]] std::pair<double, double> moveConstant(Polynomial& sum, double least, double most);
/// Not yet collected. Throws Mistake past a limit.
[[nodiscard]] Polynomial productOf(const Polynomial& first, const Polynomial& second, const IsBit& isBit,
                                   Budget& budget, Span at);

} // namespace annealscope::mathprog
