// Rows as clauses for CaDiCaL (Biere and others, SAT Competition 2020).
//
// Each row's clauses have one more literal, which switches the row off. A call assumes that the wanted rows are on, and
// if they cannot hold, the solver tells which of those assumptions it used. "At most one" is Sinz's sequential counter
// (CP 2005), whose size is linear in the row's.

#include "annealscope/proof/row_solver.h"

#include <cadical.hpp>

#include <cmath>

namespace annealscope {
namespace {

/// How many of a row's literals must be true: a term with the coefficient -1 is its variable negated.
struct LiteralCount {
    double least = 0;
    double most = 0;
    double size = 0;

    explicit LiteralCount(const IntegerModel::Row& row) : size(static_cast<double>(row.terms.size()))
    {
        const auto negated = static_cast<double>(std::ranges::count(row.terms, -1, &Coupling::coefficient));
        least = row.least + negated;
        most = row.most + negated;
    }

    /// "At least k are true" is "at most size - k are false".
    [[nodiscard]] bool isClausal() const
    {
        return (least <= 1 || least >= size - 1) && (most <= 1 || most >= size - 1);
    }
};

class ClauseSolver final : public RowSolver, private CaDiCaL::Terminator {
public:
    explicit ClauseSolver(const IntegerModel& model)
        : m_bits(model.size()), m_lastVariable(m_bits + static_cast<int>(model.rows.size()))
    {
        m_solver.set("quiet", 1);
        m_solver.connect_terminator(this);
#if defined(CADICAL_MAJOR) && CADICAL_MAJOR >= 3
        m_solver.set("factor", 0); // or it could take the numbers of our variables for its own
#endif
        // A variable that stands in no clause must be known too, or it could not be asked for its value.
        addClause({m_lastVariable + 1, -(m_lastVariable + 1)});
        ++m_lastVariable;
        for (int index = 0; const IntegerModel::Row& row : model.rows) {
            const int isOn = switchOf(index++);
            if (row.softWeight)
                continue;
            std::vector<int> literals;
            literals.reserve(row.terms.size());
            for (const auto& [variable, coefficient] : row.terms)
                literals.push_back(coefficient > 0 ? variable + 1 : -variable - 1);
            const LiteralCount count(row);
            addAtMost(literals, count.most, isOn);
            std::ranges::transform(literals, literals.begin(), std::negate());
            addAtMost(literals, count.size - count.least, isOn);
        }
    }

    Finding solve(std::span<const int> rows, const std::stop_token& stop) override
    {
        constexpr int satisfiable = 10;
        constexpr int unsatisfiable = 20;
        if (stop.stop_requested())
            return {};
        m_stop = stop;
        for (const int row : rows)
            m_solver.assume(switchOf(row));
        const int answer = m_solver.solve();
        Finding found;
        if (answer == satisfiable) {
            found.isFeasible = true;
            for (int bit = 1; bit <= m_bits; ++bit)
                found.values.push_back(m_solver.val(bit) > 0 ? 1 : 0);
        } else if (answer == unsatisfiable) {
            found.isFeasible = false;
            std::ranges::copy_if(rows, std::back_inserter(found.core),
                                 [&](int row) { return m_solver.failed(switchOf(row)); });
        }
        return found;
    }

    void exclude(std::span<const int> values) override
    {
        for (int bit = 1; const int value : values)
            m_solver.add(value != 0 ? -bit++ : bit++);
        m_solver.add(0);
    }

private:
    bool terminate() override { return m_stop.stop_requested(); }
    [[nodiscard]] int switchOf(int row) const { return m_bits + 1 + row; }

    void addClause(std::initializer_list<int> literals)
    {
        for (const int literal : literals)
            m_solver.add(literal);
        m_solver.add(0);
    }

    void addAtMost(std::span<const int> literals, double most, int isOn)
    {
        const auto size = static_cast<double>(literals.size());
        if (most >= size)
            return;
        if (most < 0) {
            addClause({-isOn});
        } else if (most == size - 1) {
            for (const int literal : literals)
                m_solver.add(-literal);
            addClause({-isOn});
        } else if (most == 0) {
            for (const int literal : literals)
                addClause({-literal, -isOn});
        } else {
            assert(most == 1);
            for (int anyBefore = literals.front(); const int literal : literals.subspan(1)) {
                const int any = ++m_lastVariable;
                addClause({-anyBefore, -literal, -isOn});
                addClause({-anyBefore, any});
                addClause({-literal, any});
                anyBefore = any;
            }
        }
    }

    CaDiCaL::Solver m_solver;
    int m_bits;
    int m_lastVariable;
    std::stop_token m_stop;
};

} // namespace

std::unique_ptr<RowSolver> makeClauseSolver(const IntegerModel& model)
{
    const auto isBit = [](const IntegerModel::Variable& each) {
        return each.range == 1 && each.statedLeast == 0 && each.statedMost == 1;
    };
    const auto isClausal = [](const IntegerModel::Row& row) {
        const auto isUnit = [](const Coupling& term) { return std::abs(term.coefficient) == 1; };
        return row.softWeight
               || (row.isWhole && std::ranges::all_of(row.terms, isUnit) && LiteralCount(row).isClausal());
    };
    return std::ranges::all_of(model.variables, isBit) && std::ranges::all_of(model.rows, isClausal)
               ? std::make_unique<ClauseSolver>(model)
               : nullptr;
}

} // namespace annealscope
