#pragma once

#include "annealscope/basics/decimal.h"
#include "annealscope/basics/stopping.h"
#include "annealscope/mathprog/mistake.h"

namespace annealscope::mathprog {

/// What a model may ask for. Each is checked before it is spent, and counts work and not time, so a model that opens
/// on one machine opens on all.
namespace most {
inline constexpr int bytes = 4'000'000;
inline constexpr int symbolBytes = 200;
inline constexpr int nesting = 200;    ///< Of one expression.
inline constexpr int recursion = 1000; ///< Through the definitions of sets and parameters too.
inline constexpr int dimension = 20;
inline constexpr int steps = 100'000'000;
inline constexpr int values = 10'000'000; ///< In the sets and parameters that are held at one time.
inline constexpr int terms = 5'000'000;
inline constexpr int factors = 32;
inline constexpr int bits = 100'000;
inline constexpr int rows = 200'000;
inline constexpr double coefficient = 1e15;
} // namespace most

/// Throws a Mistake that names the limit, if the amount is past it.
inline void require(double amount, double limit, Span at, const char* text)
{
    if (!(amount <= limit))
        throw Mistake(at, text, {toDecimal(limit)});
}

/// Counts the work of one translation, and stops it when asked to.
class Budget {
public:
    explicit Budget(std::stop_token stop) : m_stop(std::move(stop)) {}

    [[nodiscard]] double steps() const { return m_steps; }
    void expectSteps(double count, Span at) const { require(m_steps + count, most::steps, at, say::tooManySteps); }
    void spendSteps(double count, Span at)
    {
        expectSteps(count, at);
        m_steps += count;
        abandonIfStopped(m_stop);
    }
    void spendTerms(double count, Span at)
    {
        require(m_terms += count, most::terms, at, say::tooManyTerms);
        abandonIfStopped(m_stop);
    }
    void expectValues(double count, Span at) const { require(m_values + count, most::values, at, say::tooManyMembers); }
    /// A negative count gives them back.
    void holdValues(double count) { m_values += count; }

private:
    std::stop_token m_stop;
    double m_steps = 0;
    double m_terms = 0;
    double m_values = 0;
};

} // namespace annealscope::mathprog
