#include "annealscope/methods/constrained/ledger.h"

#include <utility>

namespace annealscope::constrained {

Ledger::Ledger(const Layout& layout, std::vector<int> values)
    : m_layout(&layout), m_values(std::move(values)), m_fields(m_values.size()), m_members(layout.members),
      m_placeOfEntry(layout.entries.size()), m_placeInBroken(layout.rows.size(), -1), m_hasStepped(m_values.size())
{
    for (int place = 0; const int entry : m_members)
        m_placeOfEntry[entry] = place++;
    for (const Layout::Row& row : layout.rows) {
        m_accounts.push_back({.least = row.least, .most = row.most, .curve = row.softWeight});
        m_firstRaiser.push_back(row.first);
    }
    for (int entry = 0; entry < std::ssize(layout.entries); ++entry)
        placeMember(entry);
    count();
}

void Ledger::weigh(int row, double weight, double basePart, double curvePart)
{
    Account& account = m_accounts[row];
    const double scale = m_layout->rows[row].scale;
    assert(m_layout->rows[row].softWeight == 0 && m_steps.empty());
    account.base = weight * basePart;
    account.slope = weight / scale;
    account.curve = account.slope * curvePart / scale;
    account.charge = account.chargeBefore = account.chargeAt(account.sum);
}

void Ledger::count()
{
    const Qubo& objective = *m_layout->model.objective;
    for (int variable = 0; variable < objective.size(); ++variable)
        m_fields[variable] = objective.linear(variable);
    for (int variable = 0; const int value : m_values) {
        if (value != 0) {
            for (const auto& [other, coefficient] : objective.neighbours(variable))
                m_fields[other] += coefficient * value;
            for (const Layout::Entry& entry : m_layout->column(variable))
                m_accounts[entry.row].sum += entry.coefficient * value;
        }
        ++variable;
    }
    for (int row = 0; row < std::ssize(m_accounts); ++row) {
        m_accounts[row].charge = m_accounts[row].chargeAt(m_accounts[row].sum);
        noteRow(row);
    }
    m_cost = m_layout->model.cost(m_values);
}

double Ledger::tryStep(Step step, std::vector<int>& worsened)
{
    assert(!hasStepped(step.variable));
    double change = objectiveChange(step);
    const std::span<const Layout::Entry> column = m_layout->column(step.variable);
    for (const Layout::Entry& entry : column) {
        Account& account = m_accounts[entry.row];
        m_undo.push_back({entry.row, account.sum, account.charge});
        account.sum += entry.coefficient * step.change;
        const double before = std::exchange(account.charge, account.chargeAt(account.sum));
        const double added = account.charge - before;
        change += added;
        if (added > 0)
            worsened.push_back(entry.row);
    }
    m_work += 3 * std::ssize(column) + 12;
    m_steps.push_back(step);
    m_hasStepped[step.variable] = 1;
    return change;
}

void Ledger::keep(std::size_t count)
{
    std::size_t keptEntries = 0;
    for (const Step& step : std::span(m_steps).first(count))
        keptEntries += m_layout->column(step.variable).size();
    for (std::size_t place = m_undo.size(); place-- > keptEntries;) {
        m_accounts[m_undo[place].row].sum = m_undo[place].sum;
        m_accounts[m_undo[place].row].charge = m_undo[place].charge;
    }
    for (const Step& step : m_steps)
        m_hasStepped[step.variable] = 0;
    for (const Step& step : std::span(m_steps).first(count))
        commit(step);
    m_steps.clear();
    m_undo.clear();
}

void Ledger::commit(Step step)
{
    const auto [variable, change] = step;
    m_cost += change * (m_fields[variable] + m_layout->model.squares[variable] * (2 * m_values[variable] + change));
    m_values[variable] += change;
    assert(m_values[variable] >= m_layout->least[variable] && m_values[variable] <= m_layout->most[variable]);
    if (m_layout->isDense) {
        const double* line = m_layout->table.data() + variable * m_fields.size();
        const double factor = change;
        for (double& field : m_fields)
            field += factor * *line++;
        m_work += std::ssize(m_fields) / 6;
    } else {
        const std::span<const Coupling> pairs = m_layout->model.objective->neighbours(variable);
        for (const auto& [other, coefficient] : pairs)
            m_fields[other] += coefficient * change;
        m_work += std::ssize(pairs) / 2;
    }
    for (int entry = m_layout->columnStarts[variable]; entry < m_layout->columnStarts[variable + 1]; ++entry) {
        placeMember(entry);
        noteRow(m_layout->entries[entry].row);
        m_work += 5;
    }
}

void Ledger::placeMember(int entry)
{
    const auto [row, variable, coefficient] = m_layout->entries[entry];
    const int place = m_placeOfEntry[entry];
    int& firstRaiser = m_firstRaiser[row];
    const bool raises = (m_values[variable] == m_layout->least[variable]) == (coefficient > 0);
    if (place >= m_layout->rows[row].firstWide || raises == (place >= firstRaiser))
        return;
    const int border = raises ? --firstRaiser : firstRaiser++;
    std::swap(m_members[place], m_members[border]);
    m_placeOfEntry[m_members[place]] = place;
    m_placeOfEntry[entry] = border;
}

void Ledger::noteRow(int row)
{
    Account& account = m_accounts[row];
    const double before = std::exchange(account.chargeBefore, account.charge);
    if (m_layout->rows[row].softWeight > 0) {
        m_cost += account.charge - before;
        return;
    }
    int& place = m_placeInBroken[row];
    if ((account.sum < account.least || account.sum > account.most) == (place >= 0))
        return;
    if (place < 0) {
        place = static_cast<int>(m_broken.size());
        m_broken.push_back(row);
    } else {
        m_placeInBroken[m_broken[place] = m_broken.back()] = place;
        m_broken.pop_back();
        place = -1;
    }
}

} // namespace annealscope::constrained
