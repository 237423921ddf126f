#include "annealscope/kinds/tour/tour_domain.h"

#include "annealscope/qubo/builder.h"

#include <cmath>
#include <numbers>
#include <stdexcept>
#include <utility>

namespace annealscope {
namespace {

/// From degrees and minutes, written as DDD.MM. TSPLIB's optima are those of its own pi.
double radiansOf(double written)
{
    const double degrees = std::trunc(written);
    return 3.141592 * (degrees + 5 * (written - degrees) / 3) / 180;
}

double kilometresBetween(Point first, Point second)
{
    const double across = std::cos(radiansOf(first.y) - radiansOf(second.y));
    const double apart = std::cos(radiansOf(first.x) - radiansOf(second.x));
    const double together = std::cos(radiansOf(first.x) + radiansOf(second.x));
    return std::floor(6378.388 * std::acos(std::clamp(((1 + across) * apart - (1 - across) * together) / 2, -1.0, 1.0))
                      + 1);
}

/// The haversine formula, which unlike the law of cosines keeps its digits for places that are close together.
double greatCircleBetween(Point first, Point second)
{
    constexpr double radius = 6371;
    constexpr double degree = std::numbers::pi / 180;
    const double north = std::sin((first.x - second.x) * degree / 2);
    const double east = std::sin((first.y - second.y) * degree / 2);
    const double square = north * north + std::cos(first.x * degree) * std::cos(second.x * degree) * east * east;
    return 2 * radius * std::asin(std::sqrt(std::clamp(square, 0.0, 1.0)));
}

Domain::Statement statementOfTour(const Cities& cities)
{
    const int others = cities.size() - 1;
    if (cities.size() < TourDomain::leastCities)
        throw std::invalid_argument("a tour needs three cities");
    Domain::Statement statement{
        .kind = "tour", .variables = others * others, .hasObjective = true, .families = {"cities", "stops"}};
    statement.constraints = permutationRules(others);
    double longest = 0;
    for (int city = 1; city <= others; ++city) {
        longest = std::max({longest, cities.distance(0, city), cities.distance(city, 0)});
        for (int next = 1; next <= others; ++next)
            longest = std::max(longest, next == city ? 0 : cities.distance(city, next));
    }
    statement.weighting = Domain::Weighting{longest, translatable("Parameter", "the longest distance")};
    return statement;
}

} // namespace

double Cities::distance(int from, int to) const
{
    if (metric == Metric::Listed)
        return distances[from][to];
    const double across = places[from].x - places[to].x;
    const double up = places[from].y - places[to].y;
    const double square = across * across + up * up;
    switch (metric) {
    case Metric::Ceiling: return std::ceil(std::sqrt(square));
    case Metric::Geographic: return kilometresBetween(places[from], places[to]);
    case Metric::PseudoEuclidean: return std::ceil(std::sqrt(square / 10));
    case Metric::Euclidean: return std::sqrt(square);
    case Metric::Spherical: return greatCircleBetween(places[from], places[to]);
    default: return std::floor(std::sqrt(square) + 0.5);
    }
}

TourDomain::TourDomain(Cities cities) : Domain(statementOfTour(cities)), m_cities(std::move(cities))
{
    for (int pair = 0; pair < m_cities.size() * m_cities.size(); ++pair)
        m_distances.push_back(m_cities.distance(pair / m_cities.size(), pair % m_cities.size()));
}

std::string TourDomain::label(int variable) const
{
    const int others = m_cities.size() - 1;
    return indexedLabel("x", {variable / others + 2, variable % others + 2});
}

std::string TourDomain::constraintName(int constraint) const
{
    const int others = m_cities.size() - 1;
    return (constraint < others ? "city " : "stop ") + std::to_string(constraint % others + 2);
}

Answer TourDomain::decode(StateView state) const
{
    const int size = m_cities.size();
    Answer order(size);
    order.front() = 1;
    for (int stop = 1; stop < size; ++stop) {
        int count = 0;
        for (int city = 1; city < size; ++city) {
            if (state[bitOf(city, stop)] != 0)
                order[stop] = ++count == 1 ? city + 1 : 0;
        }
    }
    return order;
}

State TourDomain::encode(const Answer& answer) const
{
    State state(statement.variables);
    for (int stop = 1; stop < m_cities.size(); ++stop) {
        if (answer[stop] > 1)
            state[bitOf(answer[stop] - 1, stop)] = 1;
    }
    return state;
}

bool TourDomain::accepts(const Answer& answer) const
{
    std::vector<int> visits(m_cities.size() + 1);
    return std::ranges::all_of(answer, [&](int city) { return city > 0 && ++visits[city] == 1; });
}

double TourDomain::worth(const Answer& answer) const
{
    double length = 0;
    for (int previous = answer.back(); const int city : answer)
        length += m_distances[(std::exchange(previous, city) - 1) * m_cities.size() + city - 1];
    return length;
}

std::shared_ptr<const Qubo> TourDomain::makeObjective() const
{
    const int others = m_cities.size() - 1;
    const auto distance = [this](int from, int to) { return m_distances[from * m_cities.size() + to]; };
    QuboBuilder builder(statement.variables);
    for (int city = 1; city <= others; ++city) {
        builder.addLinear(bitOf(city, 1), distance(0, city));
        builder.addLinear(bitOf(city, others), distance(city, 0));
        for (int next = 1; next <= others; ++next) {
            for (int stop = 1; stop < others && next != city && distance(city, next) != 0; ++stop)
                builder.addQuadratic(bitOf(city, stop), bitOf(next, stop + 1), distance(city, next));
        }
    }
    return std::make_shared<const Qubo>(std::move(builder).build());
}

} // namespace annealscope
