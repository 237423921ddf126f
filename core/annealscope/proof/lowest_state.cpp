#include "annealscope/proof/lowest_state.h"

#include "annealscope/basics/stopping.h"
#include "annealscope/proof/linear_rows.h"
#include "annealscope/proof/linear_solver.h"
#include "annealscope/proof/state_table.h"

#include <utility>

namespace annealscope {
namespace {

Lowest lowestBySolver(const BitModel& model, const std::stop_token& stop, StateView known)
{
    if (!LinearRows::canTake(model))
        return {};
    LinearRows rows;
    const LinearRows::Side side = rows.add(model, {});
    const IntegerModel program = rows.model(side.cost);
    const LinearSolver solver(program);
    if (!solver.canMinimise())
        return {};
    const LinearSolver::Minimum found =
        solver.minimise(known.empty() ? std::vector<int>() : rows.valuesOf(known, side), stop);
    abandonIfStopped(stop);
    if (found.finding.isFeasible != true)
        return {found.finding.isFeasible == false && known.empty()};
    State state = side.stateIn(found.finding.values);
    const std::optional<double> cost = model.costOf(state);
    const bool isSound = found.isOptimal && cost && (known.empty() || *cost <= *model.costOf(known) + model.rounding);
    return {isSound, std::move(state)};
}

/// The open bits, in groups that share no term and no row, each with its rows. The first group has no bits, and has the
/// rows in which none is open.
struct BitGroup {
    std::vector<int> bits{};
    std::vector<int> rows{};
};

std::vector<BitGroup> independentGroups(const BitModel& model, std::span<const int> open)
{
    std::vector<int> leaders(model.size(), -1); // a settled bit has none
    for (const int bit : open)
        leaders[bit] = bit;
    const auto leaderOf = [&](int bit) {
        while (bit >= 0 && leaders[bit] != bit)
            bit = leaders[bit] < 0 ? -1 : leaders[bit] = leaders[leaders[bit]];
        return bit;
    };
    const auto join = [&](int first, int second) {
        const auto [lesser, greater] = std::minmax({leaderOf(first), leaderOf(second)});
        return lesser < 0 ? greater : leaders[greater] = lesser;
    };
    for (const auto& [bit, first, second] : model.products)
        leaders[bit] = join(first, second);
    model.objective->forEachPair([&](int first, int second, double) { join(first, second); });
    std::vector<int> anyBitOfRow;
    anyBitOfRow.reserve(model.rows.size());
    for (const Constraint& row : model.rows)
        anyBitOfRow.push_back(row.softWeight == 0 ? -1
                                                  : std::accumulate(row.members.begin(), row.members.end(), -1, join));

    std::map<int, BitGroup> byLeader{{-1, {}}};
    for (const int bit : open)
        byLeader[leaderOf(bit)].bits.push_back(bit);
    for (int row = 0; const int bit : anyBitOfRow)
        byLeader[leaderOf(bit)].rows.push_back(row++);
    std::vector<BitGroup> groups;
    groups.reserve(byLeader.size());
    for (auto& [leader, group] : byLeader)
        groups.push_back(std::move(group));
    return groups;
}

} // namespace

Lowest lowestOf(const BitModel& model, const std::stop_token& stop, StateView known)
{
    if (!known.empty() && magnitudeOf(*model.objective).first == 0 && model.costOf(known) == 0)
        return {true, State(known.begin(), known.end())};
    State state;
    const std::vector<BitGroup> groups = independentGroups(model, model.openBits(state));
    if (std::ranges::any_of(groups, [](const BitGroup& group) { return group.bits.size() > StateTable::mostBits; }))
        return lowestBySolver(model, stop, known);
    for (const auto& [bits, rows] : groups) {
        const StateTable table(model, rows, state, bits);
        bool isFound = false;
        table.search(
            [&](unsigned upper, const block::Set& states) {
                block::forEach(isFound ? block::Set() : states, [&](unsigned low) {
                    if (!std::exchange(isFound, true))
                        state = table.stateAt(upper, low);
                });
            },
            stop);
        if (!isFound)
            return {true};
    }
    return {true, std::move(state)};
}

} // namespace annealscope
