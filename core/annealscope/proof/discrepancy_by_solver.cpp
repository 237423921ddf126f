// Verification of models that are too large for a table, by questions to GLPK.
//
// Both sides are made linear, and go into one program, in which they share their variables. "Best" becomes one more
// row: the cost is no higher than the known minimum. For each row of the reference, that one included, the solver is
// asked for a best state of the model that breaks it. If there is none, every best state is an optimal answer.
//
// The way back is the same with the sides swapped, if the model has no variables of its own. If it has, a state that is
// too high may be lower with other values of those, so the optimal answers are tried one by one.

#include "annealscope/basics/stopping.h"
#include "annealscope/proof/discrepancy.h"
#include "annealscope/proof/linear_rows.h"
#include "annealscope/proof/linear_solver.h"
#include "annealscope/proof/lowest_state.h"

#include <cmath>
#include <set>
#include <utility>

namespace annealscope {
namespace {

/// Both sides in one program.
class Questioner {
public:
    Questioner(const Pairing& pair, const State& best, const State& optimal, std::stop_token stop)
        : m_pair(pair), m_stop(std::move(stop))
    {
        LinearRows rows;
        m_model = rows.add(pair.model, {});
        std::vector<int> shared(pair.reference.size(), -1);
        for (auto own = pair.inModel.begin(); const NamedVariable& variable : pair.inReference) {
            const bool isSpelledAlike = own->least == variable.least && own->range() == variable.range();
            for (std::size_t place = 0; isSpelledAlike && place < variable.bits.size(); ++place)
                shared[variable.bits[place].variable] = m_model.bits[own->bits[place].variable];
            ++own;
        }
        m_reference = rows.add(pair.reference, shared);
        for (std::size_t index = 0; index < pair.inModel.size(); ++index)
            link(rows, pair.inModel[index], pair.inReference[index]);
        const auto claimBest = [&](LinearRows::Side& side, const BitModel& model, const State& state) {
            side.cost.most = *model.costOf(state);
            side.cost.allowance = model.rounding;
            side.claims.push_back(rows.add(side.cost));
        };
        claimBest(m_model, pair.model, best);
        claimBest(m_reference, pair.reference, optimal);
        m_program = rows.model();
    }

    /// False if some question got no answer.
    [[nodiscard]] bool isSure() const { return m_isSure; }

    /// A best state of the model that is no optimal answer.
    std::optional<State> strayState() { return escape(m_model, m_rangesOfReference, m_reference); }
    /// An optimal answer that is no best state, for a model with no variables of its own.
    std::optional<State> strayAnswer() { return escape(m_reference, m_rangesOfModel, m_model); }

    /// Another optimal answer at each call, until there are no more.
    std::optional<State> nextAnswer()
    {
        std::optional<State> answer = ask(m_reference, {m_reference.definitions, m_reference.claims, m_seen});
        if (!answer)
            return std::nullopt;
        IntegerModel::Row differs{.least = 1, .most = INFINITY};
        for (const NamedVariable& variable : m_pair.inReference) {
            for (const auto& [bit, value] : variable.bits) {
                differs.terms.push_back({m_reference.bits[bit], (*answer)[bit] != 0 ? -1.0 : 1.0});
                differs.least -= (*answer)[bit];
            }
        }
        m_seen.push_back(append(std::move(differs)));
        return answer;
    }

private:
    void link(LinearRows& rows, const NamedVariable& own, const NamedVariable& theirs)
    {
        if (own.least == theirs.least && own.range() == theirs.range())
            return;
        m_isSure = m_isSure && own.least - theirs.least == std::round(own.least - theirs.least);
        Constraint inModel = LinearRows::placed(rowOf(own, theirs.least, theirs.least + theirs.range()), m_model);
        const Constraint inReference =
            LinearRows::placed(rowOf(theirs, own.least, own.least + own.range()), m_reference);
        m_rangesOfReference.push_back(rows.add(inModel));
        m_rangesOfModel.push_back(rows.add(inReference));
        inModel.most = inModel.least;
        for (std::size_t place = 0; place < inReference.members.size(); ++place) {
            inModel.members.push_back(inReference.members[place]);
            inModel.coefficients.push_back(-inReference.coefficients[place]);
        }
        m_links.push_back(rows.add(std::move(inModel)));
    }

    int append(IntegerModel::Row row)
    {
        m_program.rows.push_back(std::move(row));
        return static_cast<int>(m_program.rows.size()) - 1;
    }

    std::optional<State> ask(const LinearRows::Side& side, std::initializer_list<std::span<const int>> lists)
    {
        std::set<int> rows;
        for (const std::span<const int> list : lists)
            rows.insert(list.begin(), list.end());
        const Finding found = LinearSolver(m_program).solve(std::vector(rows.begin(), rows.end()), m_stop);
        abandonIfStopped(m_stop);
        m_isSure = m_isSure && found.isFeasible.has_value();
        return found.isFeasible == true ? std::optional(side.stateIn(found.values)) : std::nullopt;
    }

    /// The rows that hold just where this one does not. There are none if one of `held` is at least as tight.
    std::vector<IntegerModel::Row> oppositesOf(const IntegerModel::Row& row, std::span<const int> held)
    {
        double lowest = 0;
        double highest = 0;
        for (const Coupling& term : row.terms)
            (term.coefficient < 0 ? lowest : highest) += term.coefficient;
        for (const int position : held) {
            if (const IntegerModel::Row& other = m_program.rows[position]; other.terms == row.terms) {
                lowest = std::max(lowest, other.least);
                highest = std::min(highest, other.most);
            }
        }
        std::vector<IntegerModel::Row> opposites;
        if (lowest < row.least)
            opposites.push_back({row.terms, -INFINITY, row.least - 1});
        if (highest > row.most)
            opposites.push_back({row.terms, row.most + 1, INFINITY});
        // With no unit, there is no next value past a bound to ask for.
        m_isSure = m_isSure && (row.isWhole || opposites.empty());
        return row.isWhole ? opposites : std::vector<IntegerModel::Row>();
    }

    /// A state that keeps all claims of one side, and breaks a range or a claim of the other.
    std::optional<State> escape(const LinearRows::Side& from, const std::vector<int>& ranges,
                                const LinearRows::Side& to)
    {
        // The links cannot hold outside the ranges, so those are asked for without them.
        for (const bool isLinked : {false, true}) {
            const auto once = [&](std::span<const int> rows) { return isLinked ? rows : std::span<const int>(); };
            for (const int row : isLinked ? to.claims : ranges) {
                abandonIfStopped(m_stop);
                for (IntegerModel::Row& opposite : oppositesOf(m_program.rows[row], from.claims)) {
                    const std::array asked{append(std::move(opposite))};
                    if (auto state =
                            ask(from, {from.definitions, from.claims, once(m_links), once(to.definitions), asked}))
                        return state;
                }
            }
        }
        return std::nullopt;
    }

    const Pairing& m_pair;
    std::stop_token m_stop;
    LinearRows::Side m_model;
    LinearRows::Side m_reference;
    std::vector<int> m_links;
    std::vector<int> m_rangesOfModel;
    std::vector<int> m_rangesOfReference;
    std::vector<int> m_seen;
    IntegerModel m_program;
    bool m_isSure = true;
};

} // namespace

std::optional<Discrepancy> discrepancyBySolver(const Pairing& pair, const State& best, const State& optimal,
                                               const std::stop_token& stop)
{
    if (!LinearRows::canTake(pair.model) || !LinearRows::canTake(pair.reference))
        return std::nullopt;
    // Whatever the solver returns is judged again, and a claim that the judges contradict is dropped.
    const double bar = *pair.model.costOf(best) + pair.model.rounding;
    const double optimum = *pair.reference.costOf(optimal) + pair.reference.rounding;
    const auto isOptimal = [&](StateView answer) {
        return pair.reference.costOf(answer).value_or(INFINITY) <= optimum;
    };
    Questioner questioner(pair, best, optimal, stop);
    if (std::optional<State> stray = questioner.strayState()) {
        const bool isSound = pair.model.costOf(*stray).value_or(INFINITY) <= bar
                             && (!pair.isInRange(*stray) || !isOptimal(pair.asReference(*stray)));
        const Lowest held = lowestOf(pair.heldAt(optimal), stop);
        return isSound && held.isProved ? std::optional(Discrepancy{std::move(stray), optimal, {}, held.state})
                                        : std::nullopt;
    }
    while (std::optional<State> answer = pair.ownBits == 0 ? questioner.strayAnswer() : questioner.nextAnswer()) {
        const Lowest held = lowestOf(pair.heldAt(*answer), stop);
        if (!held.isProved || !isOptimal(*answer))
            return std::nullopt;
        if (!held.state || pair.model.costOf(*held.state) > bar)
            return Discrepancy{{}, std::move(answer), best, held.state};
        if (pair.ownBits == 0)
            return std::nullopt;
    }
    return questioner.isSure() ? std::optional(Discrepancy()) : std::nullopt;
}

} // namespace annealscope
