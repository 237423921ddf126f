#include "annealscope/qubo/groups.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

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

    /// Each pair's, from both of its ends.
    [[nodiscard]] const std::vector<double>& values() const { return m_values; }

    /// Takes out cliques of the value for as long as `isWanted` takes any. It gives up on a model that has too many.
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

    /// A quick test that settles most pairs of a sparse model. It is not worth a walk along a far longer row.
    bool mayShareANeighbour(int first, int second)
    {
        const auto row = m_model->neighbours(second);
        if (row.size() > 4 * m_model->neighbours(first).size())
            return true;
        m_spent += 1 + row.size() / 8;
        return std::ranges::any_of(row, [&](const Coupling& other) { return m_besides[other.variable] == first; });
    }

    /// Pairs of just this value come first, as a larger one may belong to the objective.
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
    std::vector<int> m_besides; ///< For each variable, the last of its neighbours that cliques were grown from.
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

/// As in a cut, every state has the energy of its opposite. No model with a constraint of three or more does.
bool isSymmetric(const Qubo& model)
{
    const State allOn(model.size(), 1);
    for (int variable = 0; variable < model.size(); ++variable) {
        if (!isClose(model.field(allOn, variable), -model.linear(variable)))
            return false;
    }
    return true;
}

/// Squares leave a positive constant and negative linear terms, and no explanation is plausible with neither.
bool mayHoldSquares(const Qubo& model)
{
    int negative = 0;
    for (int variable = 0; variable < model.size(); ++variable)
        negative += model.linear(variable) < 0 ? 1 : 0;
    return (model.offset() > 0 || 2 * negative > model.size()) && !isSymmetric(model);
}

/// Gathers groups, and what their squares would take off each linear term.
class Explanation {
public:
    explicit Explanation(const Qubo& model) : m_model(&model), m_pairs(model), m_shares(model.size()) {}

    [[nodiscard]] double unexplained(int variable) const { return m_model->linear(variable) + m_shares[variable]; }

    /// Cliques of this value. A colouring's edges form cliques too, so it can be held to consecutive variables.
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

    [[nodiscard]] double misfit() const
    {
        double sum = 0;
        for (int variable = 0; variable < m_model->size(); ++variable)
            sum += std::abs(unexplained(variable));
        return sum;
    }

    /// Each square adds its weight to the constant.
    [[nodiscard]] bool explainsTheConstant() const
    {
        double sum = 0;
        for (const ExactlyOne& group : m_groups)
            sum += group.weight;
        return sum > 0 && isClose(sum, m_model->offset());
    }

    /// A square that wants two or more on would make the linear terms far lower.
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
        // Beside true groups there may be a square that wants two or more on, and no read would keep that as one.
        const auto wantsSeveral = [this](const ExactlyOne& group) {
            return std::ranges::all_of(group.members, [&](int member) { return unexplained(member) < -group.weight; });
        };
        if (!explainsTheConstant())
            std::erase_if(m_groups, wantsSeveral);
        return std::move(m_groups);
    }

private:
    /// True if the pairs are those of one weighted sum's square, as in a knapsack: all there, and each a product.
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

    /// False if an outsider is tied to each member as tightly. The square of a weighted sum is full of such cliques.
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

/// After the first value that helps, each must bring the misfit down to this share.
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
    // The constant tells when an explanation is whole. Where groups of different weights overlap, the lighter must come
    // out first. The lower values may be the objective's, as where many distances are equal, so they come in one by
    // one.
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
