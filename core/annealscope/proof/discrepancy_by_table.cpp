// Each combination of values of the reference's variables has a number, as the digits of a number have one value. That
// number is a linear sum of either side's bits, so the two sides may spell their integers as they like. The reference's
// feasible and optimal answers become sets of such numbers, and each best state of the model is looked up in them.

#include "annealscope/proof/discrepancy.h"
#include "annealscope/proof/lowest_state.h"
#include "annealscope/proof/state_table.h"

#include <cmath>
#include <utility>

namespace annealscope {
namespace {

class NumberSet {
public:
    explicit NumberSet(double count) : m_words(static_cast<std::size_t>(count) / 64 + 1) {}

    void add(std::int64_t number) { m_words[number / 64] |= std::uint64_t{1} << (number % 64); }
    [[nodiscard]] bool has(std::int64_t number) const { return (m_words[number / 64] >> (number % 64) & 1U) != 0; }
    bool operator==(const NumberSet&) const = default;

private:
    std::vector<std::uint64_t> m_words;
};

/// The values that one of the reference's variables can have once its rows have settled what they can.
struct Digit {
    double least = 0;
    double most = 0;
    double worth = 1; ///< What a step of it adds to the number.
};

/// One side's states with their numbers.
class NumberedStates {
public:
    NumberedStates(const BitModel& model, const State& settled, const std::vector<int>& open,
                   std::span<const NamedVariable> variables, std::span<const Digit> digits)
        : table(model, allRowsOf(model), settled, open)
    {
        Constraint number{.members = {}};
        for (auto digit = digits.begin(); const NamedVariable& variable : variables) {
            m_start += (variable.least - digit->least) * digit->worth;
            for (const auto& [bit, coefficient] : variable.bits) {
                number.members.push_back(bit);
                number.coefficients.push_back(coefficient * digit->worth);
            }
            ++digit;
        }
        m_number = table.sumOf(number);
    }

    /// Calls visit(low, number).
    template <class Visit>
    void forEach(unsigned upper, const block::Set& states, const Visit& visit) const
    {
        const double start = m_start + m_number.at(upper);
        block::forEach(states,
                       [&](unsigned low) { visit(low, static_cast<std::int64_t>(start + m_number.ofLow[low])); });
    }

    const StateTable table;

private:
    static std::vector<int> allRowsOf(const BitModel& model)
    {
        std::vector<int> rows(model.rows.size());
        std::iota(rows.begin(), rows.end(), 0);
        return rows;
    }

    StateTable::Sum m_number;
    double m_start = 0;
};

/// Of the first few thousand optimal answers, the one that differs least from the state, so that the two pictures show
/// what matters.
std::optional<State> nearestOf(const StateTable& table, std::span<const std::array<unsigned, 2>> optima,
                               StateView state)
{
    std::optional<State> nearest;
    int fewest = std::numeric_limits<int>::max();
    for (const auto& [upper, low] : optima) {
        State optimal = table.stateAt(upper, low);
        const int differences =
            std::inner_product(optimal.begin(), optimal.end(), state.begin(), 0, std::plus(), std::not_equal_to());
        if (std::exchange(fewest, std::min(fewest, differences)) > differences)
            nearest = std::move(optimal);
    }
    return nearest;
}

} // namespace

std::optional<Discrepancy> discrepancyByTable(const Pairing& pair, const std::stop_token& stop)
{
    State settledInModel;
    State settled;
    const std::vector<int> openInModel = pair.model.openBits(settledInModel);
    const std::vector<int> open = pair.reference.openBits(settled);
    State allOn = settled;
    for (const int bit : open)
        allOn[bit] = 1;
    std::vector<Digit> digits;
    double count = 1;
    for (const NamedVariable& variable : pair.inReference) {
        digits.push_back({variable.valueIn(settled), variable.valueIn(allOn), count});
        count *= digits.back().most - digits.back().least + 1;
    }
    if (std::max(open.size(), openInModel.size()) > StateTable::mostBits || count > 1 << StateTable::mostBits)
        return std::nullopt;

    const NumberedStates reference(pair.reference, settled, open, pair.inReference, digits);
    NumberSet feasible(count);
    NumberSet optimal(count);
    constexpr std::size_t mostKept = 4096;
    std::vector<std::array<unsigned, 2>> optima;
    reference.table.search(
        [&](unsigned upper, const block::Set& states) {
            reference.forEach(upper, states, [&](unsigned low, std::int64_t number) {
                optimal.add(number);
                if (optima.size() < mostKept)
                    optima.push_back({upper, low});
            });
        },
        stop,
        [&](unsigned upper, const block::Set& states) {
            reference.forEach(upper, states, [&](unsigned, std::int64_t number) { feasible.add(number); });
        });

    const NumberedStates model(pair.model, settledInModel, openInModel, pair.inModel, digits);
    std::vector<StateTable::Band> ranges;
    for (auto digit = digits.begin(); const NamedVariable& variable : pair.inModel) {
        // A variable that is fixed at a fraction has no value in common with a whole one.
        const bool isInStep = variable.least - digit->least == std::round(variable.least - digit->least);
        if (!isInStep || variable.least < digit->least || variable.least + variable.range() > digit->most)
            ranges.push_back(model.table.bandOf(rowOf(variable, isInStep ? digit->least : INFINITY, digit->most)));
        ++digit;
    }
    NumberSet best(count);
    std::optional<State> first;
    std::optional<State> infeasible;
    std::optional<State> worse;
    model.table.search(
        [&](unsigned upper, const block::Set& states) {
            const auto note = [&](std::optional<State>& example, unsigned low) {
                if (!example)
                    example = model.table.stateAt(upper, low);
            };
            block::Set inRange = states;
            for (const StateTable::Band& range : ranges)
                range.keep(upper, inRange);
            if (!infeasible && inRange != states) {
                block::Set outside{};
                std::ranges::transform(states, inRange, outside.begin(), std::bit_xor());
                block::forEach(outside, [&](unsigned low) { note(infeasible, low); });
            }
            model.forEach(upper, infeasible ? block::Set() : inRange, [&](unsigned low, std::int64_t number) {
                best.add(number);
                note(optimal.has(number) ? first : feasible.has(number) ? worse : infeasible, low);
            });
        },
        stop);

    Discrepancy found{infeasible ? infeasible : worse};
    if (found.stray) {
        found.optimal = nearestOf(reference.table, optima, pair.asReference(*found.stray));
    } else if (best != optimal) {
        found.lower = first;
        reference.table.search(
            [&](unsigned upper, const block::Set& states) {
                reference.forEach(upper, states, [&](unsigned low, std::int64_t number) {
                    if (!found.optimal && !best.has(number))
                        found.optimal = reference.table.stateAt(upper, low);
                });
            },
            stop);
        assert(found.optimal);
    }
    if (found.optimal) {
        State others;
        const BitModel held = pair.heldAt(*found.optimal);
        // Rows that contradict each other settle nothing, and then there is no such state.
        if (held.openBits(others).size() <= openInModel.size())
            found.held = lowestOf(held, stop).state;
    }
    return found;
}

} // namespace annealscope
