#pragma once

#include "annealscope/kinds/graph.h"
#include "annealscope/problem/domain.h"

namespace annealscope {

/// Places, and the distances between them.
struct Cities {
    /// The first five are as TSPLIB defines them. The last two round nothing, and the sphere's radius is 6,371 km.
    enum class Metric : std::uint8_t { Rounded, Ceiling, Geographic, PseudoEuclidean, Listed, Euclidean, Spherical };

    Metric metric = Metric::Rounded;
    std::vector<Point> places{}; ///< With listed distances they are only for the picture, and may be left out.
    std::vector<std::vector<double>> distances{}; ///< If they are listed: from, then to.
    std::vector<std::string> names{};             ///< Empty if the cities go by their numbers, from 1.

    [[nodiscard]] int size() const
    {
        return static_cast<int>(metric == Metric::Listed ? distances.size() : places.size());
    }
    /// True if a place is a latitude and then a longitude.
    [[nodiscard]] bool areOnGlobe() const { return metric == Metric::Geographic || metric == Metric::Spherical; }
    [[nodiscard]] double distance(int from, int to) const;

    bool operator==(const Cities&) const = default;
};

/// The shortest round trip. City 1 is the first stop, and each other city has a bit for each other stop. The
/// constraints are the cities', then the stops'. An answer has each stop's city from 1, or 0 for none or several.
class TourDomain final : public Domain {
public:
    static constexpr int leastCities = 3;
    static constexpr int mostCities = 100;

    explicit TourDomain(Cities cities);

    [[nodiscard]] const Cities& cities() const { return m_cities; }
    /// Both count from 0, and so are at least 1.
    [[nodiscard]] int bitOf(int city, int stop) const { return (city - 1) * (m_cities.size() - 1) + stop - 1; }

    [[nodiscard]] std::shared_ptr<const Qubo> makeObjective() const override;
    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_cities == as<TourDomain>(other).m_cities;
    }
    [[nodiscard]] std::string label(int variable) const override;
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] Answer decode(StateView state) const override;
    [[nodiscard]] State encode(const Answer& answer) const override;
    [[nodiscard]] bool accepts(const Answer& answer) const override;
    [[nodiscard]] double worth(const Answer& answer) const override;

private:
    Cities m_cities;
    std::vector<double> m_distances;
};

} // namespace annealscope
