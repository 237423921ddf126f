#include "kinds/tour/io/tour_kind.h"
#include "io/kinds/model_text.h"

#include "annealscope/kinds/tour/tour_domain.h"
#include "io/kinds/graph_json.h"
#include "io/kinds/vertex_names.h"
#include "io/text/json.h"
#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

Setup tenCities()
{
    return setupOf<TourDomain>(Cities{
        .places = {{12, 48}, {61, 92}, {88, 22}, {30, 80}, {52, 50}, {95, 70}, {24, 12}, {70, 58}, {58, 8}, {4, 86}}});
}

/// As an experiment calls them, in the order of Cities::Metric.
QStringList metricNames()
{
    return tsplibMetrics() << "EUCLIDEAN" << "SPHERICAL";
}

/// TSPLIB rounds every distance, and so cannot hold these cities.
QString cityListText(const Cities& cities)
{
    QString text = cities.areOnGlobe() ? "name,latitude,longitude\n" : "name,x,y\n";
    for (int city = 0; const auto& [x, y] : cities.places) {
        const QString name = vertexName(cities.names, city++).replace(u'"', QStringLiteral("\"\""));
        text += QStringLiteral("\"%1\",%2,%3\n").arg(name, exactText(x), exactText(y));
    }
    return text;
}

QString tsplibText(const Cities& cities)
{
    bool isSymmetric = true;
    QString rows;
    for (int from = 0; cities.metric == Cities::Metric::Listed && from < cities.size(); ++from) {
        for (int to = 0; to < cities.size(); ++to) {
            isSymmetric = isSymmetric && cities.distance(from, to) == cities.distance(to, from);
            rows += exactText(cities.distance(from, to)) + (to + 1 < cities.size() ? u' ' : u'\n');
        }
    }
    QString text = nameComments(cities.names, "COMMENT:")
                   + QStringLiteral("TYPE: %1\nDIMENSION: %2\nEDGE_WEIGHT_TYPE: %3\n")
                         .arg(isSymmetric ? "TSP" : "ATSP", QString::number(cities.size()),
                              tsplibMetrics()[static_cast<int>(cities.metric)]);
    if (!rows.isEmpty())
        text += "EDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n" + rows;
    if (!cities.places.empty())
        text += rows.isEmpty() ? "NODE_COORD_SECTION\n" : "DISPLAY_DATA_SECTION\n";
    for (int city = 0; const auto& [x, y] : cities.places)
        text += QStringLiteral("%1 %2 %3\n").arg(++city).arg(exactText(x), exactText(y));
    return text + "EOF\n";
}

class TourKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "tour"; }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {{"tour", Tr::tr("Travelling salesperson"),
                 Tr::tr("The shortest round trip through ten cities, which you can drag."), tenCities}};
    }

    [[nodiscard]] QString variableName(const Domain& domain, int variable) const override
    {
        const int others = as<TourDomain>(domain).cities().size() - 1;
        return QStringLiteral("x(%1@%2)").arg(variable / others + 2).arg(variable % others + 2);
    }

    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override
    {
        const Cities& cities = as<TourDomain>(domain).cities();
        const int others = cities.size() - 1;
        return constraint < others ? Tr::tr("One stop at city %1").arg(vertexName(cities.names, constraint + 1))
                                   : Tr::tr("One city at stop %1").arg(constraint - others + 2);
    }

    [[nodiscard]] QString answerLine(const Domain& domain, const Answer& answer) const override
    {
        const std::vector<std::string>& names = as<TourDomain>(domain).cities().names;
        if (names.empty())
            return Wording::answerLine(domain, answer);
        QStringList stops;
        for (const int city : answer)
            stops << (city > 0 ? vertexName(names, city - 1) : QStringLiteral("?"));
        return stops.join(u" - ");
    }

    [[nodiscard]] bool allows(const Domain& domain, MapEdit::Action action) const override
    {
        return action != MapEdit::Action::Link && as<TourDomain>(domain).cities().metric != Cities::Metric::Listed;
    }

    [[nodiscard]] SharedDomain edited(const Domain& domain, const MapEdit& edit) const override
    {
        Cities cities = as<TourDomain>(domain).cities();
        Point place = edit.place;
        // The square of the map may reach past a pole.
        if (cities.metric == Cities::Metric::Spherical)
            place = {std::clamp(place.x, -90.0, 90.0), std::clamp(place.y, -360.0, 360.0)};
        if (edit.action == MapEdit::Action::Move)
            cities.places[edit.vertex] = place;
        else if (edit.action == MapEdit::Action::Add)
            cities.places.push_back(place);
        else
            cities.places.erase(cities.places.begin() + edit.vertex);
        applyToNames(cities.names, edit);
        expectCityCount(cities.places.size());
        return makeDomain<TourDomain>(std::move(cities));
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        const Cities& cities = as<TourDomain>(domain).cities();
        const QStringList names = symbolsOf(cities.names, cities.size());
        std::vector<double> east;
        std::vector<double> north;
        for (const auto& [x, y] : cities.places) {
            east.push_back(cities.areOnGlobe() ? y : x);
            north.push_back(cities.areOnGlobe() ? x : y);
        }
        ModelText text("tour");
        cities.places.empty() ? text.set("City", names)
                              : text.columns("City", names, {{"east", east}, {"north", north}});
        if (cities.metric == Cities::Metric::Rounded) // which is the model's default
            return text;
        std::vector<std::vector<double>> distances(cities.size());
        for (int pair = 0; pair < cities.size() * cities.size(); ++pair)
            distances[pair / cities.size()].push_back(cities.distance(pair / cities.size(), pair % cities.size()));
        return text.table("distance", names, names, distances);
    }

    [[nodiscard]] QString statement(const Domain& domain) const override
    {
        const Cities& cities = as<TourDomain>(domain).cities();
        return cities.metric == Cities::Metric::Euclidean || cities.metric == Cities::Metric::Spherical
                   ? cityListText(cities)
                   : tsplibText(cities);
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        const Cities cities = as<TourDomain>(domain).cities();
        QJsonObject json{{"metric", metricNames()[static_cast<int>(cities.metric)]},
                         {"places", toJson(cities.places)},
                         {"distances", jsonTableOf(cities.distances)}};
        writeNames(json, cities.names);
        return json;
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        Cities cities{static_cast<Cities::Metric>(setup["metric"].among(metricNames()))};
        const JsonField counted = setup[cities.metric == Cities::Metric::Listed ? "distances" : "places"];
        const auto size = static_cast<int>(counted.array(TourDomain::mostCities).size());
        if (size < TourDomain::leastCities)
            throw counted.error(Tr::tr("A tour needs at least three cities."));
        cities.places = placesFrom(setup["places"], size);
        cities.names = namesFrom(setup, size);
        for (const JsonField& row : setup["distances"].items(size))
            cities.distances.push_back(row.row({0, greatestCoefficient}, size));
        return makeDomain<TourDomain>(std::move(cities));
    }
};

} // namespace

const ProblemKind& tourKind = TourKind();

QStringList tsplibMetrics()
{
    return {"EUC_2D", "CEIL_2D", "GEO", "ATT", "EXPLICIT"};
}

void expectCityCount(std::size_t cities)
{
    if (cities < TourDomain::leastCities)
        throw FileError(Tr::tr("A tour needs at least three cities."));
    expectAtMost(Tr::tr("Cities"), static_cast<double>(cities), TourDomain::mostCities);
}

} // namespace annealscope
