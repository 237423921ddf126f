#include "annealscope/kinds/tour/tour_domain.h"
#include "io/kinds/vertex_names.h"
#include "io/reading/formats.h"
#include "io/reading/matrix_frame.h"
#include "io/reading/short_list.h"
#include "io/text/tr.h"
#include "kinds/tour/io/tour_kind.h"

#include <algorithm>
#include <ranges>

// The distance from each row's city to each column's: a square, or one triangle of it as in a road atlas.

namespace annealscope {
namespace {

/// The fields of a row that hold numbers, and not a dash or the like for the way from a city to itself.
std::vector<int> distanceFieldsOf(const Row& row, int first)
{
    std::vector<int> fields;
    for (int field = first; field < row.size(); ++field) {
        if (row.fields[field].isNumber())
            fields.push_back(field);
    }
    return fields;
}

bool marksNoDistance(const Field& field)
{
    static const QStringList marks{"-",
                                   "--",
                                   QStringLiteral("–"),
                                   QStringLiteral("—"),
                                   QStringLiteral("−"),
                                   "x",
                                   "*",
                                   ".",
                                   "inf",
                                   QStringLiteral("∞"),
                                   "nan",
                                   "na",
                                   "n/a"};
    return marks.contains(field.text, Qt::CaseInsensitive);
}

/// Finds where each distance stands. The rows of the table keep their numbers in order, so their counts tell its shape.
class DistanceLayout {
public:
    DistanceLayout(const Head& head, std::span<const Row> rows) : m_all(rows)
    {
        const MatrixFrame frame(head);
        // Row numbers show only in a full square, where the frame finds them.
        const bool isNumbered = frame.nameField == 0 && head.typical().words == 0;
        const int firstLine = frame.headingLine > 0 && frame.names.front().isNumber() ? frame.headingLine + 1 : 0;
        for (const Row& row : rows) {
            if (row.line >= firstLine)
                takeRow(row, isNumbered);
        }
        // A number alone at the top is the size, unless it is the tip of a triangle.
        if (m_rows.size() > 1 && m_rows[0].row->size() == 1 && m_rows[1].fields.size() != 2)
            m_rows.erase(m_rows.begin());
        if (m_rows.size() >= 2)
            findShape();
    }

    /// True if none is negative and the diagonal says nothing. As a QUBO, such a table has its minimum at all zeros.
    [[nodiscard]] bool looksLikeDistances() const
    try {
        // A head holds only the first rows of a large table.
        constexpr int manyRows = 20;
        if (m_size < TourDomain::leastCities || std::ssize(m_rows) > rowCount()
            || std::ssize(m_rows) < std::min(rowCount(), manyRows))
            return false;
        const std::vector<int> rowCities = matchedNames().second;
        std::vector<double> diagonal;
        double longest = 0;
        for (int index = 0; const auto& [row, fields, name] : m_rows) {
            expectWhole(index);
            for (int place = 0; place < std::ssize(fields); ++place) {
                const double value = row->fields[fields[place]].value;
                if (value < 0)
                    return false;
                if (columnOf(index, place) == rowCities[index])
                    diagonal.push_back(value);
                else
                    longest = std::max(longest, value);
            }
            ++index;
        }
        // Some write a huge number on the diagonal, to forbid staying put.
        return longest > 0 && std::ranges::all_of(diagonal, [&](double value) {
                   return value == diagonal.front() && (value == 0 || value > 5 * longest);
               });
    } catch (const FileError&) {
        return false;
    }

    [[nodiscard]] Input read(const ReadOptions& options) const
    {
        expectCityCount(m_size);
        Cities cities{Cities::Metric::Listed};
        cities.distances.assign(m_size, std::vector<double>(m_size));
        const auto [names, rowCities] = matchedNames();
        DecimalMarks decimals;
        for (int index = 0; const auto& [row, fields, name] : m_rows) {
            expectWhole(index);
            decimals.watch(*row);
            for (int place = 0; place < std::ssize(fields); ++place) {
                const double distance = row->coefficient(fields[place]);
                if (columnOf(index, place) == rowCities[index])
                    continue;
                if (distance < 0)
                    throw row->error(fields[place], Tr::tr("A distance cannot be negative."));
                cities.distances[rowCities[index]][columnOf(index, place)] = distance;
            }
            ++index;
        }
        decimals.finish();
        if (std::ssize(m_rows) < rowCount())
            throw errorAt(m_rows.back().row->line,
                          Tr::tr("The matrix has %1 columns, but ends after row %2.").arg(m_size).arg(m_rows.size()));
        QStringList notes = passedLines().notes() + decimals.notes();
        if (mirrorTriangle(cities.distances))
            notes << Tr::tr("Only one triangle of the table is filled. Each distance was taken to hold both ways.");
        cities.names = keptNames(names);
        return problemInput(makeDomain<TourDomain>(std::move(cities)), notes, options);
    }

private:
    enum class Shape : std::uint8_t { Square, Lower, Upper };

    struct TableRow {
        const Row* row;
        std::vector<int> fields;
        std::optional<int> nameField;
    };

    void takeRow(const Row& row, bool isNumbered)
    {
        const auto isName = [](const Field& field) { return field.isWord && !marksNoDistance(field); };
        const auto names = std::ranges::count_if(row.fields, isName);
        const std::vector<int> fields = distanceFieldsOf(row, isNumbered ? 1 : 0);
        // A title may hold a number too.
        const bool isText = fields.empty() || isTotal(row) || row.text.contains(u'=')
                            || (names >= 2 && std::ssize(fields) <= 2 && row.delimiter == u' ');
        if (isText)
            return;
        std::optional<int> nameField;
        if (isNumbered || isName(row.fields.front()))
            nameField = 0;
        else if (isName(row.fields.back()))
            nameField = row.size() - 1;
        m_rows.push_back({&row, fields, nameField});
    }

    void findShape()
    {
        const auto count = [this](std::size_t index) { return static_cast<int>(m_rows[index].fields.size()); };
        const auto isZero = [](const TableRow& each, int field) { return each.row->fields[field].value == 0; };
        const int height = static_cast<int>(m_rows.size());
        if (count(0) == 1 && count(1) == 2) {
            m_shape = Shape::Lower;
            m_hasDiagonal = isZero(m_rows[0], m_rows[0].fields.back());
            m_size = height + (m_hasDiagonal ? 0 : 1);
        } else if (count(0) == height && count(1) == height - 1 && count(height - 1) == 1) {
            m_shape = Shape::Upper;
            m_hasDiagonal = isZero(m_rows[0], m_rows[0].fields.front());
            m_size = height + (m_hasDiagonal ? 0 : 1);
        } else {
            m_hasDiagonal = !skipsItsOwnColumn(1);
            // The middle of three counts, so that one faulty row is not taken for the rule.
            std::array counts{count(0), count(1), count(height - 1)};
            std::ranges::sort(counts);
            m_size = counts[1] + (m_hasDiagonal ? 0 : 1);
        }
    }

    [[nodiscard]] bool skipsItsOwnColumn(int index) const
    {
        const auto& [row, fields, name] = m_rows[index];
        const int start = row->fields[fields.front()].place;
        const int gaps = row->fields[fields.back()].place + 1 - start - static_cast<int>(fields.size());
        if (index == 0 || index == std::ssize(fields))
            return gaps == 0;
        return gaps == 1 && index < std::ssize(fields) && row->fields[fields[index]].place == start + index + 1
               && row->fields[fields[index - 1]].place == start + index - 1;
    }

    [[nodiscard]] int rowCount() const { return m_size - (m_shape != Shape::Square && !m_hasDiagonal ? 1 : 0); }
    [[nodiscard]] int cityOf(int index) const { return index + (m_shape == Shape::Lower && !m_hasDiagonal ? 1 : 0); }

    [[nodiscard]] int countIn(int index) const
    {
        const int city = cityOf(index);
        const int others = m_shape == Shape::Square ? m_size - 1 : m_shape == Shape::Lower ? city : m_size - 1 - city;
        return others + (m_hasDiagonal ? 1 : 0);
    }

    [[nodiscard]] int columnOf(int index, int place) const
    {
        const int column = place + (m_shape == Shape::Upper ? index : 0);
        return column + (!m_hasDiagonal && column >= cityOf(index) ? 1 : 0);
    }

    void expectWhole(int index) const
    {
        const auto& [row, fields, name] = m_rows[index];
        if (index >= rowCount())
            throw errorAt(row->line, Tr::tr("A table of %1 cities has no more rows.").arg(m_size));
        if (std::ssize(fields) == countIn(index)
            && (m_shape != Shape::Square || m_hasDiagonal || skipsItsOwnColumn(index)))
            return;
        for (int field = 0; field < row->size(); ++field) {
            if (field != name && !marksNoDistance(row->fields[field]))
                std::ignore = row->number(field);
        }
        throw errorAt(row->line,
                      Tr::tr("This row has %1 distances, but needs %2.").arg(fields.size()).arg(countIn(index)));
    }

    /// The row above the table that has a field for each city, or null.
    [[nodiscard]] const Row* heading() const
    {
        const auto isHeading = [this](const Row& row) {
            const bool isTitle = row.delimiter == u' ' && m_rows.front().row->delimiter != u' ';
            return (row.size() == m_size || row.size() == m_size + 1) && !isTitle;
        };
        const std::span<const Row> above(m_all.data(), m_rows.front().row);
        for (const Row& row : above | std::views::reverse | std::views::take(2)) {
            if (isHeading(row))
                return &row;
        }
        return nullptr;
    }

    static QString nameOfRow(const TableRow& each)
    {
        if (!each.nameField)
            return {};
        // Between spaces, a name of several words is several fields.
        QStringList words{nameIn(*each.row, *each.nameField)};
        for (int field = 1; each.nameField == 0 && field < each.fields.front(); ++field) {
            if (!marksNoDistance(each.row->fields[field]))
                words << nameIn(*each.row, field);
        }
        return words.join(u' ');
    }

    /// The cities' names, and each row's city. In a full square the rows may come in another order than the columns.
    [[nodiscard]] std::pair<QStringList, std::vector<int>> matchedNames() const
    {
        QStringList columns;
        const bool hasCorner =
            heading() && heading()->fields.front().place == 0 && m_rows.front().nameField.value_or(0) == 0;
        for (int column = 0; heading() && column < m_size; ++column)
            columns << nameIn(*heading(),
                              column + (hasCorner || heading()->delimiter == u'|' ? heading()->size() - m_size : 0));
        const auto isAColumn = [&](const TableRow& each) { return columns.contains(nameOfRow(each)); };
        const bool bothCount =
            heading() && heading()->countsUp(heading()->size() - m_size) && m_rows.front().row->words == 0;
        const bool goesByName = !bothCount && std::ranges::any_of(m_rows, isAColumn);
        QStringList names = columns.isEmpty() ? QStringList(m_size) : columns;
        std::vector<int> cities;
        for (const TableRow& each : std::span(m_rows).first(std::min<std::size_t>(m_rows.size(), rowCount()))) {
            const int inOrder = cityOf(static_cast<int>(cities.size()));
            const QString name = nameOfRow(each);
            const int city = goesByName && name != columns[inOrder] ? static_cast<int>(columns.indexOf(name)) : inOrder;
            if (city < 0 || (city != inOrder && (m_shape != Shape::Square || !m_hasDiagonal)))
                throw errorAt(each.row->line, Tr::tr(R"(This row is named "%1", but its column "%2".)")
                                                  .arg(excerpt(name), excerpt(columns[inOrder])));
            if (std::ranges::count(cities, city) > 0)
                throw errorAt(each.row->line, Tr::tr("Two rows are named \"%1\".").arg(excerpt(name)));
            cities.push_back(city);
            if (each.nameField && (columns.isEmpty() || each.row->fields[*each.nameField].isWord))
                names[city] = name;
        }
        return {names, cities};
    }

    [[nodiscard]] PassedLines passedLines() const
    {
        PassedLines passed;
        for (const Row& row : m_all) {
            if (&row != heading() && std::ranges::count(m_rows, &row, &TableRow::row) == 0)
                passed.add(row.line);
        }
        return passed;
    }

    /// True if one triangle was all zeros, and so has been filled from the other.
    static bool mirrorTriangle(std::vector<std::vector<double>>& table)
    {
        std::array isFilled{false, false};
        for (std::size_t from = 0; from < table.size(); ++from) {
            for (std::size_t to = 0; to < table.size(); ++to)
                isFilled[from < to ? 0 : 1] |= table[from][to] != 0;
        }
        for (std::size_t from = 0; isFilled[0] != isFilled[1] && from < table.size(); ++from) {
            for (std::size_t to = 0; to < from; ++to)
                table[from][to] = table[to][from] = table[from][to] + table[to][from];
        }
        return isFilled[0] != isFilled[1];
    }

    std::span<const Row> m_all;
    std::vector<TableRow> m_rows;
    Shape m_shape = Shape::Square;
    bool m_hasDiagonal = true;
    int m_size = 0;
};

Input readDistanceTable(const Head& head, const ReadOptions& options)
{
    const std::vector<Row> rows =
        allRows(head, {options.stop, options.progress}, TourDomain::mostCities,
                Tr::tr("There are more than the limit of %1 cities.").arg(TourDomain::mostCities));
    return DistanceLayout(head, rows).read(options);
}

} // namespace

extern const Format distanceTableFormat{
    "distances", [] { return Tr::tr("A table of distances: the shortest tour"); },
    [](const Head& head) { return DistanceLayout(head, head.rows()).looksLikeDistances() ? Fit::Offered : Fit::No; },
    readDistanceTable};

} // namespace annealscope
