#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

// The one rule for rounded numbers, which the judges, the penalties, the exact check and Python all follow.
//
// Programs that write LP files round to 12 digits, so 2/3 arrives as 0.666666666667 and three of them exceed 2.
// A number with up to three decimal places, such as a price, is taken as written. Any other is uncertain in its
// twelfth digit. A row holds if its sum misses a bound by no more than those uncertainties can add up to.

namespace annealscope {

/// How far a coefficient or a bound may be from the number that its author meant.
[[nodiscard]] inline double uncertaintyOf(double written)
{
    const double size = std::abs(written);
    if (size == std::floor(size))
        return 0;
    // Even 0.1 is not exact in binary.
    constexpr double lastBits = 1e-15;
    if (std::abs(1000 * size - std::round(1000 * size)) <= lastBits * 1000 * size)
        return 2 * lastBits * size;
    // Some writers keep 12 decimal places, which for a small number are fewer than 12 digits.
    return std::max(5e-12 * size, std::min(5e-13, 1e-6 * size));
}

/// The greatest whole number that an upper bound allows, and the least that a lower bound does.
[[nodiscard]] inline double wholeAtMost(double bound)
{
    return std::floor(bound + uncertaintyOf(bound));
}
[[nodiscard]] inline double wholeAtLeast(double bound)
{
    return std::ceil(bound - uncertaintyOf(bound));
}

/// Adds up by how much a row's sum may miss its bounds. For a row of whole numbers that is 0.
class Allowance {
public:
    Allowance(double least, double most) : m_ofBounds(std::max(uncertaintyOf(least), uncertaintyOf(most))) {}

    /// `greatestSize` is the furthest from 0 that the term's variable can be.
    void addTerm(double coefficient, double greatestSize)
    {
        m_ofTerms += uncertaintyOf(coefficient) * greatestSize;
        m_magnitude += std::abs(coefficient) * greatestSize;
        ++m_terms;
    }

    [[nodiscard]] double total() const
    {
        const double ofAdding = m_ofTerms > 0 ? std::numeric_limits<double>::epsilon() * m_terms * m_magnitude : 0;
        return m_ofBounds + m_ofTerms + ofAdding;
    }

private:
    double m_ofBounds;
    double m_ofTerms = 0;
    double m_magnitude = 0;
    int m_terms = 0;
};

} // namespace annealscope
