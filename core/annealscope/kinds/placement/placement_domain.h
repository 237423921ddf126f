#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// The two square tables of a quadratic assignment problem, as QAPLIB has them.
struct Placement {
    static constexpr int mostItems = 64;
    static constexpr double greatestEntry = 1e15;

    std::vector<std::vector<double>> flows;     ///< Between items.
    std::vector<std::vector<double>> distances; ///< Between places.

    bool operator==(const Placement&) const = default;
};

/// A place p(i) for each item i, with the least sum of flows[i][j] * distances[p(i)][p(j)]. The constraints are the
/// items', then the places'. An answer has each item's place from 1, or 0 for none or several.
class PlacementDomain final : public Domain {
public:
    explicit PlacementDomain(Placement tables);

    [[nodiscard]] const Placement& tables() const { return m_tables; }
    [[nodiscard]] int size() const { return statement.choices; }

    [[nodiscard]] std::shared_ptr<const Qubo> makeObjective() const override;
    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_tables == as<PlacementDomain>(other).m_tables;
    }
    [[nodiscard]] std::string label(int variable) const override
    {
        return indexedLabel("x", {variable / size() + 1, variable % size() + 1});
    }
    [[nodiscard]] std::string constraintName(int constraint) const override
    {
        return (constraint < size() ? "item " : "place ") + std::to_string(constraint % size() + 1);
    }
    [[nodiscard]] bool accepts(const Answer& answer) const override;
    [[nodiscard]] double worth(const Answer& answer) const override;

private:
    Placement m_tables;
};

} // namespace annealscope
