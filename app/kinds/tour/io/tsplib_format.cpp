#include "annealscope/kinds/tour/tour_domain.h"
#include "io/kinds/graph_json.h"
#include "io/kinds/vertex_names.h"
#include "io/reading/formats.h"
#include "io/reading/short_list.h"
#include "io/text/tr.h"
#include "kinds/tour/io/tour_kind.h"

#include <QRegularExpression>

#include <map>

namespace annealscope {
namespace {

/// Keys with their values, and then sections of numbers.
class TsplibReader {
public:
    Input read(const Head& head, const ReadOptions& options) &&
    {
        for (Rows rows(head.text(), {options.stop, options.progress}, LeadingC::Name); rows.next();) {
            if (rows.row().fields.front().isWord)
                takeKey(rows.row());
            else
                takeNumbers(rows.row());
        }
        m_decimals.finish();
        const int metric = choiceOf("EDGE_WEIGHT_TYPE", tsplibMetrics());
        Cities cities{static_cast<Cities::Metric>(metric)};
        const bool isListed = cities.metric == Cities::Metric::Listed;
        if (m_size == 0)
            throw lacking("DIMENSION");
        if (isListed)
            cities.distances = distances();
        const char* section =
            isListed && m_places.contains("DISPLAY_DATA_SECTION") ? "DISPLAY_DATA_SECTION" : "NODE_COORD_SECTION";
        QStringList names;
        for (const auto& [number, city] : m_places[section]) {
            cities.places.push_back(city.first);
            names << city.second;
        }
        cities.names = keptNames(names);
        if (cities.names.empty())
            cities.names = namesInComments(head.text(), m_size, options.stop);
        if (!isListed || !cities.places.empty())
            expectCount(section, cities.places.size(), m_size);
        QStringList notes = m_passed.notes() + m_decimals.notes();
        if (isCoarse(cities))
            notes << Tr::tr(
                "TSPLIB rounds each distance to a whole number, and these are all below 10. Scale the places up.");
        return problemInput(makeDomain<TourDomain>(std::move(cities)), notes, options);
    }

private:
    struct Entry {
        QString value;
        int line = 0;
    };

    static bool isCoarse(const Cities& cities)
    {
        bool hasFractions = false;
        for (int city = 0; cities.metric != Cities::Metric::Listed && city < cities.size(); ++city) {
            const auto [x, y] = cities.places[city];
            hasFractions = hasFractions || x != std::floor(x) || y != std::floor(y);
            for (int other = 0; other < city; ++other) {
                if (cities.distance(city, other) >= 10)
                    return false;
            }
        }
        return hasFractions;
    }

    static FileError lacking(const QString& key) { return FileError(Tr::tr("\"%1\" is missing.").arg(key)); }

    void expectCount(const QString& section, std::size_t found, std::size_t wanted) const
    {
        if (!m_keys.contains(section))
            throw lacking(section);
        if (found != wanted)
            throw errorAt(
                m_keys.at(section).line,
                Tr::tr("%1 has %2 entries, but the DIMENSION calls for %3.").arg(section).arg(found).arg(wanted));
    }

    [[nodiscard]] int choiceOf(const QString& key, const QStringList& names) const
    {
        if (!m_keys.contains(key))
            throw lacking(key);
        const auto& [value, line] = m_keys.at(key);
        if (!names.contains(value))
            throw errorAt(
                line,
                Tr::tr("%1 \"%2\" is not supported. Expected one of %3.").arg(key, excerpt(value), names.join(u", ")));
        return static_cast<int>(names.indexOf(value));
    }

    void takeKey(const Row& row)
    {
        static const QRegularExpression form(R"(^\W*([A-Z_]+)[\s:=,;"]*([\w.]*))");
        const QRegularExpressionMatch match = form.match(row.text.left(200).toUpper());
        const QString key = match.captured(1);
        const bool isSection = key.endsWith(u"_SECTION");
        if (!isSection
            && !QStringList{"NAME", "COMMENT", "TYPE", "DIMENSION", "EDGE_WEIGHT_TYPE", "EDGE_WEIGHT_FORMAT",
                            "NODE_COORD_TYPE", "DISPLAY_DATA_TYPE", "EOF"}
                    .contains(key)) {
            const bool awaitsCity =
                !m_section.isEmpty() && m_section != u"EDGE_WEIGHT_SECTION" && std::ssize(m_places[m_section]) < m_size;
            if (awaitsCity && row.numberCount() == 2)
                return takeNumbers(row);
            if (m_passed.count() >= 1000)
                throw endlessText(row.line);
            return m_passed.add(row.line);
        }
        if (!m_keys.try_emplace(key, Entry{match.captured(2), row.line}).second && key != u"COMMENT" && key != u"EOF")
            throw errorAt(row.line, Tr::tr("This is the second %1.").arg(key));
        m_section = isSection ? key : QString();
        if (isSection
            && !QStringList{"NODE_COORD_SECTION", "EDGE_WEIGHT_SECTION", "DISPLAY_DATA_SECTION"}.contains(key))
            throw errorAt(row.line, Tr::tr("%1 is not supported.").arg(key));
        if (key == u"TYPE")
            std::ignore = choiceOf(key, {"TSP", "ATSP"});
        if (key == u"EDGE_WEIGHT_TYPE")
            std::ignore = choiceOf(key, tsplibMetrics());
        if (key == u"DIMENSION") {
            Row number{.text = match.captured(2) + u' ',
                       .line = row.line,
                       .column = static_cast<int>(match.capturedStart(2)) + 1};
            number.split();
            number.expect(1, "DIMENSION : cities");
            m_size = number.count(0, TourDomain::mostCities, Tr::tr("The tour has %1 cities, and the limit is %2."));
            if (m_size < TourDomain::leastCities)
                throw errorAt(row.line, Tr::tr("A tour needs at least three cities."));
        }
    }

    void takeNumbers(const Row& row)
    {
        if (m_size == 0 || m_section.isEmpty())
            throw errorAt(row.line, Tr::tr("Numbers belong below DIMENSION, in a section such as NODE_COORD_SECTION."));
        m_decimals.watch(row);
        if (m_section == u"EDGE_WEIGHT_SECTION") {
            for (int field = 0; field < row.size(); ++field)
                m_weights.emplace_back(row.coefficient(field), row.line);
            if (std::ssize(m_weights) > m_size * m_size)
                expectCount(m_section, m_weights.size(), m_size * m_size);
            return;
        }
        if (row.size() == 1 && row.fields.front().value == -1) // which ends other sections of the format
            return;
        takeCity(row);
    }

    /// A name may stand beside the city's number, or in its place.
    void takeCity(const Row& row)
    {
        const std::vector<int> numbers = row.numberFields();
        const bool isNumbered = !row.fields.front().isWord;
        if (std::ssize(numbers) != (isNumbered ? 3 : 2)) {
            row.expect(3, "city x y");
            std::ignore = row.number(1) + row.number(2);
        }
        auto& cities = m_places[m_section];
        const int number = isNumbered ? row.index(0, 1, m_size) : static_cast<int>(cities.size()) + 1;
        const Point place{numberWithin(row, numbers.end()[-2], coordinateLimit),
                          numberWithin(row, numbers.back(), coordinateLimit)};
        if (!cities.try_emplace(number, place, nameIn(row)).second)
            throw row.error(0, Tr::tr("This city has been listed before."));
    }

    [[nodiscard]] std::vector<std::vector<double>> distances() const
    {
        // A triangle by columns is the other triangle by rows.
        const int layout =
            choiceOf("EDGE_WEIGHT_FORMAT", {"UPPER_ROW", "LOWER_COL", "UPPER_DIAG_ROW", "LOWER_DIAG_COL", "LOWER_ROW",
                                            "UPPER_COL", "LOWER_DIAG_ROW", "UPPER_DIAG_COL", "FULL_MATRIX"})
            / 2;
        std::vector<std::pair<int, int>> listed;
        for (int from = 0; from < m_size; ++from) {
            for (int to = 0; to < m_size; ++to) {
                if (std::array{to > from, to >= from, to < from, to <= from, true}[layout])
                    listed.emplace_back(from, to);
            }
        }
        expectCount("EDGE_WEIGHT_SECTION", m_weights.size(), listed.size());
        std::vector table(m_size, std::vector<double>(m_size));
        for (auto weight = m_weights.begin(); const auto& [from, to] : listed) {
            const auto [distance, line] = *weight++;
            if (from == to)
                continue;
            if (distance < 0)
                throw errorAt(line, Tr::tr("A distance cannot be negative."));
            table[from][to] = distance;
            if (listed.size() < table.size() * table.size())
                table[to][from] = distance;
        }
        return table;
    }

    std::map<QString, Entry> m_keys;
    std::map<QString, std::map<int, std::pair<Point, QString>>> m_places; ///< By section and number, with names.
    std::vector<std::pair<double, int>> m_weights;                        ///< Each with its line.
    QString m_section;
    int m_size = 0;
    PassedLines m_passed;
    DecimalMarks m_decimals;
};

Fit fitTsplib(const Head& head)
{
    static const QRegularExpression key(
        R"((^|[\r\n])\W{0,4}(EDGE_WEIGHT_(TYPE|SECTION)|EDGE_DATA_(FORMAT|SECTION)|NODE_COORD_SECTION|TOUR_SECTION)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return key.match(head.start().normalized(QString::NormalizationForm_KC)).hasMatch() ? Fit::Banner : Fit::No;
}

} // namespace

extern const Format tsplibFormat{
    "tsplib", [] { return Tr::tr("TSPLIB: the shortest tour"); }, fitTsplib,
    [](const Head& head, const ReadOptions& options) { return TsplibReader().read(head, options); }};

} // namespace annealscope
