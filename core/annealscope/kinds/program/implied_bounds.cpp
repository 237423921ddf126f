#include "annealscope/kinds/program/implied_bounds.h"

#include "annealscope/problem/rounding.h"

#include <deque>
#include <limits>

namespace annealscope {
namespace {

/// Bounds each variable of a row by what the others leave, and goes on to the rows that this affects.
class BoundPropagation {
public:
    BoundPropagation(std::vector<IntegerRange> ranges, std::span<const IntegerProgram::Row> rows)
        : m_ranges(std::move(ranges)), m_rows(rows), m_rowsOf(m_ranges.size()), m_isWaiting(rows.size())
    {
        constexpr int visitsOfEachTerm = 20;
        for (int row = 0; row < std::ssize(rows); ++row) {
            if (rows[row].softWeight)
                continue;
            for (const Coupling& term : rows[row].terms)
                m_rowsOf[term.variable].push_back(row);
            m_workLeft += visitsOfEachTerm * std::ssize(rows[row].terms);
            enqueue(row);
        }
    }

    /// Nothing if the rows cannot all hold.
    std::optional<std::vector<IntegerRange>> run() &&
    {
        while (!m_waiting.empty() && m_workLeft > 0) {
            const IntegerProgram::Row& row = m_rows[m_waiting.front()];
            m_isWaiting[m_waiting.front()] = 0;
            m_waiting.pop_front();
            m_workLeft -= std::ssize(row.terms);
            if (!keepAtMost(row.terms, 1, row.most) || !keepAtMost(row.terms, -1, -row.least))
                return std::nullopt;
        }
        return std::move(m_ranges);
    }

private:
    /// The least that a term can add to its row. It is lowered by the rounding that a row is allowed, and by `noise`
    /// times its size, which covers the errors of adding the terms up.
    [[nodiscard]] double leastOf(int variable, double coefficient, double noise) const
    {
        const double value = coefficient > 0 ? m_ranges[variable].least : m_ranges[variable].most;
        if (coefficient == 0 || std::isinf(value))
            return coefficient == 0 ? 0 : -std::numeric_limits<double>::infinity();
        return coefficient * value - (uncertaintyOf(coefficient) + noise * std::abs(coefficient)) * std::abs(value);
    }

    /// Applies `sign * sum <= limit`. False if that leaves a variable no value.
    bool keepAtMost(std::span<const Coupling> terms, double sign, double limit)
    {
        if (std::isinf(limit))
            return true;
        const double noise = static_cast<double>(terms.size() + 4) * std::numeric_limits<double>::epsilon();
        // To take a term back out of the whole sum would lose the small terms beside a huge one.
        m_leastAfter.assign(terms.size() + 1, 0);
        for (std::size_t place = terms.size(); place-- > 0;) {
            m_leastAfter[place] =
                m_leastAfter[place + 1] + leastOf(terms[place].variable, sign * terms[place].coefficient, noise);
        }
        double room = limit + uncertaintyOf(limit) + noise * std::abs(limit);
        for (std::size_t place = 0; const auto& [variable, coefficient] : terms) {
            const double ownRoom = room - m_leastAfter[++place];
            if (coefficient != 0 && !narrow(variable, sign * coefficient, ownRoom))
                return false;
            room -= leastOf(variable, sign * coefficient, noise);
        }
        return true;
    }

    /// Applies `coefficient * variable <= room`.
    bool narrow(int variable, double coefficient, double room)
    {
        constexpr double greatestExact = 9e15;
        const double size = std::abs(coefficient) + (room < 0 ? 1 : -1) * uncertaintyOf(coefficient);
        const double steps = std::floor(room / size);
        IntegerRange& range = m_ranges[variable];
        if (!(std::abs(steps) < greatestExact) || steps >= (coefficient > 0 ? range.most : -range.least))
            return true;
        if (coefficient > 0)
            range.most = steps;
        else
            range.least = -steps;
        m_workLeft -= std::ssize(m_rowsOf[variable]);
        for (const int row : m_rowsOf[variable])
            enqueue(row);
        return range.least <= range.most;
    }

    void enqueue(int row)
    {
        if (m_isWaiting[row] == 0)
            m_waiting.push_back(row);
        m_isWaiting[row] = 1;
    }

    std::vector<IntegerRange> m_ranges;
    std::span<const IntegerProgram::Row> m_rows;
    std::vector<std::vector<int>> m_rowsOf;
    std::deque<int> m_waiting;
    std::vector<std::uint8_t> m_isWaiting;
    std::vector<double> m_leastAfter;
    /// Rows such as x > y and y > x would raise each other's bounds for ever.
    std::int64_t m_workLeft = 2'000'000;
};

/// Where no answer is feasible, any values will do to show it.
IntegerRange twoValuesOf(IntegerRange range)
{
    const double least = std::max(range.least, std::min(0.0, range.most - 1));
    return {least, std::min(least + 1, range.most)};
}

/// An integer with one value has no bits, and drops out of its rows. A conflict could then not name the row that pins
/// it.
IntegerRange withTwoValues(IntegerRange range, IntegerRange given)
{
    if (range.least == range.most && range != given)
        return range.most < given.most ? IntegerRange{range.least, range.most + 1}
                                       : IntegerRange{range.least - 1, range.most};
    return range;
}

} // namespace

bool IntegerRange::fitsInBits() const
{
    return std::max(-least, most) <= IntegerProgram::greatestBound && most - least <= IntegerProgram::widestRange;
}

std::vector<IntegerRange> withImpliedBounds(std::vector<IntegerRange> ranges, std::span<const IntegerProgram::Row> rows)
{
    if (std::ranges::all_of(ranges, &IntegerRange::fitsInBits))
        return ranges;
    const std::optional<std::vector<IntegerRange>> implied = BoundPropagation(ranges, rows).run();
    for (std::size_t variable = 0; variable < ranges.size(); ++variable) {
        const IntegerRange given = ranges[variable];
        const IntegerRange narrow = implied ? (*implied)[variable] : twoValuesOf(given);
        for (const IntegerRange tried : {given, {given.least, narrow.most}, {narrow.least, given.most}, narrow}) {
            if (const IntegerRange range = withTwoValues(tried, given); range.fitsInBits()) {
                ranges[variable] = range;
                break;
            }
        }
    }
    return ranges;
}

std::optional<int> deriveBounds(IntegerProgram& program, const std::vector<IntegerRange>& stated)
{
    for (int index = 0; const IntegerRange& range : withImpliedBounds(stated, program.rows)) {
        if (!range.fitsInBits())
            return index;
        IntegerProgram::Variable& variable = program.variables[index];
        variable.least = static_cast<int>(range.least);
        variable.most = static_cast<int>(range.most);
        variable.stated = range != stated[index] ? std::optional(stated[index]) : std::nullopt;
        ++index;
    }
    return std::nullopt;
}

} // namespace annealscope
