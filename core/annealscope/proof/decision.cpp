// The exact check of any problem but a Sudoku.
//
// Up to 30 open bits, our own branch and bound goes through the answers, in exact agreement with the judge. Beyond that
// the rows go to CaDiCaL if they are clauses, and otherwise to GLPK, which also minimises a linear objective. Whatever
// answer a solver returns is put before the problem's own judge, and a claim that a judged answer contradicts is
// dropped.
//
// A conflict is found by leaving rows out for as long as the rest still cannot hold (Chinneck and Dravnieks, 1991).
// They are left out in blocks that halve, so that a small conflict among many rows takes few calls.

#include "annealscope/proof/decision.h"

#include "annealscope/basics/deadline.h"
#include "annealscope/basics/stopping.h"
#include "annealscope/proof/linear_solver.h"

#include <cmath>

namespace annealscope {
namespace {

class Decider {
public:
    Decider(const Domain& domain, std::stop_token stop)
        : m_domain(domain), m_stop(std::move(stop)), m_model(IntegerModel::of(domain, domain.makeObjective())),
          m_linear(m_model)
    {
#ifdef ANNEALSCOPE_HAS_CADICAL
        m_clauses = makeClauseSolver(m_model);
#endif
        for (int row = 0; row < std::ssize(m_model.rows); ++row) {
            if (!m_model.rows[row].softWeight)
                m_hardRows.push_back(row);
        }
    }

    void decide(Decision& decision, const State& suggested)
    {
        std::vector<int> known = suggested.empty() ? std::vector<int>() : m_model.valuesOf(suggested);
        if (suggested.empty() || !m_domain.costOf(suggested)) {
            Finding found = solve(m_hardRows);
            if (found.isFeasible == false) {
                decision.isFeasible = false;
                m_hardRows = std::move(found.core);
            }
            if (found.isFeasible != true || !costOf(found.values))
                return;
            known = std::move(found.values);
        }
        decision.isFeasible = true;
        decision.answers = {answerOf(known)};
        if (!m_domain.hasObjective())
            lookForAnother(decision, known);
        else if (m_linear.canMinimise())
            minimise(decision, known);
    }

    /// Once the hard rows are known not to hold.
    std::optional<std::vector<int>> leastConflict()
    {
        std::vector<int> rows = m_hardRows;
        for (std::size_t block = (rows.size() + 1) / 2; block > 0; block = block > 1 ? (block + 1) / 2 : 0) {
            for (std::size_t start = 0; start < rows.size();) {
                std::vector<int> rest = rows;
                rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(start),
                           rest.begin() + static_cast<std::ptrdiff_t>(std::min(start + block, rows.size())));
                Finding found = solve(rest);
                if (!found.isFeasible.has_value())
                    return std::nullopt;
                if (*found.isFeasible) {
                    start += block;
                    continue;
                }
                // The core may lack some of the rows before this block too.
                start = std::ranges::lower_bound(found.core, rows[start]) - found.core.begin();
                rows = std::move(found.core);
            }
        }
        return rows;
    }

private:
    Finding solve(std::span<const int> rows)
    {
        if (m_stop.stop_requested())
            return {};
        if (!m_clauses)
            return m_linear.solve(rows, m_stop);
        // Clauses cannot count: that eleven workers do not fit ten jobs takes a SAT solver very long, and fractions
        // none at all.
        constexpr double secondsForFractions = 0.5;
        const auto counts = [&](int row) {
            const IntegerModel::Row& own = m_model.rows[row];
            return own.terms.size() > 2 && own.most == 1
                   && std::ranges::count(own.terms, -1, &Coupling::coefficient) == 0;
        };
        if (std::ranges::any_of(rows, counts)
            && m_linear.refutesWithFractions(rows, Deadline(secondsForFractions, m_stop).token()))
            return {.isFeasible = false, .core = {rows.begin(), rows.end()}};
        return m_clauses->solve(rows, m_stop);
    }

    [[nodiscard]] Answer answerOf(std::span<const int> values) const { return m_domain.decode(m_model.bitsOf(values)); }
    [[nodiscard]] std::optional<double> costOf(std::span<const int> values) const
    {
        return m_domain.costOf(m_model.bitsOf(values));
    }

    void lookForAnother(Decision& decision, std::span<const int> known)
    {
        RowSolver& solver = m_clauses ? *m_clauses : m_linear;
        solver.exclude(known);
        const Finding other = solver.solve(m_hardRows, m_stop);
        if (other.isFeasible == false) {
            decision.verdict = ExactVerdict::Unique;
        } else if (other.isFeasible == true && costOf(other.values) && !std::ranges::equal(other.values, known)) {
            decision.verdict = ExactVerdict::Multiple;
            decision.answers.push_back(answerOf(other.values));
        }
    }

    void minimise(Decision& decision, std::span<const int> known)
    {
        const LinearSolver::Minimum found = m_linear.minimise(known, m_stop);
        double best = *costOf(known);
        const std::optional<double> cost =
            found.finding.isFeasible == true ? costOf(found.finding.values) : std::nullopt;
        const bool agrees = cost && *cost <= best + 1e-14 * std::abs(best);
        if (agrees && *cost < best) {
            best = *cost;
            decision.answers = {answerOf(found.finding.values)};
        }
        if (agrees && found.isOptimal)
            decision.optimum = m_domain.inOwnSense(best);
        else if (found.bound && !found.isOptimal)
            decision.bound = m_domain.inOwnSense(std::min(*found.bound, best));
    }

    const Domain& m_domain;
    std::stop_token m_stop;
    IntegerModel m_model;
    LinearSolver m_linear;
    std::unique_ptr<RowSolver> m_clauses;
    std::vector<int> m_hardRows;
};

Decision decisionOf(const Domain& domain, Optimum found)
{
    Decision decision{!found.answers.empty(), std::move(found.answers), true};
    decision.enumeration = std::move(found.enumeration);
    if (!domain.hasObjective() && !decision.answers.empty())
        decision.verdict = decision.answers.size() == 1 ? ExactVerdict::Unique : ExactVerdict::Multiple;
    else if (!decision.answers.empty())
        decision.optimum = found.objective;
    return decision;
}

} // namespace

bool canDecide(const Domain& domain)
{
    return (domain.hasConstraints() && !domain.isInferred()) || openBitsOf(domain) <= Optimum::mostBits;
}

Decision decide(const Domain& domain, const DecisionOptions& options)
{
    assert(canDecide(domain));
    const Deadline deadline(options.timeLimit.value_or(DecisionOptions::usualSeconds), options.stop);
    Decision decision;
    std::optional<Decider> decider;
    if (openBitsOf(domain) > Optimum::mostBits) {
        const State suggested = options.suggest ? options.suggest(deadline.token()) : State();
        decider.emplace(domain, deadline.token()).decide(decision, suggested);
    } else if (std::optional<Optimum> found = optimumOf(domain, options.timeLimit ? deadline.token() : options.stop)) {
        decision = decisionOf(domain, std::move(*found));
    }
    if (decision.isFeasible == false) {
        decision.verdict = domain.hasObjective() ? std::nullopt : std::optional(ExactVerdict::Unsat);
        decision.conflict = (decider ? *decider : decider.emplace(domain, deadline.token())).leastConflict();
    }
    abandonIfStopped(options.stop);
    const bool isWhole =
        decision.isFeasible == false ? decision.conflict.has_value() : decision.optimum || decision.verdict;
    decision.ranOutOfTime = !isWhole && deadline.hasExpired();
    return decision;
}

} // namespace annealscope
