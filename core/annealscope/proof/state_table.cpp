// Goes through every state of a model of any degree, and finds all of its best ones.
//
// An added bit that stands for a product is not tried both ways: it is replaced by that product. The objective and each
// row are then polynomials in the open bits. For one state of the upper bits, such a polynomial has a coefficient for
// each set of low bits, and its value in a state is the sum of the coefficients of that state's subsets. Yates's
// algorithm (1937) gives all 1,024 of those sums in ten passes of additions.
//
// A linear row needs less. Its sum is a part from the low bits plus a part from the upper ones, so the states that keep
// it are looked up in a block::Order.
//
// The first round notes the lowest cost under each state of the upper bits. The second goes back only to those that
// have the lowest of all.

#include "annealscope/proof/state_table.h"

#include "annealscope/basics/stopping.h"

#include <cmath>
#include <utility>

namespace annealscope {
namespace {

double sumAt(const StateTable::Polynomial& ofUpper, unsigned upper)
{
    double total = 0;
    for (const StateTable::Monomial& term : ofUpper)
        total += (term.upper & ~upper) == 0 ? term.coefficient : 0;
    return total;
}

} // namespace

double StateTable::Sum::at(unsigned upper) const
{
    return sumAt(ofUpper, upper);
}

bool StateTable::Band::keep(unsigned upper, block::Set& states) const
{
    const double part = sumAt(ofUpper, upper);
    const block::Set& tooLow = order.below(least - part);
    const block::Set& lowEnough = order.atMost(most - part);
    std::uint64_t any = 0;
    for (std::size_t word = 0; word < states.size(); ++word)
        any |= states[word] &= lowEnough[word] & ~tooLow[word];
    return any != 0;
}

StateTable::StateTable(const BitModel& model, std::span<const int> rows, State others, std::vector<int> open)
    : m_model(model), m_others(std::move(others)), m_open(std::move(open)),
      m_lowBits(std::min(static_cast<int>(m_open.size()), block::bits)), m_all(block::allStatesOf(m_lowBits)),
      m_masks(model.size())
{
    assert(m_open.size() <= mostBits);
    for (int bit = 0; bit < model.size(); ++bit)
        m_masks[bit] = m_others[bit] != 0 ? std::optional(0U) : std::nullopt;
    for (unsigned place = 0; const int bit : m_open)
        m_masks[bit] = 1U << place++;
    for (const auto& [bit, first, second] : model.products)
        m_masks[bit] =
            m_masks[first] && m_masks[second] ? std::optional(*m_masks[first] | *m_masks[second]) : std::nullopt;

    for (int bit = 0; bit < model.size(); ++bit) {
        if (!(m_masks[bit] > 0U))
            continue;
        m_objective.push_back(monomialOf(*m_masks[bit], model.objective->linear(bit)));
        for (const auto& [other, coefficient] : model.objective->neighbours(bit)) {
            if (m_masks[other] && (other < bit || m_masks[other] == 0U))
                m_objective.push_back(monomialOf(*m_masks[bit] | *m_masks[other], coefficient));
        }
    }
    // An order takes as long to make as 16 tables, and up to 128 KB to keep.
    const std::size_t mostBands = m_open.size() > block::bits + 4 ? 1000 : 0;
    for (const int position : rows) {
        const Constraint& row = model.rows[position];
        Polynomial sum = polynomialOf(row);
        const bool isApart =
            std::ranges::all_of(sum, [](const Monomial& term) { return term.low == 0 || term.upper == 0; });
        if (!row.softWeight && isApart && m_bands.size() < mostBands)
            m_bands.push_back(bandOf(row));
        else if (row.softWeight != 0)
            m_otherRows.push_back({std::move(sum), &row});
    }
}

StateTable::Monomial StateTable::monomialOf(unsigned mask, double coefficient) const
{
    return {mask % (1U << m_lowBits), mask >> m_lowBits, coefficient};
}

StateTable::Polynomial StateTable::polynomialOf(const Constraint& row) const
{
    Polynomial sum;
    for (std::size_t place = 0; place < row.members.size(); ++place) {
        if (const std::optional<unsigned> mask = m_masks[row.members[place]])
            sum.push_back(monomialOf(*mask, row.coefficient(place)));
    }
    return sum;
}

StateTable::Sum StateTable::sumOf(const Constraint& row) const
{
    Sum sum{.ofUpper = polynomialOf(row)};
    tabulate(sum.ofUpper, 0, sum.ofLow);
    std::erase_if(sum.ofUpper, [](const Monomial& term) { return term.upper == 0; });
    return sum;
}

StateTable::Band StateTable::bandOf(const Constraint& row) const
{
    Sum sum = sumOf(row);
    return {std::move(sum.ofUpper), block::Order(sum.ofLow), row.least - row.allowance, row.most + row.allowance};
}

State StateTable::stateAt(unsigned upper, unsigned low) const
{
    State state = m_others;
    for (unsigned bits = upper << m_lowBits | low; const int bit : m_open)
        state[bit] = std::exchange(bits, bits >> 1U) & 1U;
    m_model.complete(state);
    return state;
}

void StateTable::tabulate(const Polynomial& polynomial, unsigned upper, block::Table& values) const
{
    const std::size_t count = std::size_t{1} << m_lowBits;
    std::fill_n(values.begin(), count, 0);
    for (const Monomial& term : polynomial)
        values[term.low] += (term.upper & ~upper) == 0 ? term.coefficient : 0;
    for (std::size_t stride = 1; stride < count; stride *= 2) {
        for (std::size_t start = 0; start < count; start += 2 * stride) {
            for (std::size_t state = start; state < start + stride; ++state)
                values[state + stride] += values[state];
        }
    }
}

bool StateTable::weigh(unsigned upper, block::Set& feasible, block::Table& costs) const
{
    feasible = m_all;
    if (!std::ranges::all_of(m_bands, [&](const Band& band) { return band.keep(upper, feasible); }))
        return false;
    tabulate(m_objective, upper, costs);
    block::Table sums;
    for (const auto& [sum, row] : m_otherRows) {
        tabulate(sum, upper, sums);
        block::forEach(block::Set(feasible), [&, &row = row](unsigned low) {
            const double outside = std::max(row->least - sums[low], sums[low] - row->most);
            if (outside > row->allowance && row->softWeight)
                costs[low] += *row->softWeight * outside * outside;
            else if (outside > row->allowance)
                feasible[low / 64] &= ~(std::uint64_t{1} << (low % 64));
        });
        if (feasible == block::Set())
            return false;
    }
    return true;
}

void StateTable::search(const Visit& best, const std::stop_token& stop, const Visit& feasible) const
{
    std::vector<double> lowestUnder(std::size_t{1} << (m_open.size() - m_lowBits), INFINITY);
    block::Set states{};
    block::Table costs{};
    for (unsigned upper = 0; upper < lowestUnder.size(); ++upper) {
        abandonIfStopped(stop);
        if (!weigh(upper, states, costs))
            continue;
        if (feasible)
            feasible(upper, states);
        double lowest = INFINITY;
        block::forEach(states, [&](unsigned low) { lowest = std::min(lowest, costs[low]); });
        lowestUnder[upper] = lowest;
    }
    const double bar = std::ranges::min(lowestUnder) + m_model.rounding;
    for (unsigned upper = 0; upper < lowestUnder.size() && std::isfinite(bar); ++upper) {
        if (lowestUnder[upper] > bar)
            continue;
        abandonIfStopped(stop);
        weigh(upper, states, costs);
        block::Set lowest{};
        block::forEach(states,
                       [&](unsigned low) { lowest[low / 64] |= std::uint64_t{costs[low] <= bar} << (low % 64); });
        best(upper, lowest);
    }
}

} // namespace annealscope
