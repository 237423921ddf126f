#pragma once

#include "annealscope/sampling/chain.h"

namespace annealscope::book {

inline constexpr double drawRange = 0x1p64;
inline constexpr double hopeless = 44.36142; // ln 2^64: no draw can accept a flip with beta * dE past this

/// xorshift128+.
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

/// The peer's test of an uphill flip under Metropolis's rule, with its rounding.
[[nodiscard]] inline bool passesMetropolis(double beta, double cost, double draw)
{
    return std::exp(-beta * cost) * drawRange > draw;
}

/// A read of the book engine.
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

    /// A sweep as the peer makes it. `switched(variable, sign)` hears of each flip, with 1 for on and -1 for off.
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
                log->push_back({variable, cost + 0.0, // which turns a negative zero positive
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
    /// Rounds as a cast does, without the cast's branch on the highest bit.
    static double toDouble(std::uint64_t word)
    {
        return static_cast<std::uint32_t>(word >> 32) * 0x1p32 + static_cast<std::uint32_t>(word);
    }

    /// Saves most calls of exp(), as e^x is greater than the first terms of its series.
    static bool isFarTooLarge(double draw, double x)
    {
        return draw * (1 + x + x * x * (0.5 + x * (1.0 / 6))) > 1.000001 * drawRange;
    }

    Read m_read;
};

/// For any model: it keeps each variable's field, with the peer's order of additions.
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
