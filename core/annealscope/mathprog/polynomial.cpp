#include "annealscope/mathprog/polynomial.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace annealscope::mathprog {

void collect(Polynomial& polynomial)
{
    // Like terms are added in the order in which they were made, so that the sum rounds alike on every platform.
    std::vector<int> order(polynomial.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int first, int second) {
        const Factors& left = polynomial[first].factors;
        const Factors& right = polynomial[second].factors;
        const int comparison = left.size() == right.size() ? left.compare(right) : left.size() < right.size() ? -1 : 1;
        return comparison != 0 ? comparison < 0 : first < second;
    });
    Polynomial merged;
    for (auto next = order.begin(); next != order.end();) {
        Term term = std::move(polynomial[*next++]);
        double largest = std::abs(term.coefficient);
        for (; next != order.end() && polynomial[*next].factors == term.factors; ++next) {
            term.coefficient += polynomial[*next].coefficient;
            largest = std::max(largest, std::abs(polynomial[*next].coefficient));
        }
        // 0.1 + 0.2 - 0.3 is meant to cancel. Whole numbers are exact, and so are never taken for rounding.
        const bool isRounding =
            std::abs(term.coefficient) < std::min(4 * std::numeric_limits<double>::epsilon() * largest, 0.5);
        if (term.coefficient != 0 && !isRounding)
            merged.push_back(std::move(term));
    }
    polynomial = std::move(merged);
}

std::pair<double, double> moveConstant(Polynomial& sum, double least, double most)
{
    double constants = 0;
    double largest = 0;
    for (const auto& [factors, coefficient] : sum) {
        constants += factors.empty() ? std::abs(coefficient) : 0;
        largest = std::max(largest, std::abs(coefficient));
    }
    collect(sum);
    const bool hasConstant = !sum.empty() && sum.front().factors.empty();
    const double constant = hasConstant ? sum.front().coefficient : 0;
    sum.erase(sum.begin(), sum.begin() + int{hasConstant});
    const auto moved = [&](double bound) {
        const double exact = bound - constant;
        const double rounding = 8 * std::numeric_limits<double>::epsilon() * (std::abs(bound) + constants + largest);
        double scale = 1;
        for (int places = 0; std::isfinite(exact) && places <= 12 && scale * rounding < 0.01; ++places, scale *= 10) {
            if (const double decimal = std::round(exact * scale) / scale; std::abs(decimal - exact) <= rounding)
                return decimal + 0.0;
        }
        return exact;
    };
    return {moved(least), moved(most)};
}

Polynomial productOf(const Polynomial& first, const Polynomial& second, const IsBit& isBit, Budget& budget, Span at)
{
    // In a square, each pair of different terms is multiplied once and doubled.
    const bool isSquare = &first == &second;
    const double count = static_cast<double>(first.size())
                         * (isSquare ? static_cast<double>(first.size() + 1) / 2 : static_cast<double>(second.size()));
    // A long term takes the memory and the time of several short ones.
    const auto longestOf = [](const Polynomial& collected) {
        return collected.empty() ? 0 : collected.back().factors.size();
    };
    budget.spendTerms(count * std::max(1.0, static_cast<double>(longestOf(first) + longestOf(second)) / 3), at);
    Polynomial product;
    product.reserve(static_cast<std::size_t>(count));
    for (std::size_t left = 0; left < first.size(); ++left) {
        budget.spendTerms(0, at);
        for (std::size_t right = isSquare ? left : 0; right < second.size(); ++right) {
            Factors factors = first[left].factors + second[right].factors;
            std::ranges::sort(factors);
            const auto repeats = std::ranges::unique(
                factors, [&](char32_t one, char32_t next) { return one == next && isBit(static_cast<int>(one)); });
            factors.erase(repeats.begin(), repeats.end());
            require(static_cast<double>(factors.size()), most::factors, at, say::tooManyFactors);
            product.push_back({std::move(factors), (isSquare && left != right ? 2 : 1) * first[left].coefficient
                                                       * second[right].coefficient});
        }
    }
    return product;
}

} // namespace annealscope::mathprog
