#include "annealscope/qubo/groups.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

// Finds exactly-one rules in a QUBO whose squares have been multiplied out.
//
// The penalty w * (sum of members - 1)^2 leaves three traces: 2w on every pair of members, -w on each member's linear
// term, and w in the constant. So the search looks for cliques, which are sets of variables in which every pair has the
// same coefficient. It grows each greedily from one pair, and subtracts it from the pairs, so that overlapping rules
// come out one after another. cliquesOf() needs no more than that. inferGroups() also asks whether the cliques explain
// the linear terms and the constant, since an objective can have cliques too.
//
// Remainder holds what is left of each pair's coefficient, in one array in the order of the model's neighbour lists.
// Finding cliques is hard in general, so it counts its work, and gives up at a limit in proportion to the pairs.

namespace annealscope {
namespace {

constexpr double closeness = 1e-9;

bool isClose(double first, double second)
{
    return std::abs(first - second) <= closeness * std::max(std::abs(first), std::abs(second));
}

/// The pairs' coefficients, less the cliques that have been taken out.
class Remainder {
public:
    explicit Remainder(const Qubo& model)
        : m_model(&model), m_besides(model.size(), -1), m_effort(1'000'000 + 40 * model.pairCount())
    {
        for (int variable = 0; variable < model.size(); ++variable) {
            m_starts.push_back(m_values.size());
            for (const Coupling& coupling : model.neighbours(variable))
                m_values.push_back(coupling.coefficient);
        }
    }

    /// What is left of each pair's coefficient. A pair occurs twice, once for each of its variables.
    [[nodiscard]] const std::vector<double>& values() const { return m_values; }

    /// Offers `isWanted` a clique for each pair of this value, and takes out those that it accepts. It repeats that
    /// until none is accepted, or the limit on its work is reached.
    template <class IsWanted>
    void takeCliques(double value, const IsWanted& isWanted)
    {
        for (bool tookAny = true; std::exchange(tookAny, false);) {
            for (int first = 0; first < m_model->size() && m_spent < m_effort; ++first) {
                for (const Coupling& coupling : m_model->neighbours(first))
                    m_besides[coupling.variable] = first;
                for (std::size_t place = m_starts[first]; const Coupling& coupling : m_model->neighbours(first)) {
                    if (!isClose(m_values[place++], value) || coupling.variable < first || m_spent >= m_effort)
                        continue;
                    if (const std::vector<int> clique = grow(first, coupling.variable, value); isWanted(clique)) {
                        takeOut(clique, value);
                        tookAny = true;
                    }
                }
            }
        }
    }

    void giveUp() { m_spent = m_effort; }

    void takeOut(const std::vector<int>& clique, double value)
    {
        assert(value > 0 && clique.size() >= 2);
        for (const int first : clique) {
            for (const int second : clique) {
                if (double* left = find(first, second))
                    *left = isClose(*left, value) ? 0 : *left - value;
            }
        }
    }

private:
    double* find(int first, int second)
    {
        ++m_spent;
        const auto row = m_model->neighbours(first);
        const auto found = std::ranges::lower_bound(row, second, {}, &Coupling::variable);
        return found != row.end() && found->variable == second ? &m_values[m_starts[first] + (found - row.begin())]
                                                               : nullptr;
    }

    /// False if the two surely have no common neighbour, which settles most pairs of a sparse model. If the second has
    /// far more neighbours than the first, the test would cost more than it saves, and is skipped.
    bool mayShareANeighbour(int first, int second)
    {
        const auto row = m_model->neighbours(second);
        if (row.size() > 4 * m_model->neighbours(first).size())
            return true;
        m_spent += 1 + row.size() / 8;
        return std::ranges::any_of(row, [&](const Coupling& other) { return m_besides[other.variable] == first; });
    }

    /// Grows a clique from this pair, and returns it sorted. It first adds variables whose pairs have exactly this
    /// value, and only then those with larger pairs, which may belong to the objective.
    std::vector<int> grow(int first, int second, double value)
    {
        if (!mayShareANeighbour(first, second))
            return {first, second};
        std::vector<int> clique{second, first};
        for (const bool isStrict : {true, false}) {
            for (std::size_t place = m_starts[first]; const Coupling& coupling : m_model->neighbours(first)) {
                const auto holds = [&](const double* left) {
                    return left && (isClose(*left, value) || (!isStrict && *left > value));
                };
                if (holds(&m_values[place++])
                    && std::ranges::all_of(clique, [&](int member) { return holds(find(member, coupling.variable)); }))
                    clique.push_back(coupling.variable);
            }
        }
        std::ranges::sort(clique);
        return clique;
    }

    const Qubo* m_model;
    std::vector<std::size_t> m_starts;
    std::vector<double> m_values;
    std::vector<int> m_besides; ///< For each variable, the last `first` of takeCliques() that it is a neighbour of.
    std::size_t m_effort;
    std::size_t m_spent = 0;
};

/// The few positive coefficients that so many pairs share that they could be penalties, in ascending order.
std::vector<double> commonValues(const Qubo& model)
{
    constexpr std::size_t mostValues = 4;
    std::vector<double> values;
    model.forEachPair([&](int, int, double coefficient) {
        if (coefficient > 0)
            values.push_back(coefficient);
    });
    std::ranges::sort(values);
    std::multimap<std::ptrdiff_t, double, std::greater<>> byCount;
    for (auto run = values.begin(); run != values.end();) {
        const auto end = std::find_if(run, values.end(), [&](double value) { return !isClose(value, *run); });
        if (end - run >= std::max(3, model.size() / 2))
            byCount.emplace(end - run, *run);
        run = end;
    }
    std::vector<double> common;
    for (auto next = byCount.begin(); next != byCount.end() && common.size() < mostValues; ++next)
        common.push_back(next->second);

    std::ranges::sort(common);
    return common;
}

/// True if every state has the same energy as its opposite, as in a max-cut. An exactly-one rule of three or more
/// members breaks that symmetry.
bool isSymmetric(const Qubo& model)
{
    const State allOn(model.size(), 1);
    for (int variable = 0; variable < model.size(); ++variable) {
        if (!isClose(model.field(allOn, variable), -model.linear(variable)))
            return false;
    }
    return true;
}

/// A quick test of whether to search at all. Squares leave a positive constant and negative linear terms, so a model
/// with neither is passed over.
bool mayHoldSquares(const Qubo& model)
{
    int negative = 0;
    for (int variable = 0; variable < model.size(); ++variable)
        negative += model.linear(variable) < 0 ? 1 : 0;
    return (model.offset() > 0 || 2 * negative > model.size()) && !isSymmetric(model);
}

/// A set of groups that may explain the model. It keeps, for each variable, the sum of its groups' weights, which is
/// what their squares would take off its linear term.
class Explanation {
public:
    explicit Explanation(const Qubo& model) : m_model(&model), m_pairs(model), m_shares(model.size()) {}

    [[nodiscard]] double unexplained(int variable) const { return m_model->linear(variable) + m_shares[variable]; }

    /// Adds cliques of this value as groups: first those of three or more, and then any whose members' linear terms
    /// have room for another square. A colouring's edges form cliques too, which `onlyConsecutive` keeps out of the
    /// first pass by taking only runs of consecutive variables.
    void addCliques(double value, bool onlyConsecutive)
    {
        const std::size_t before = m_groups.size();
        m_pairs.takeCliques(value, [&](const std::vector<int>& clique) {
            const bool isConsecutive = clique.back() - clique.front() + 1 == std::ssize(clique);
            return clique.size() > 2 && (isConsecutive || !onlyConsecutive) && add(clique, value / 2);
        });
        if (m_groups.size() == before)
            return;
        m_pairs.takeCliques(value, [&](const std::vector<int>& clique) {
            const auto hasRoom = [&](int member) { return unexplained(member) <= -value / 2 * (1 - closeness); };
            return std::ranges::all_of(clique, hasRoom) && add(clique, value / 2);
        });
    }

    /// How much of the linear terms the groups leave unexplained.
    [[nodiscard]] double misfit() const
    {
        double sum = 0;
        for (int variable = 0; variable < m_model->size(); ++variable)
            sum += std::abs(unexplained(variable));
        return sum;
    }

    /// True if the groups' weights add up to the model's constant, as they do if all its squares were found.
    [[nodiscard]] bool explainsTheConstant() const
    {
        double sum = 0;
        for (const ExactlyOne& group : m_groups)
            sum += group.weight;
        return sum > 0 && isClose(sum, m_model->offset());
    }

    /// True if the groups are likely to be real. They must explain the constant, or else fit most linear terms: a
    /// square that wants two or more members on would make those far lower. They must also cover most variables, and
    /// not be mere parts of a larger square.
    [[nodiscard]] bool isPlausible() const
    {
        int fitting = 0;
        for (int variable = 0; variable < m_model->size(); ++variable)
            fitting += m_model->linear(variable) < 0 && m_model->linear(variable) > -2 * m_shares[variable];
        const auto covered = std::ranges::count_if(m_shares, [](double share) { return share > 0; });
        std::set<std::vector<int>> apart;
        std::set<int> inLargerGroups; // any positive pair could pass for a group of two
        for (const ExactlyOne& group : m_groups) {
            if (group.members.size() > 2)
                inLargerGroups.insert(group.members.begin(), group.members.end());
            if (standsApart(group))
                apart.insert(group.members);
        }
        return (explainsTheConstant()
                || (m_groups.size() > 1 && 2 * fitting > m_model->size()
                    && 2 * std::ssize(inLargerGroups) > m_model->size()))
               && 2 * covered > m_model->size() && 2 * apart.size() > m_groups.size() && !isOneSquare();
    }

    [[nodiscard]] std::vector<ExactlyOne> result() &&
    {
        // Drop any clique whose linear terms are so low that its square must want two or more members on.
        const auto wantsSeveral = [this](const ExactlyOne& group) {
            return std::ranges::all_of(group.members, [&](int member) { return unexplained(member) < -group.weight; });
        };
        if (!explainsTheConstant())
            std::erase_if(m_groups, wantsSeveral);
        return std::move(m_groups);
    }

private:
    /// True if the pairs look like those of one squared weighted sum, as in a knapsack. Every pair is then present, and
    /// is the product of a factor for each of its variables.
    [[nodiscard]] bool isOneSquare() const
    {
        const Qubo& model = *m_model;
        bool holds = m_groups.size() > 1 && model.size() > 3;
        for (int other = 3; other < model.size() && holds; ++other) {
            const double product = model.quadratic(0, 1) * model.quadratic(2, other);
            holds = product != 0 && isClose(product, model.quadratic(0, 2) * model.quadratic(1, other))
                    && isClose(product, model.quadratic(1, 2) * model.quadratic(0, other));
        }
        return holds;
    }

    /// False if a variable outside the group is coupled to every member at least as strongly as the members are to each
    /// other. The square of a weighted sum is full of such cliques, and they are no rules.
    [[nodiscard]] bool standsApart(const ExactlyOne& group) const
    {
        return std::ranges::none_of(m_model->neighbours(group.members.front()), [&](const Coupling& outsider) {
            return std::ranges::all_of(group.members, [&](int member) {
                return m_model->quadratic(outsider.variable, member) >= 2 * group.weight * (1 - closeness);
            });
        });
    }

    bool add(const std::vector<int>& clique, double weight)
    {
        assert(weight > 0 && std::ranges::is_sorted(clique));
        for (const int member : clique)
            m_shares[member] += weight;
        m_groups.push_back({clique, weight});
        return true;
    }

    const Qubo* m_model;
    Remainder m_pairs;
    std::vector<double> m_shares;
    std::vector<ExactlyOne> m_groups;
};

/// Tries the values in order, and keeps the cliques of each that lowers the misfit. Once one has, a later one must
/// lower it to `share` times what it was.
Explanation closestFit(const Qubo& model, const std::vector<double>& values, double share)
{
    Explanation best(model);
    double bar = best.misfit() * (1 - closeness);
    for (const double value : values) {
        for (const bool onlyConsecutive : {false, true}) {
            Explanation more = best;
            more.addCliques(value, onlyConsecutive);
            if (more.misfit() < bar) {
                best = std::move(more);
                bar = best.misfit() * share;
                break;
            }
        }
    }
    return best;
}

} // namespace

std::optional<std::vector<ExactlyOne>> cliquesOf(const Qubo& model, int mostEach)
{
    constexpr int mostValues = 8;
    Remainder remainder(model);
    std::vector<ExactlyOne> cliques;
    std::vector<int> counts(model.size());
    bool fits = std::ranges::none_of(remainder.values(), [](double value) { return value < 0; });
    for (int round = 0; round < mostValues && fits; ++round) {
        double least = INFINITY;
        for (const double value : remainder.values())
            least = value > 0 ? std::min(least, value) : least;
        if (std::isinf(least))
            return cliques;
        remainder.takeCliques(least, [&](const std::vector<int>& clique) {
            for (const int member : clique)
                fits = fits && ++counts[member] <= mostEach;
            if (fits)
                cliques.push_back({clique, least / 2});
            else
                remainder.giveUp();
            return fits;
        });
    }
    return std::nullopt;
}

std::vector<ExactlyOne> inferGroups(const Qubo& model)
{
    constexpr std::size_t mostPairs = 3'000'000;
    const std::vector<double> values =
        model.pairCount() > mostPairs || !mayHoldSquares(model) ? std::vector<double>() : commonValues(model);
    if (values.empty())
        return {};
    // First look for groups that explain the constant, which shows that none is missing. Where groups of different
    // weights overlap, the lighter must be taken out first. But a low value may be the objective's, as where many
    // distances are equal. So try the highest value alone, then the highest two, and so on.
    for (std::size_t count = 1; count <= values.size(); ++count) {
        Explanation whole(model);
        for (const double value : std::span(values).last(count)) {
            whole.addCliques(value, false);
            if (whole.explainsTheConstant() && whole.isPlausible())
                return std::move(whole).result();
        }
    }

    // Otherwise the heaviest value is the likeliest to be a penalty's, and others must make the fit far better.
    Explanation best = closestFit(model, {values.rbegin(), values.rend()}, 0.5);
    if (Explanation other = closestFit(model, values, 1 - closeness); other.misfit() < best.misfit() / 4)
        best = std::move(other);
    return best.isPlausible() ? std::move(best).result() : std::vector<ExactlyOne>();
}

} // namespace annealscope
