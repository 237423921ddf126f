#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

struct Roster {
    std::vector<std::vector<double>> costs{}; ///< How much each person minds each night. None is negative.
    std::vector<int> needed{};                ///< The people on each night.
    int mostNights = 0;                       ///< For one person.

    [[nodiscard]] int people() const { return static_cast<int>(costs.size()); }
    [[nodiscard]] int nights() const { return static_cast<int>(needed.size()); }

    bool operator==(const Roster&) const = default;
};

/// Night shifts at the least cost. The constraints are each night's cover, each person's load, and then person by
/// person that no two nights follow each other. An answer has a 0 or 1 for each person and night.
class ShiftsDomain final : public Domain {
public:
    static constexpr int mostPeople = 26;
    static constexpr int mostNights = 62;

    explicit ShiftsDomain(Roster roster);

    [[nodiscard]] const Roster& roster() const { return m_roster; }
    /// A letter.
    [[nodiscard]] static std::string personName(int person) { return {static_cast<char>('A' + person)}; }

    [[nodiscard]] std::shared_ptr<const Qubo> makeObjective() const override;
    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_roster == as<ShiftsDomain>(other).m_roster;
    }
    [[nodiscard]] std::string label(int variable) const override;
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] bool accepts(const Answer& answer) const override;
    [[nodiscard]] double worth(const Answer& answer) const override;

private:
    Roster m_roster;
};

} // namespace annealscope
