// Goes through every state of a model of any degree, and finds all of its best ones.
//
// An added bit that stands for a product is not tried both ways: it is replaced by that product. The objective and each
// row are then polynomials in the open bits. For one state of the upper bits, such a polynomial has a coefficient for
// each set of low bits, and its value in a state is the sum of the coefficients of that state's subsets. Yates's
// algorithm (1937) gives all 1,024 of those sums in ten passes of additions.
//
// Most rows need less. One with few upper bits has its verdicts ready for each state of those, and a soft one with few
// bits joins the objective. The sum of a wide linear row is a part from the low bits plus a part from the upper ones,
// so the states that keep it are looked up in a block::Order.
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

/// In ascending order, so that a subset's place is its bits packed together.
std::vector<unsigned> subsetsOf(unsigned mask)
{
    std::vector<unsigned> subsets{0};
    while (subsets.back() != mask)
        subsets.push_back((subsets.back() - mask) & mask);
    return subsets;
}

unsigned placeAmongSubsets(unsigned bits, unsigned mask)
{
    unsigned place = 0;
    for (unsigned next = 1; mask != 0; mask &= mask - 1, next *= 2)
        place |= (bits >> std::countr_zero(mask) & 1U) * next;
    return place;
}

double missOf(const Constraint& row, double sum)
{
    const double outside = std::max(row.least - sum, sum - row.most);
    return outside > row.allowance ? outside : 0;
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
    for (const int position : rows)
        addRow(model.rows[position], mostBands);
}

void StateTable::addRow(const Constraint& row, std::size_t mostBands)
{
    constexpr int mostNarrowBits = 4;
    if (row.softWeight == 0)
        return;
    Row own{polynomialOf(row), &row};
    Monomial all;
    for (const Monomial& term : own.sum)
        all = {all.low | term.low, all.upper | term.upper};
    const bool isApart =
        std::ranges::all_of(own.sum, [](const Monomial& term) { return term.low == 0 || term.upper == 0; });
    if (row.softWeight && std::popcount(all.low) + std::popcount(all.upper) <= 2 * mostNarrowBits) {
        addToObjective(own, all.upper << m_lowBits | all.low);
    } else if (!row.softWeight && std::popcount(all.upper) <= mostNarrowBits) {
        NarrowRow& narrow = m_narrowRows.emplace_back(NarrowRow{all.upper});
        block::Table unused;
        for (const unsigned upper : subsetsOf(all.upper))
            keepBy(own, upper, narrow.keeping.emplace_back(m_all), unused);
    } else if (!row.softWeight && isApart && m_bands.size() < mostBands) {
        m_bands.push_back(bandOf(row));
    } else {
        m_otherRows.push_back(std::move(own));
    }
}

/// A soft row of few bits is a polynomial too. Its coefficients come from its costs by Yates's passes run backwards.
void StateTable::addToObjective(const Row& soft, unsigned mask)
{
    const std::vector<unsigned> subsets = subsetsOf(mask);
    std::vector<double> costs;
    for (const unsigned state : subsets) {
        double sum = 0;
        for (const Monomial& term : soft.sum)
            sum += ((term.upper << m_lowBits | term.low) & ~state) == 0 ? term.coefficient : 0;
        costs.push_back(*soft.constraint->softWeight * std::pow(missOf(*soft.constraint, sum), 2));
    }
    for (std::size_t stride = 1; stride < costs.size(); stride *= 2) {
        for (std::size_t index = 0; index < costs.size(); ++index)
            costs[index] -= (index & stride) != 0 ? costs[index - stride] : 0;
    }
    for (std::size_t index = 0; index < costs.size(); ++index) {
        if (costs[index] != 0)
            m_objective.push_back(monomialOf(subsets[index], costs[index]));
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
    // The first two passes are made at once, as their runs are too short for a loop.
    for (std::size_t start = 0; start + 3 < count; start += 4) {
        values[start + 3] += values[start + 2];
        values[start + 1] += values[start];
        values[start + 2] += values[start];
        values[start + 3] += values[start + 1];
    }
    for (std::size_t stride = count < 4 ? 1 : 4; stride < count; stride *= 2) {
        for (std::size_t start = 0; start < count; start += 2 * stride) {
            for (std::size_t state = start; state < start + stride; ++state)
                values[state + stride] += values[state];
        }
    }
}

void StateTable::keepBy(const Row& row, unsigned upper, block::Set& feasible, block::Table& costs) const
{
    block::Table sums;
    tabulate(row.sum, upper, sums);
    if (const std::optional<double> weight = row.constraint->softWeight) {
        for (int low = 0; low < 1 << m_lowBits; ++low) {
            const double miss = missOf(*row.constraint, sums[low]);
            costs[low] += *weight * miss * miss;
        }
        return;
    }
    block::forEach(block::Set(feasible), [&](unsigned low) {
        feasible[low / 64] &= ~(std::uint64_t{missOf(*row.constraint, sums[low]) > 0} << (low % 64));
    });
}

bool StateTable::weigh(unsigned upper, block::Set& feasible, block::Table& costs) const
{
    feasible = m_all;
    for (const auto& [mask, keeping] : m_narrowRows)
        std::ranges::transform(feasible, keeping[placeAmongSubsets(upper, mask)], feasible.begin(), std::bit_and());
    if (feasible == block::Set()
        || !std::ranges::all_of(m_bands, [&](const Band& band) { return band.keep(upper, feasible); }))
        return false;
    tabulate(m_objective, upper, costs);
    return std::ranges::all_of(m_otherRows, [&](const Row& row) {
        keepBy(row, upper, feasible, costs);
        return feasible != block::Set();
    });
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
