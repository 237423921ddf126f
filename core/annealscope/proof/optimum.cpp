// Proof of a small problem's optimum, by depth-first branch and bound over its own bits.
//
// Each row keeps the least and the greatest sum that it can still come to. A branch ends where a hard row is out of
// reach of its bounds, or where even the cheapest values of the remaining bits could not beat the best answer. These
// tests only ever cut what is surely lost. Whatever reaches a leaf is put before the problem's own judge.

#include "annealscope/proof/optimum.h"

#include "annealscope/problem/settling.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace annealscope {

namespace {

SettledBits settledBitsOf(const Domain& domain)
{
    SettledBits bits = settle(domain.statement.constraints, domain.statement.variables).bits;
    bits.resize(domain.statement.variables);
    return bits;
}

class BranchAndBound {
public:
    BranchAndBound(const Domain& domain, const std::stop_token& stop)
        : m_domain(domain), m_objective(domain.makeObjective()), m_stop(stop), m_rowsOf(domain.statement.variables),
          m_state(domain.statement.variables)
    {
        const SettledBits settled = settledBitsOf(domain);
        for (int bit = 0; bit < std::ssize(settled); ++bit) {
            m_state[bit] = settled[bit] == true ? 1 : 0;
            if (!settled[bit].has_value())
                m_open.push_back(bit);
        }
        for (const Constraint& constraint : domain.statement.constraints)
            addRow(constraint, settled);
        m_gainsLeft.resize(m_open.size() + 1);
        for (std::size_t depth = m_open.size(); m_objective && depth-- > 0;) {
            const int bit = m_open[depth];
            double gain = m_objective->field(m_state, bit);
            for (const auto& [other, coefficient] : m_objective->neighbours(bit))
                gain += other < bit && !settled[other].has_value() ? std::min(coefficient, 0.0) : 0;
            m_gainsLeft[depth] = m_gainsLeft[depth + 1] + std::min(gain, 0.0);
        }
    }

    std::optional<Optimum> run() &&
    {
        if (std::ranges::none_of(m_rows, &Row::isLost)) {
            double cost = 0;
            for (const Row& row : m_rows)
                cost += row.softCost();
            descend(0, cost);
        }
        return m_stop.stop_requested() ? std::nullopt : std::optional(std::move(m_found));
    }

private:
    /// The sums that a constraint can still come to.
    struct Row {
        const Constraint* constraint;
        double lowest = 0;
        double highest = 0;
        double leeway = 0; ///< More than the judge's, as these sums are rounded in another order.

        [[nodiscard]] double shortfall() const
        {
            const double outside = std::max(constraint->least - highest, lowest - constraint->most);
            return outside > leeway ? outside : 0;
        }
        [[nodiscard]] bool isLost() const { return !constraint->softWeight && shortfall() > 0; }
        [[nodiscard]] double softCost() const { return constraint->softWeight.value_or(0) * shortfall() * shortfall(); }
    };

    void addRow(const Constraint& constraint, const SettledBits& settled)
    {
        Row row{.constraint = &constraint, .leeway = 2 * constraint.allowance};
        for (std::size_t place = 0; const int member : constraint.members) {
            const double coefficient = constraint.coefficient(place++);
            m_rowsOf[member].push_back({static_cast<int>(m_rows.size()), coefficient});
            row.lowest += settled[member].value_or(coefficient < 0) ? coefficient : 0;
            row.highest += settled[member].value_or(coefficient > 0) ? coefficient : 0;
        }
        // From here on not every whole number is a double.
        if (const double reach = std::max(-row.lowest, row.highest); reach >= 0x1p53)
            row.leeway += 1e-14 * reach;
        m_rows.push_back(row);
    }

    /// `cost` is what the open bits above this depth, and the soft rows, are sure to add.
    void descend(std::size_t depth, double cost)
    {
        if (cost + m_gainsLeft[depth] >= m_bar || m_stop.stop_requested())
            return;
        if (depth == m_open.size())
            return judge(cost);
        const int bit = m_open[depth];
        const double field = m_objective ? m_objective->field(m_state, bit) : 0;
        const std::size_t kept = m_undone.size();
        for (const bool isOn : {field <= 0, field > 0}) {
            double next = isOn ? cost + field : cost;
            bool isLost = false;
            for (const auto& [place, coefficient] : m_rowsOf[bit]) {
                Row& row = m_rows[place];
                m_undone.push_back(row);
                (isOn == (coefficient > 0) ? row.lowest : row.highest) += isOn ? coefficient : -coefficient;
                next += row.softCost() - m_undone.back().softCost();
                isLost = isLost || row.isLost();
            }
            m_state[bit] = isOn ? 1 : 0;
            if (!isLost)
                descend(depth + 1, next);
            for (std::size_t saved = kept; const Coupling& entry : m_rowsOf[bit])
                m_rows[entry.variable] = m_undone[saved++];
            m_undone.resize(kept);
        }
        m_state[bit] = 0;
    }

    void judge(double cost)
    {
        const std::optional<double> judged = m_domain.costOf(m_state);
        if (!judged)
            return;
        if (m_objective) {
            m_found = {{m_domain.decode(m_state)}, m_domain.inOwnSense(*judged)};
            m_bar = cost;
            return;
        }
        m_found.answers.push_back(m_domain.decode(m_state));
        if (m_found.answers.size() == Optimum::mostSolutions)
            m_bar = -std::numeric_limits<double>::infinity();
    }

    const Domain& m_domain;
    std::shared_ptr<const Qubo> m_objective;
    const std::stop_token& m_stop;
    std::vector<int> m_open;
    std::vector<Row> m_rows;
    std::vector<Row> m_undone;
    std::vector<std::vector<Coupling>> m_rowsOf;
    std::vector<double> m_gainsLeft; ///< The least that the open bits from this depth on can add.
    State m_state;
    double m_bar = INFINITY;
    Optimum m_found;
};

/// With no rows the objective is the whole problem, and enumerating it is far quicker than branching. The judge
/// chooses among the states that the enumeration's rounding cannot tell apart.
std::optional<Optimum> lowestStateOf(const Domain& domain, const std::stop_token& stop)
{
    Optimum found;
    double lowest = INFINITY;
    const auto judge = [&](StateView state) {
        if (const double cost = domain.costOf(state).value(); cost < lowest) {
            lowest = cost;
            found = {{domain.decode(state)}, domain.inOwnSense(cost)};
        }
    };
    std::optional<Enumeration> all = enumerate(*domain.makeObjective(), stop, judge);
    found.enumeration = std::move(all);
    return found.enumeration ? std::optional(std::move(found)) : std::nullopt;
}

} // namespace

int openBitsOf(const Domain& domain)
{
    return static_cast<int>(std::ranges::count(settledBitsOf(domain), std::optional<bool>()));
}

std::optional<Optimum> optimumOf(const Domain& domain, const std::stop_token& stop)
{
    if (openBitsOf(domain) > Optimum::mostBits)
        throw std::invalid_argument("the problem has too many bits for the exact check");
    if (domain.hasObjective() && (!domain.hasConstraints() || domain.isInferred()))
        return lowestStateOf(domain, stop);
    return BranchAndBound(domain, stop).run();
}

} // namespace annealscope
