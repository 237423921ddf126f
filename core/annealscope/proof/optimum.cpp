#include "annealscope/proof/optimum.h"

#include "annealscope/proof/enumeration.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace annealscope {

namespace {

/// Settles the bits in turn, and turns back where a row is lost or the best so far is out of reach.
class BranchAndBound {
public:
    BranchAndBound(const Problem& problem, int bits, const std::stop_token& stop)
        : m_problem(problem), m_objective(*problem.domain().statement.objective), m_bits(bits), m_stop(stop),
          m_rowsOf(bits), m_gainsLeft(bits + 1), m_state(m_objective.size())
    {
        for (const Constraint& constraint : problem.domain().statement.constraints) {
            Row row{&constraint};
            for (std::size_t place = 0; place < constraint.members.size(); ++place) {
                const double coefficient = constraint.coefficient(place);
                m_rowsOf[constraint.members[place]].push_back({static_cast<int>(m_rows.size()), coefficient});
                (coefficient < 0 ? row.lowest : row.highest) += coefficient;
            }
            row.rounding = 1e-12 * (row.highest - row.lowest);
            m_rows.push_back(row);
        }
        for (int bit = bits - 1; bit >= 0; --bit) {
            double gain = m_objective.linear(bit);
            for (const auto& [other, coefficient] : m_objective.neighbours(bit))
                gain += other < bit ? std::min(coefficient, 0.0) : 0;
            m_gainsLeft[bit] = m_gainsLeft[bit + 1] + std::min(gain, 0.0);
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
        return m_stop.stop_requested() ? std::nullopt : std::optional(std::move(m_best));
    }

private:
    /// The sums that a constraint can still come to.
    struct Row {
        const Constraint* constraint;
        double lowest = 0;
        double highest = 0;
        double rounding = 0;

        [[nodiscard]] double shortfall() const
        {
            return std::max({constraint->least - highest, lowest - constraint->most, 0.0});
        }
        [[nodiscard]] bool isLost() const { return !constraint->softWeight && shortfall() > rounding; }
        [[nodiscard]] double softCost() const
        {
            return constraint->softWeight ? *constraint->softWeight * shortfall() * shortfall() : 0;
        }
    };

    /// `cost` is what the settled bits are sure to cost, without the objective's constant.
    void descend(int bit, double cost)
    {
        if (cost + m_gainsLeft[bit] >= m_bar || m_stop.stop_requested())
            return;
        if (bit == m_bits)
            return judge(cost);
        const double field = m_objective.field(m_state, bit);
        const std::size_t kept = m_undone.size();
        for (const bool isOn : {field < 0, field >= 0}) {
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
                descend(bit + 1, next);
            for (std::size_t saved = kept; const Coupling& entry : m_rowsOf[bit])
                m_rows[entry.variable] = m_undone[saved++];
            m_undone.resize(kept);
        }
        m_state[bit] = 0;
    }

    void judge(double cost)
    {
        if (const std::optional<double> judged = m_problem.costOf(m_state)) {
            const Domain& domain = m_problem.domain();
            m_best = {domain.encode(domain.decode(m_state)), m_problem.objective(*judged)};
            m_bar = cost - roundingOfSums(m_objective);
        }
    }

    const Problem& m_problem;
    const Qubo& m_objective;
    int m_bits;
    const std::stop_token& m_stop;
    std::vector<Row> m_rows;
    std::vector<Row> m_undone;
    std::vector<std::vector<Coupling>> m_rowsOf;
    std::vector<double> m_gainsLeft; ///< The least that the bits from this one on can add.
    State m_state;
    double m_bar = INFINITY;
    Optimum m_best;
};

} // namespace

std::optional<Optimum> optimumOf(const Problem& problem, const std::stop_token& stop)
{
    const Domain::Statement& statement = problem.domain().statement;
    const int bits = statement.variables - statement.slackBits;
    if (!statement.objective || bits > Enumeration::mostVariables)
        throw std::invalid_argument("the problem has no objective, or too many bits");
    return BranchAndBound(problem, bits, stop).run();
}

} // namespace annealscope
