#pragma once

#include "annealscope/methods/constrained/layout.h"

#include <bit>

namespace annealscope::constrained {

struct Step {
    int variable = 0;
    int change = 0;
};

/// A state of the problem's own variables, with all that is kept up to date beside it: each row's sum and charge, each
/// variable's field, the cost and the broken rows. Its energy is the cost plus the hard rows' charges.
///
/// A move is tried step by step, which changes only the sums and the charges, and is then kept or taken back.
class Ledger {
public:
    /// One row as it is now. It fills a cache line.
    struct Account {
        double sum = 0;
        double least = 0;
        double most = 0;
        double charge = 0;
        double chargeBefore = 0; ///< Before the move that is being tried.
        double base = 0;         ///< The charge for being broken at all.
        double slope = 0;        ///< For each unit of violation.
        double curve = 0;        ///< For the square of the violation. A soft row has only this, as its weight.

        [[nodiscard]] double chargeAt(double total) const
        {
            // With no branch: whether a row is broken is as good as random.
            const double outside = std::max(least - total, total - most);
            const auto isBroken = -static_cast<std::uint64_t>(outside > 0);
            return std::bit_cast<double>(std::bit_cast<std::uint64_t>(base + outside * (slope + curve * outside))
                                         & isBroken);
        }
    };

    /// The members of a row that can move its sum one way, as two runs of places in Layout::entries.
    struct Menders {
        std::span<const int> sure; ///< Variables of two values.
        std::span<const int> wide; ///< Wider integers, which may be at a bound.
    };

    Ledger(const Layout& layout, std::vector<int> values);

    [[nodiscard]] const std::vector<int>& values() const { return m_values; }
    /// Without the objective's constant.
    [[nodiscard]] double cost() const { return m_cost; }
    [[nodiscard]] const Account& account(int row) const { return m_accounts[row]; }
    /// The hard ones, in no order.
    [[nodiscard]] std::span<const int> brokenRows() const { return m_broken; }
    /// What a step of 1 in the variable adds to the objective, but for its own square.
    [[nodiscard]] double field(int variable) const { return m_fields[variable]; }
    [[nodiscard]] Menders mendersOf(int row, bool mustRise) const
    {
        const Layout::Row& places = m_layout->rows[row];
        const int* members = m_members.data();
        return {mustRise ? std::span(members + m_firstRaiser[row], members + places.firstWide)
                         : std::span(members + places.first, members + m_firstRaiser[row]),
                {members + places.firstWide, members + places.end}};
    }
    /// How many terms it has visited. It measures time in a way that is the same on every machine.
    [[nodiscard]] std::int64_t work() const { return m_work; }

    /// With v its violation in its scale, a broken hard row is charged weight * (basePart + v + curvePart * v^2).
    void weigh(int row, double weight, double basePart, double curvePart);

    /// What the step would add to the objective, after those of the move so far.
    [[nodiscard]] double objectiveChange(Step step) const
    {
        double field = m_fields[step.variable];
        if (m_layout->hasPairs) {
            for (const Step& earlier : m_steps)
                field += m_layout->pair(earlier.variable, step.variable) * earlier.change;
        }
        return step.change
               * (field + m_layout->model.squares[step.variable] * (2 * m_values[step.variable] + step.change));
    }
    /// The same for the energy.
    [[nodiscard]] double energyChange(Step step)
    {
        double change = objectiveChange(step);
        const std::span<const Layout::Entry> column = m_layout->column(step.variable);
        for (const Layout::Entry& entry : column) {
            const Account& account = m_accounts[entry.row];
            change += account.chargeAt(account.sum + entry.coefficient * step.change) - account.charge;
        }
        m_work += std::ssize(column) + 4;
        return change;
    }

    [[nodiscard]] std::span<const Step> steps() const { return m_steps; }
    [[nodiscard]] bool hasStepped(int variable) const { return m_hasStepped[variable] != 0; }
    /// Adds a step to the move, and returns what it adds to the energy. A variable may step once in a move. The rows
    /// whose charge it raises are appended to `worsened`.
    double tryStep(Step step, std::vector<int>& worsened);
    /// Ends the move: keeps so many of its first steps, and takes back the others.
    void keep(std::size_t count);
    /// These two are for a permutation with links, which works out its own change in cost. Its bits are in no row, and
    /// their fields are left as they are, as nothing reads them.
    void exchange(int off, int on)
    {
        m_values[off] = 0;
        m_values[on] = 1;
    }
    void addCost(double change, int work)
    {
        m_cost += change;
        m_work += work;
    }

private:
    struct Undo {
        int row;
        double sum;
        double charge;
    };

    void count();
    void commit(Step step);
    void placeMember(int entry);
    void noteRow(int row);

    const Layout* m_layout;
    std::vector<int> m_values;
    std::vector<double> m_fields;
    std::vector<Account> m_accounts;
    /// Layout::members, with each row's variables of two values sorted by what their one step does to its sum: those
    /// that lower it, and from m_firstRaiser on those that raise it. So a mender is drawn without a search.
    std::vector<int> m_members;
    std::vector<int> m_firstRaiser;
    std::vector<int> m_placeOfEntry;
    std::vector<int> m_broken;
    std::vector<int> m_placeInBroken; ///< -1 for a row that holds.
    double m_cost = 0;
    std::int64_t m_work = 0;

    std::vector<Step> m_steps;
    std::vector<std::uint8_t> m_hasStepped;
    std::vector<Undo> m_undo;
};

} // namespace annealscope::constrained
