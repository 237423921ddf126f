#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// Two piles of numbers, with the least square of their difference. An answer has each number's pile, 0 or 1.
class PartitionDomain final : public Domain {
public:
    static constexpr int mostNumbers = 1000;
    /// Of the numbers together, so that the square is exact.
    static constexpr double greatestTotal = 1e7;

    explicit PartitionDomain(std::vector<double> numbers);

    [[nodiscard]] const std::vector<double>& numbers() const { return m_numbers; }

    [[nodiscard]] std::shared_ptr<const Qubo> makeObjective() const override;
    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_numbers == as<PartitionDomain>(other).m_numbers;
    }
    [[nodiscard]] std::string label(int variable) const override { return indexedLabel("x", {variable + 1}); }
    [[nodiscard]] bool accepts(const Answer& /*answer*/) const override { return true; }
    [[nodiscard]] double worth(const Answer& answer) const override;

private:
    std::vector<double> m_numbers;
};

} // namespace annealscope
