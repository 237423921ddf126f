#pragma once

#include "annealscope/sampling/chain.h"

// One read of the book engine. "The peer" here is D-Wave's annealer, dwave-samplers 1.8.0, which the chapter uses.
//
// A variable's field is the change of energy if it turns on, so a flip costs dE = field for a bit that is off and
// -field for one that is on. A sweep makes as many visits as there are variables, and accepts each flip by Metropolis's
// or Gibbs's rule. To give the peer's reads bit for bit, a sweep must take a random number at exactly the visits where
// the peer takes one, and compare it with the same rounding. plainSweep() does that.
//
// A read keeps a byte for each variable and the two words of its random stream. Its subclass supplies the fields:
// FieldChain keeps a double for each variable, and RuleChain (rule_chain.cpp) a sum for each exactly-one rule.
//
// Sources: Metropolis, Rosenbluth, Rosenbluth, Teller and Teller, "Equation of state calculations by fast computing
// machines" (1953); Kirkpatrick, Gelatt and Vecchi, "Optimization by simulated annealing" (1983).

namespace annealscope::book {

/// A draw is a whole number below this.
inline constexpr double drawRange = 0x1p64;
/// ln 2^64. A flip whose beta * dE is this or more is refused without a draw, as its chance is below one in 2^64.
inline constexpr double hopeless = 44.36142;

/// Sebastiano Vigna's generator xorshift128+. Its state is its last two words, and it returns their sum.
struct Stream {
    std::uint64_t older = 0;
    std::uint64_t newer = 0;

    std::uint64_t next()
    {
        const std::uint64_t mixed = older ^ (older << 23);
        *this = {newer, mixed ^ newer ^ (mixed >> 17) ^ (newer >> 26)};
        return older + newer;
    }
};

/// True if the draw accepts an uphill flip under Metropolis's rule. It rounds as the peer's comparison does.
[[nodiscard]] inline bool passesMetropolis(double beta, double cost, double draw)
{
    return std::exp(-beta * cost) * drawRange > draw;
}

/// What the book engine's reads share, however they keep their fields.
class BookChain : public Chain {
public:
    [[nodiscard]] const State& state() const final { return m_read.state; }
    [[nodiscard]] ReadOrigin stream() const { return {m_read.stream.older, m_read.stream.newer}; }
    /// The sum of dE over all flips so far.
    [[nodiscard]] double energyChange() const { return m_read.energyChange; }

protected:
    struct Read {
        Acceptance acceptance;
        Order order;
        Stream stream;
        State state;
        double energyChange = 0;
    };

    BookChain(const Plan& plan, State start, const ReadOrigin& origin)
        : m_read{plan.acceptance, plan.order, {origin[0], origin[1]}, std::move(start)}
    {
    }

    [[nodiscard]] Read& read() { return m_read; }

    /// Makes a sweep as the peer does, and returns the number of flips. `fieldOf(variable)` gives a field.
    /// `switched(variable, sign)` is called after each flip, with 1 if the bit turned on and -1 if it turned off.
    template <class FieldOf, class Switched>
    int plainSweep(double beta, std::vector<Proposal>* log, const FieldOf& fieldOf, const Switched& switched)
    {
        const std::span state(m_read.state);
        const bool gibbs = m_read.acceptance == Acceptance::Gibbs;
        const bool random = m_read.order == Order::Random;
        const double threshold = hopeless / beta;
        Stream stream = m_read.stream;
        int flips = 0;
        for (std::size_t visit = 0; visit < state.size(); ++visit) {
            const auto variable = static_cast<int>(random ? stream.next() % state.size() : visit);
            const double sign = 1 - 2 * state[variable];
            const double cost = sign * fieldOf(variable);
            double draw = -1;
            bool accepted = cost < threshold;
            if (accepted && (cost > 0 || gibbs)) {
                draw = toDouble(stream.next());
                accepted = gibbs ? drawRange > draw * (1 + std::exp(beta * cost))
                                 : !isFarTooLarge(draw, beta * cost) && passesMetropolis(beta, cost, draw);
            }
            if (log) [[unlikely]] {
                log->push_back({variable, cost + 0.0, // adding 0.0 turns a negative zero positive
                                acceptanceProbability(m_read.acceptance, beta, cost),
                                draw < 0 ? std::nullopt : std::optional(draw / drawRange), accepted});
            }
            if (accepted) {
                state[variable] ^= 1U;
                switched(variable, sign);
                m_read.energyChange += cost;
                ++flips;
            }
        }
        m_read.stream = stream;
        return flips;
    }

private:
    /// Gives what a cast to double gives, but without the branch on the highest bit that the cast compiles to.
    static double toDouble(std::uint64_t word)
    {
        return static_cast<std::uint32_t>(word >> 32) * 0x1p32 + static_cast<std::uint32_t>(word);
    }

    /// True if the draw surely refuses a flip whose beta * dE is x > 0. The first four terms of the series of e^x are a
    /// lower bound on it, which settles most refusals without a call of exp().
    static bool isFarTooLarge(double draw, double x)
    {
        return draw * (1 + x + x * x * (0.5 + x * (1.0 / 6))) > 1.000001 * drawRange;
    }

    Read m_read;
};

/// A read of any model. It keeps each variable's field, and updates the fields in the peer's order so that they round
/// alike.
class FieldChain final : public BookChain {
public:
    FieldChain(const Plan& plan, State start, const ReadOrigin& origin);

    int sweep(double beta, std::vector<Proposal>* log) override;
    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<FieldChain>(*this); }

private:
    std::shared_ptr<const Qubo> m_model;
    std::vector<double> m_fields;
};

} // namespace annealscope::book
