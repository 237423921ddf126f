#include "problems/tour/io/tour_kind.h"

#include "annealscope/problems/tour/tour_domain.h"
#include "io/experiment/graph_json.h"
#include "io/reading/limits.h"
#include "io/text/json.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

Setup tenCities()
{
    return setupOf<TourDomain>(Cities{
        .places = {{12, 48}, {61, 92}, {88, 22}, {30, 80}, {52, 50}, {95, 70}, {24, 12}, {70, 58}, {58, 8}, {4, 86}}});
}

} // namespace

QStringList tsplibMetrics()
{
    return {"EUC_2D", "CEIL_2D", "GEO", "ATT", "EXPLICIT"};
}

std::vector<Example> TourKind::examples() const
{
    return {{"tour", Tr::tr("Travelling salesperson"),
             Tr::tr("The shortest round trip through ten cities, which you can drag."), tenCities}};
}

QString TourKind::variableName(const Domain& domain, int variable) const
{
    const int others = as<TourDomain>(domain).cities().size() - 1;
    return QStringLiteral("x(%1@%2)").arg(variable / others + 2).arg(variable % others + 2);
}

QString TourKind::constraintName(const Domain& domain, int constraint) const
{
    const int others = as<TourDomain>(domain).cities().size() - 1;
    return (constraint < others ? Tr::tr("One stop at city %1") : Tr::tr("One city at stop %1"))
        .arg(constraint % others + 2);
}

bool TourKind::allows(const Domain& domain, MapEdit::Action action) const
{
    return action != MapEdit::Action::Link && as<TourDomain>(domain).cities().metric != Cities::Metric::Listed;
}

std::optional<Subject> TourKind::edited(const Domain& domain, const MapEdit& edit) const
{
    Cities cities = as<TourDomain>(domain).cities();
    if (edit.action == MapEdit::Action::Move)
        cities.places[edit.vertex] = edit.place;
    else if (edit.action == MapEdit::Action::Add)
        cities.places.push_back(edit.place);
    else
        cities.places.erase(cities.places.begin() + edit.vertex);
    if (cities.size() < TourDomain::leastCities)
        throw Error(Tr::tr("A tour needs at least three cities."));
    if (cities.size() > TourDomain::mostCities)
        throw pastLimit(Tr::tr("Cities"), cities.size(), TourDomain::mostCities);
    return setupOf<TourDomain>(std::move(cities)).subject;
}

QJsonObject TourKind::write(const Subject& subject) const
{
    const Cities cities = as<TourDomain>(*domainOf(subject)).cities();
    QJsonArray distances;
    for (const std::vector<double>& row : cities.distances)
        distances.append(jsonArrayOf(row));
    return {{"metric", tsplibMetrics()[static_cast<int>(cities.metric)]},
            {"places", toJson(cities.places)},
            {"distances", distances}};
}

Subject TourKind::read(const JsonField& setup) const
{
    Cities cities{static_cast<Cities::Metric>(setup["metric"].among(tsplibMetrics()))};
    const JsonField counted = setup[cities.metric == Cities::Metric::Listed ? "distances" : "places"];
    const auto size = static_cast<int>(counted.array(TourDomain::mostCities).size());
    if (size < TourDomain::leastCities)
        throw counted.error(Tr::tr("A tour needs at least three cities."));
    cities.places = placesFrom(setup["places"], size);
    for (const JsonField& row : setup["distances"].items(size))
        cities.distances.push_back(row.row({0, greatestCoefficient}, size));
    return setupOf<TourDomain>(std::move(cities)).subject;
}

QString TourKind::statement(const Domain& domain) const
{
    const Cities& cities = as<TourDomain>(domain).cities();
    bool isSymmetric = true;
    QString rows;
    for (int from = 0; cities.metric == Cities::Metric::Listed && from < cities.size(); ++from) {
        for (int to = 0; to < cities.size(); ++to) {
            isSymmetric = isSymmetric && cities.distance(from, to) == cities.distance(to, from);
            rows += exactText(cities.distance(from, to)) + (to + 1 < cities.size() ? u' ' : u'\n');
        }
    }
    QString text = QStringLiteral("TYPE: %1\nDIMENSION: %2\nEDGE_WEIGHT_TYPE: %3\n")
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

} // namespace annealscope
