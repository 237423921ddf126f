#include "annealscope/proof/enumeration.h"

#include "annealscope/proof/block.h"

#include <cassert>
#include <cmath>
#include <stdexcept>
#include <utility>

// Finds the optimum of a QUBO of up to 30 variables, and counts its local minima, by going through every state.
//
// Computing 2^30 energies would be slow, and few are needed: an optimum is a state from which no flip goes downhill.
// The variables are cut into blocks of ten. For one state of the upper two blocks, the 1,024 states of the lowest block
// are handled at once, as a set with a bit for each. A variable's field is a part from the upper blocks plus a part
// from the lowest, so the states in which the field is negative are those whose lowest part is below a bound.
// A block::Order has that set ready for every bound. Intersecting one set for each variable leaves the states with no
// downhill flip, usually none, and only their energies are computed.
//
// Each variable has two tables of what the upper blocks add to its field, and one such order.

namespace annealscope {
namespace {

static_assert(Enumeration::mostVariables <= 3 * block::bits, "the tables cover three blocks");

/// What the block of variables that begins at `first` adds to the variable's field, in each state of the block.
block::Table fieldsFrom(const Qubo& model, int variable, int first)
{
    block::Table fields{};
    for (unsigned state = 1; state < block::size; ++state)
        fields[state] = fields[state & (state - 1)] + model.quadratic(variable, first + std::countr_zero(state));
    return fields;
}

/// One enumeration. `upper` is always the state of the variables above the lowest block, with a bit for each.
class Enumerator {
public:
    Enumerator(const Qubo& model, const std::function<void(StateView)>& candidate)
        : m_model(model), m_candidate(candidate), m_low(std::min(model.size(), block::bits)),
          m_rounding(roundingOfSums(model))
    {
        for (int variable = 0; variable < model.size(); ++variable) {
            const block::Table fields = fieldsFrom(model, variable, 0);
            m_orders.emplace_back(fields);
            m_upper.push_back({fieldsFrom(model, variable, block::bits), fieldsFrom(model, variable, 2 * block::bits)});
            for (int state = 0; variable < m_low && state < block::size; ++state) {
                const std::uint64_t isOn = state >> variable & 1;
                m_whereOn[variable][state / 64] |= isOn << (state % 64);
                m_lowPairs[state] += isOn != 0 ? fields[state] / 2 : 0;
            }
        }
    }

    std::optional<Enumeration> run(const std::stop_token& stop) &&
    {
        for (unsigned upper = 0; upper < 1U << (m_model.size() - m_low); ++upper) {
            if (stop.stop_requested())
                return std::nullopt;
            visit(upper);
        }
        assert(!m_found.optima.empty()); // no flip goes downhill from an optimum, so one was weighed
        m_found.optimum = m_model.energy(m_found.optima.front());
        m_found.rounding = m_rounding;
        return std::move(m_found);
    }

private:
    [[nodiscard]] double upperField(int variable, unsigned upper) const
    {
        return m_model.linear(variable) + m_upper[variable][0][upper % block::size]
               + m_upper[variable][1][upper / block::size];
    }

    void visit(unsigned upper)
    {
        block::Set level = m_all;  // the states from which no flip goes downhill
        block::Set uphill = m_all; // the states from which every flip goes uphill
        for (int variable = m_model.size() - 1; variable >= 0; --variable) {
            const double field = upperField(variable, upper);
            const block::Set& negative = m_orders[variable].below(-field - m_rounding);
            const block::Set& notPositive = m_orders[variable].atMost(-field + m_rounding);
            std::uint64_t any = 0;
            for (std::size_t word = 0; word < level.size(); ++word) {
                const std::uint64_t on =
                    variable < m_low ? m_whereOn[variable][word] : 0 - std::uint64_t{upper >> (variable - m_low) & 1U};
                any |= level[word] &= (on & notPositive[word]) | (~on & ~negative[word]);
                uphill[word] &= (on & negative[word]) | (~on & ~notPositive[word]);
            }
            if (any == 0)
                return;
        }
        for (const std::uint64_t word : uphill)
            m_found.localMinima += std::popcount(word);
        weigh(upper, level);
    }

    /// Computes the energies of these states of the lowest block, less the constant, and counts the lowest.
    void weigh(unsigned upper, const block::Set& states)
    {
        double upperEnergy = 0;
        for (int variable = m_low; variable < m_model.size(); ++variable)
            upperEnergy +=
                (upper >> (variable - m_low) & 1U) * (m_model.linear(variable) + upperField(variable, upper)) / 2;
        constexpr int halfBits = block::bits / 2;
        std::array<std::array<double, 1 << halfBits>, 2> halves{};
        for (int variable = 0; variable < m_low; ++variable) {
            auto& half = halves[variable / halfBits];
            const int count = 1 << (variable % halfBits);
            std::transform(half.begin(), half.begin() + count, half.begin() + count,
                           [field = upperField(variable, upper)](double sum) { return sum + field; });
        }
        block::forEach(states, [&](unsigned low) {
            const double energy =
                upperEnergy + m_lowPairs[low] + halves[0][low % (1 << halfBits)] + halves[1][low >> halfBits];
            if (energy <= m_lowest + m_rounding)
                count(energy, std::uint64_t{upper} << m_low | low);
        });
    }

    /// Notes a state whose energy is the lowest so far, or equal to it within the rounding.
    void count(double energy, std::uint64_t bits)
    {
        if (energy < m_lowest - m_rounding) {
            m_lowest = energy;
            m_found.optimalStates = 0;
            m_found.optima.clear();
        }
        // The caller is shown states that tie within the rounding, so that it can tell them apart. It need not see
        // exact ties, and is shown at most this many.
        constexpr std::int64_t mostCandidates = 1 << 20;
        const bool isKept = ++m_found.optimalStates <= static_cast<std::int64_t>(Enumeration::mostKept);
        if (!isKept && (!m_candidate || m_rounding == 0 || m_found.optimalStates > mostCandidates))
            return;
        State state(m_model.size());
        for (std::uint8_t& bit : state)
            bit = std::exchange(bits, bits >> 1U) & 1U;
        if (m_candidate)
            m_candidate(state);
        if (isKept)
            m_found.optima.push_back(std::move(state));
    }

    const Qubo& m_model;
    const std::function<void(StateView)>& m_candidate;
    int m_low;
    double m_rounding;
    std::vector<block::Order> m_orders;
    std::vector<std::array<block::Table, 2>> m_upper;
    /// For each variable of the lowest block, the states of that block in which it is on.
    std::array<block::Set, block::bits> m_whereOn{};
    block::Set m_all = block::allStatesOf(m_low);
    /// The energy of the pairs within the lowest block, in each of its states.
    block::Table m_lowPairs{};
    double m_lowest = INFINITY;
    Enumeration m_found;
};

} // namespace

std::optional<Enumeration> enumerate(const Qubo& model, const std::stop_token& stop,
                                     const std::function<void(StateView)>& candidate)
{
    if (model.size() > Enumeration::mostVariables)
        throw std::invalid_argument("the model has too many variables to enumerate");
    return Enumerator(model, candidate).run(stop);
}

} // namespace annealscope
