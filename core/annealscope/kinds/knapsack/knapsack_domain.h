#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

struct Knapsack {
    static constexpr double greatestNumber = 1e15;

    struct Item {
        double value = 0;
        double weight = 0;

        bool operator==(const Item&) const = default;
    };

    double capacity = 0;
    std::vector<Item> items{}; ///< No number is negative.

    bool operator==(const Knapsack&) const = default;
};

/// The greatest value that fits. Its one constraint is the capacity. An answer lists the items taken, from 1.
class KnapsackDomain final : public Domain {
public:
    static constexpr int mostItems = 2000;

    explicit KnapsackDomain(Knapsack knapsack);

    [[nodiscard]] const Knapsack& knapsack() const { return m_knapsack; }

    [[nodiscard]] std::shared_ptr<const Qubo> makeObjective() const override;
    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_knapsack == as<KnapsackDomain>(other).m_knapsack;
    }
    [[nodiscard]] std::string label(int variable) const override;
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] Answer decode(StateView state) const override;
    [[nodiscard]] State encode(const Answer& answer) const override;
    [[nodiscard]] bool accepts(const Answer& answer) const override;
    [[nodiscard]] double worth(const Answer& answer) const override;

private:
    Knapsack m_knapsack;
};

} // namespace annealscope
