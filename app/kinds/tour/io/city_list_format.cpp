#include "annealscope/kinds/tour/tour_domain.h"
#include "io/kinds/graph_json.h"
#include "io/kinds/vertex_names.h"
#include "io/reading/formats.h"
#include "io/reading/short_list.h"
#include "io/text/tr.h"
#include "kinds/tour/io/tour_kind.h"

#include <QRegularExpression>

#include <algorithm>

// A city on each line: its two coordinates, perhaps with a number or a name.

namespace annealscope {
namespace {

/// A heading that names the columns of the coordinates.
struct CityHeading {
    enum Role : std::uint8_t { X, Y, Latitude, Longitude, Height, Name, Index, Roles };

    Row row;
    std::array<int, Roles> places{}; ///< -1 for a role that no column has.

    [[nodiscard]] bool has(Role role) const { return places[role] >= 0; }
    [[nodiscard]] bool isOnGlobe() const { return has(Latitude) && has(Longitude); }
};

std::optional<CityHeading> cityHeadingIn(const Row& row)
{
    // A group for each role, in their order. A unit may follow.
    static const QRegularExpression form(
        QStringLiteral(R"(^(?:(?:coord\w*?|pos\w*?|city|geo)[ _.-]?)?(?:(x|east(?:ing)?)|(y|north(?:ing)?))"
                       R"(|((?:\w+[ _.-])?lat|.*latitude?|breite|緯度|北緯))"
                       R"(|((?:\w+[ _.-])?(?:lon|lng|long)|.*longitude?|länge|経度|東経)|(z))"
                       R"(|(name|city|town|place|label|location|capital|site|stop|都市名?|名前|名称|地名|地点))"
                       R"(|(id|no\.?|number|node|index|番号)))"
                       R"((?:[ _.-]?(?:coord\w*\.?|pos\w*|deg\w*|dd|k?m|座標))?\s*(?:[(\[].*[)\]])?$)"),
        QRegularExpression::CaseInsensitiveOption);
    if (row.words < row.size())
        return std::nullopt;
    CityHeading heading{row};
    heading.places.fill(-1);
    for (const Field& field : row.fields) {
        const int role = form.match(field.text.left(40).toString()).lastCapturedIndex() - 1;
        if (role >= 0 && heading.places[role] < 0)
            heading.places[role] = field.place;
    }
    const bool namesBoth = heading.isOnGlobe() || (heading.has(CityHeading::X) && heading.has(CityHeading::Y));
    return namesBoth ? std::optional(std::move(heading)) : std::nullopt;
}

/// It may stand in a comment, as np.savetxt writes it.
std::optional<CityHeading> cityHeadingOf(const Head& head, std::span<const Row> rows)
{
    constexpr std::size_t mostTitles = 20;
    for (const Row& row : rows.first(std::min(rows.size(), mostTitles))) {
        if (std::optional<CityHeading> heading = cityHeadingIn(row))
            return heading;
    }
    return cityHeadingIn(head.commentAbove());
}

class CityListReader {
public:
    CityListReader(const Head& head, std::span<const Row> rows)
        : m_heading(cityHeadingOf(head, rows)),
          m_titles(rows.begin(),
                   std::ranges::find_if(
                       rows, [this](const Row& row) { return !m_heading || row.line > m_heading->row.line; })),
          m_list(rows.subspan(m_titles.size()), 2)
    {
    }

    Input read(const ReadOptions& options) &&
    {
        const bool isOnGlobe = m_heading && m_heading->isOnGlobe();
        if (m_heading && !isOnGlobe && m_heading->has(CityHeading::Height))
            throw errorAt(m_heading->row.line, Tr::tr("Cities have two coordinates. Delete the column of z."));
        Cities cities{isOnGlobe ? Cities::Metric::Spherical : Cities::Metric::Euclidean};
        QStringList names;
        QSet<double> numbers;
        for (const Row& row : m_list.entries()) {
            const auto [first, second, number, name] = goesByPlaces() ? cityByPlaces(row) : cityByOrder(row);
            cities.places.push_back({numberWithin(row, first, isOnGlobe ? Limit{-90, 90} : coordinateLimit),
                                     numberWithin(row, second, isOnGlobe ? Limit{-360, 360} : coordinateLimit)});
            if (number && !m_heading && (!row.fields[*number].isCount() || numbers.contains(row.number(*number))))
                throw row.error(*number, Tr::tr("Of three numbers the first must be the city's own, which no other "
                                                "city has. Or head the columns x and y."));
            if (number)
                numbers << row.fields[*number].value;
            names << (name.isEmpty() && number ? nameIn(row, *number) : name);
        }
        const QStringList notes = checkedNotes();
        expectCityCount(cities.places.size());
        cities.names = keptNames(names);
        return problemInput(makeDomain<TourDomain>(std::move(cities)), notes, options);
    }

private:
    /// The fields of its coordinates and of its number, and its name.
    struct City {
        int first = 0;
        int second = 0;
        std::optional<int> number{};
        QString name{};
    };

    [[nodiscard]] std::pair<int, int> coordinatePlaces() const
    {
        const auto& places = m_heading->places;
        return m_heading->isOnGlobe() ? std::pair(places[CityHeading::Latitude], places[CityHeading::Longitude])
                                      : std::pair(places[CityHeading::X], places[CityHeading::Y]);
    }

    /// With spaces between the fields, a name of two words would shift the rest.
    [[nodiscard]] bool goesByPlaces() const
    {
        const Row& typical = m_list.typical();
        const bool isEven = typical.delimiter != u' ' || (m_heading && typical.numberCount() > 3);
        return m_heading && isEven && typical.size() > 0 && typical.fields.back().place < m_heading->row.places;
    }

    [[nodiscard]] City cityByPlaces(const Row& row) const
    {
        row.expectWithin(m_heading->row.places);
        City city{row.fieldAt(coordinatePlaces().first), row.fieldAt(coordinatePlaces().second)};
        for (int field = 0; field < row.size(); ++field) {
            if (row.fields[field].place == namePlace())
                city.name = nameIn(row, field);
        }
        return city;
    }

    /// The column that is headed as a name, or else the first of words, or else the one of numbers. -1 if there is
    /// none.
    [[nodiscard]] int namePlace() const
    {
        const std::vector<Field>& fields = m_list.typical().fields;
        const auto word = std::ranges::find_if(fields, &Field::isWord);
        const int named = m_heading->places[CityHeading::Name];
        const auto own = std::ranges::find(fields, named, &Field::place);
        if (word != fields.end() && (own == fields.end() || !own->isWord))
            return word->place;
        return named >= 0 ? named : m_heading->places[CityHeading::Index];
    }

    [[nodiscard]] City cityByOrder(const Row& row) const
    {
        const std::vector<int> numbers = row.numberFields();
        const int usual = m_list.typical().numberCount();
        if (std::ssize(numbers) != usual || usual > 3 || (row.words > 0 && m_list.typical().words == 0)) {
            refuseSpoiltNumbers(row);
            throw errorAt(row.line, Tr::tr("Expected \"%1\".").arg(usual == 3 ? "number x y" : "x y"));
        }
        // A third number is the city's own, unless the heading has another column after the coordinates.
        const bool endsWithOther =
            m_heading && !row.fields.back().isWord
            && std::max(coordinatePlaces().first, coordinatePlaces().second) < m_heading->row.fields.back().place;
        const int start = usual == 3 && !endsWithOther ? 1 : 0;
        City city{numbers[start], numbers[start + 1], start > 0 ? std::optional(numbers.front()) : std::nullopt,
                  nameIn(row)};
        if (m_heading && coordinatePlaces().first > coordinatePlaces().second)
            std::swap(city.first, city.second);
        return city;
    }

    [[nodiscard]] QStringList checkedNotes() const
    {
        std::vector<int> used;
        PassedLines titles;
        const auto takeCount = [&](const Row& row) {
            if (row.size() != 1 || !row.fields.front().isCount())
                return false;
            if (row.fields.front().value != static_cast<double>(m_list.entries().size()))
                throw errorAt(row.line, Tr::tr("This line promises %1 cities, but the file has %2.")
                                            .arg(row.fields.front().text)
                                            .arg(m_list.entries().size()));
            used.push_back(row.line);
            return true;
        };
        std::ranges::for_each(m_list.above(), takeCount);
        for (const Row& row : m_titles) {
            if (row.line != m_heading->row.line && !takeCount(row))
                titles.add(row.line);
        }
        QStringList notes = titles.notes() + m_list.checkedNotes(used);
        const int taken = 2 + (goesByPlaces() ? namePlace() >= 0 : m_list.typical().words + 1);
        if (m_list.typical().size() > taken)
            notes << Tr::tr("Only the numbers that the problem needs were taken from each row.");
        return notes;
    }

    std::optional<CityHeading> m_heading;
    std::span<const Row> m_titles; ///< Down to the heading.
    ShortList m_list;
};

Input readCityList(const Head& head, const ReadOptions& options)
{
    const std::vector<Row> rows =
        allRows(head, {options.stop, options.progress}, TourDomain::mostCities,
                Tr::tr("There are more than the limit of %1 cities.").arg(TourDomain::mostCities));
    return CityListReader(head, rows).read(options);
}

/// True if each row is two numbers, perhaps after a number that no other row has. Rows that all lie on a level line,
/// or on the diagonal, are a QUBO's equal couplings or its linear terms.
bool mayBeBareCities(std::span<const Row> rows)
{
    QSet<QStringView> firstFields;
    QSet<double> lastNumbers;
    bool isOffDiagonal = false;
    for (const Row& row : rows) {
        const std::vector<int> numbers = row.numberFields();
        if (numbers.size() < 2 || numbers.size() > 3 || numbers.size() != rows.front().numberFields().size())
            return false;
        if (numbers.size() == 3 && (!row.fields.front().isCount() || firstFields.contains(row.fields.front().text)))
            return false;
        firstFields << row.fields.front().text;
        lastNumbers << row.fields[numbers.back()].value;
        isOffDiagonal = isOffDiagonal || row.fields[0].text != row.fields[1].text;
    }
    return lastNumbers.size() > 1 && isOffDiagonal;
}

Fit fitCityList(const Head& head)
{
    const ShortList list(head.rows(), 2);
    if (list.entries().size() < TourDomain::leastCities)
        return Fit::No;
    const bool hasHeadingOfTerms = formatOf(InputFormat::Coo).fit(head) == Fit::Heading;
    if (const std::optional<CityHeading> heading = cityHeadingOf(head, head.rows())) {
        // A matrix may have variables x and y.
        const bool isSquare = std::ssize(list.entries()) == list.typical().numberCount();
        if (isSquare
            && std::ranges::all_of(heading->row.fields, [](const Field& name) { return name.text.size() == 1; }))
            return Fit::No;
        return hasHeadingOfTerms || head.mentionsVartype() ? Fit::Offered : Fit::Heading;
    }
    return !hasHeadingOfTerms && formatOf(InputFormat::Dense).fit(head) != Fit::Heading
                   && mayBeBareCities(list.entries())
               ? Fit::Offered
               : Fit::No;
}

} // namespace

extern const Format cityListFormat{"cities", [] { return Tr::tr("Cities with their coordinates: the shortest tour"); },
                                   fitCityList, readCityList};

} // namespace annealscope
