#include "annealscope/methods/constrained/mover.h"

#include <bit>
#include <cmath>
#include <utility>

namespace annealscope::constrained {
namespace {

/// The rows of so many variables still fit in a processor's own cache.
constexpr std::size_t mostInCache = 1024;

} // namespace

Mover::Mover(const Layout& layout, std::vector<int> values, Dice dice)
    : m_layout(&layout), m_dice(dice), m_ledger(layout, withPermutations(std::move(values))), m_recent(layout.movable)
{
    m_recent.resize(std::min(m_recent.size(), mostInCache));
}

std::vector<int> Mover::withPermutations(std::vector<int> values)
{
    for (const Permutation& permutation : m_layout->permutations) {
        std::vector<int>& order = m_orders.emplace_back(permutation.size, -1);
        std::vector<int> unplaced;
        for (int item = 0; item < permutation.size; ++item) {
            int place = 0;
            while (place < permutation.size && (order[place] >= 0 || values[permutation.variable(place, item)] == 0))
                ++place;
            place < permutation.size ? void(order[place] = item) : unplaced.push_back(item);
        }
        for (const int variable : permutation.variables)
            values[variable] = 0;
        for (int place = 0; int& item : order) {
            if (item < 0) {
                item = std::exchange(unplaced[m_dice.below(static_cast<int>(unplaced.size()))], unplaced.back());
                unplaced.pop_back();
            }
            values[permutation.variable(place++, item)] = 1;
        }
    }
    return values;
}

Verdict Mover::move(const Gait& gait, double beta, bool spellsOut)
{
    if (const std::span<const int> broken = m_ledger.brokenRows(); !broken.empty() && m_dice.fraction() < gait.focus) {
        const int row = broken[m_dice.below(static_cast<int>(broken.size()))];
        if (const std::optional<Step> step = bestMender(row, 1 + m_dice.below(gait.breadth)))
            return moveChain(*step, gait, beta);
    }
    const int variable = drawVariable(gait);
    const int permutation = m_layout->permutationOf[variable];
    if (permutation < 0)
        return moveChain(randomStep(variable), gait, beta);
    return m_layout->permutations[permutation].links.empty() ? swapPlaces(permutation, beta)
                                                             : moveRun(permutation, beta, spellsOut);
}

int Mover::drawVariable(const Gait& gait)
{
    const std::vector<int>& all = m_layout->movable;
    if (m_dice.fraction() < gait.recency)
        return m_recent[m_dice.below(static_cast<int>(m_recent.size()))];
    if (all.size() <= mostInCache)
        return all[m_dice.below(static_cast<int>(all.size()))];
    // A large model is gone through in order, as neighbours mostly share their rows.
    m_turn = m_turn + 1 < all.size() ? m_turn + 1 : 0;
    return all[m_turn];
}

Verdict Mover::judge(double change, double beta)
{
    constexpr double hopeless = 20;
    if (change <= 0)
        return {change};
    if (change * beta > hopeless)
        return {change, 0, {}, false};
    const double probability = decayOf(change * beta);
    const double draw = m_dice.fraction();
    return {change, probability, draw, draw < probability};
}

Step Mover::randomStep(int variable)
{
    const int value = m_ledger.values()[variable];
    const int below = value - m_layout->least[variable];
    const int above = m_layout->most[variable] - value;
    if (below + above == 1)
        return {variable, above - below};
    const int sign = above == 0 || (below > 0 && m_dice.below(2) == 0) ? -1 : 1;
    int room = sign > 0 ? above : below;
    switch (m_dice.below(4)) {
    case 0: return {variable, sign};
    case 1: return {variable, sign * room};
    case 2: { // as far as one of its rows allows
        const std::span<const Layout::Entry> column = m_layout->column(variable);
        if (column.empty())
            break;
        const Layout::Entry& entry = column[m_dice.below(static_cast<int>(column.size()))];
        const Ledger::Account& account = m_ledger.account(entry.row);
        const double rate = sign * entry.coefficient;
        if (const double slack = ((rate > 0 ? account.most : account.least) - account.sum) / rate; slack >= 1)
            return {variable, sign * static_cast<int>(std::min<double>(slack, room))};
        break;
    }
    default: break;
    }
    // Each order of magnitude is as likely as any other.
    room >>= m_dice.below(static_cast<int>(std::bit_width(static_cast<unsigned>(room))));
    return {variable, sign * (1 + m_dice.below(room))};
}

std::optional<Step> Mover::bestMender(int row, int breadth)
{
    const Ledger::Account& account = m_ledger.account(row);
    const bool mustRise = account.sum < account.least;
    const double gap = (mustRise ? account.least : account.most) - account.sum;
    const auto [sure, wide] = m_ledger.mendersOf(row, mustRise);
    const int sureCount = static_cast<int>(sure.size());
    const int count = sureCount + static_cast<int>(wide.size());
    std::optional<Step> best;
    double lowest = INFINITY;
    const bool takesAll = count <= breadth;
    int place = count > 1 ? m_dice.below(count) : 0;
    for (int left = std::min(count, breadth); left > 0; --left) {
        place = takesAll ? (place + 1 < count ? place + 1 : 0) : m_dice.below(count);
        const Layout::Entry& entry = m_layout->entries[place < sureCount ? sure[place] : wide[place - sureCount]];
        if (m_ledger.hasStepped(entry.variable))
            continue;
        Step step{entry.variable, mustRise == (entry.coefficient > 0) ? 1 : -1};
        if (place >= sureCount) {
            const int value = m_ledger.values()[step.variable];
            const int room =
                step.change > 0 ? m_layout->most[step.variable] - value : value - m_layout->least[step.variable];
            if (room == 0)
                continue;
            step.change *= static_cast<int>(std::min<double>(std::ceil(std::abs(gap / entry.coefficient)), room));
        }
        if (count == 1)
            return step;
        if (const double change = m_ledger.energyChange(step); change < lowest) {
            lowest = change;
            best = step;
        }
    }
    return best;
}

std::optional<int> Mover::worstRow()
{
    double greatest = 0;
    std::optional<int> worst;
    std::size_t kept = 0;
    std::size_t worstPlace = 0;
    for (const int row : m_worsened) {
        const double excess = m_ledger.account(row).charge - m_ledger.account(row).chargeBefore;
        if (excess > greatest) {
            greatest = excess;
            worst = row;
            worstPlace = kept;
        }
        m_worsened[kept] = row;
        kept += excess > 0 ? 1 : 0;
    }
    m_worsened.resize(kept);
    if (worst)
        std::swap(m_worsened[worstPlace], m_worsened.back());
    return worst;
}

Verdict Mover::moveChain(Step first, const Gait& gait, double beta)
{
    m_worsened.clear();
    double change = m_ledger.tryStep(first, m_worsened);
    double lowest = change;
    std::size_t length = 1;
    const int breadth = 1 + m_dice.below(gait.breadth);
    for (int left = gait.longest - 1; left > 0 && m_ledger.steps().size() < length + gait.patience; --left) {
        const std::optional<int> row = worstRow();
        if (!row)
            break;
        const std::optional<Step> step = bestMender(*row, breadth);
        if (!step) {
            m_worsened.pop_back();
            continue;
        }
        change += m_ledger.tryStep(*step, m_worsened);
        if (change < lowest) {
            lowest = change;
            length = m_ledger.steps().size();
        }
    }
    const Verdict verdict = judge(lowest, beta);
    m_steps.assign(m_ledger.steps().begin(), m_ledger.steps().begin() + static_cast<std::ptrdiff_t>(length));
    m_ledger.keep(verdict.isAccepted ? length : 0);
    if (verdict.isAccepted && lowest != 0) {
        for (const Step& step : m_steps)
            m_recent[m_dice.below(static_cast<int>(m_recent.size()))] = step.variable;
    }
    return verdict;
}

Verdict Mover::swapPlaces(int permutation, double beta)
{
    const Permutation& square = m_layout->permutations[permutation];
    std::vector<int>& order = m_orders[permutation];
    const int first = m_dice.below(square.size);
    const int second = (first + 1 + m_dice.below(square.size - 1)) % square.size;
    m_steps = {{square.variable(first, order[first]), -1},
               {square.variable(second, order[second]), -1},
               {square.variable(first, order[second]), 1},
               {square.variable(second, order[first]), 1}};
    double change = 0;
    for (const Step& step : m_steps)
        change += m_ledger.tryStep(step, m_worsened);
    const Verdict verdict = judge(change, beta);
    m_ledger.keep(verdict.isAccepted ? m_steps.size() : 0);
    if (verdict.isAccepted)
        std::swap(order[first], order[second]);
    return verdict;
}

Mover::Cut Mover::drawRun(const Permutation& square, std::span<const int> order, int places)
{
    const bool reverses = m_dice.below(2) == 0;
    const int one = m_dice.below(places);
    // Most moves bring an item next to one of its nearest, as hardly any other link can be part of a good order.
    if (m_dice.below(8) != 0) {
        const int rank = m_dice.below(1 + m_dice.below(square.nearCount));
        const int other = static_cast<int>(
            std::ranges::find(order, square.nearest[order[one] * square.nearCount + rank]) - order.begin());
        const auto [low, high] = std::minmax(one, other);
        const int more = m_dice.below(m_dice.below(4) == 0 ? places : 3);
        if (other < places && high - low > 1) {
            if (reverses)
                return more % 2 == 0 ? Cut{low + 1, low + 1, high} : Cut{low, low, high - 1};
            return other > one ? Cut{one + 1, other, std::min(other + more, places - 1)}
                               : Cut{other, std::min(other + more, one - 1) + 1, one};
        }
    }
    const int other = m_dice.below(places - 1);
    const int first = std::min(one, other);
    const int last = other < one ? one : other + 1;
    return {first, reverses ? first : first + 1 + m_dice.below(last - first), last};
}

Verdict Mover::moveRun(int permutation, double beta, bool spellsOut)
{
    const Permutation& square = m_layout->permutations[permutation];
    std::vector<int>& order = m_orders[permutation];
    // In a ring one place stays, so that the run has something to stand between.
    const int places = square.isRing ? square.size - 1 : square.size;
    const auto [first, middle, last] = drawRun(square, order, places);
    const bool reverses = middle == first;
    const int outside = square.isRing ? order.back() : square.size;
    const int before = first > 0 ? order[first - 1] : outside;
    const int after = last + 1 < places ? order[last + 1] : outside;
    double change = -square.link(before, order[first]) - square.link(order[last], after);
    if (reverses) {
        change += square.link(before, order[last]) + square.link(order[first], after);
        for (int place = first; !square.isSymmetric && place < last; ++place)
            change += square.link(order[place + 1], order[place]) - square.link(order[place], order[place + 1]);
    } else {
        change += square.link(before, order[middle]) + square.link(order[last], order[first])
                  + square.link(order[middle - 1], after) - square.link(order[middle - 1], order[middle]);
    }
    const Verdict verdict = judge(change, beta);
    m_ledger.addCost(verdict.isAccepted ? change : 0, 24
                                                          + (verdict.isAccepted                ? 4
                                                             : reverses && !square.isSymmetric ? 1
                                                                                               : 0)
                                                                * (last - first));
    m_steps.clear();
    if (!verdict.isAccepted && !spellsOut)
        return verdict;

    m_run.assign(order.begin() + first, order.begin() + last + 1);
    if (reverses)
        std::ranges::reverse(m_run);
    else
        std::ranges::rotate(m_run, m_run.begin() + (middle - first));
    for (int place = first; const int item : m_run) {
        if (item != order[place]) {
            m_steps.push_back({square.variable(place, order[place]), -1});
            m_steps.push_back({square.variable(place, item), 1});
            if (verdict.isAccepted)
                m_ledger.exchange(square.variable(place, std::exchange(order[place], item)),
                                  square.variable(place, item));
        }
        ++place;
    }
    return verdict;
}

} // namespace annealscope::constrained
