#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// Its constraints are allRules(), and an answer has each cell's digit, or 0 for none or several.
class SudokuDomain final : public Domain {
public:
    explicit SudokuDomain(Board givens);

    [[nodiscard]] const Board& givens() const { return m_givens; }
    [[nodiscard]] const std::vector<Rule>& rules() const { return m_rules; }
    [[nodiscard]] Board boardOf(const Answer& answer) const
    {
        return {m_givens.shape(), {answer.begin(), answer.end()}};
    }

    [[nodiscard]] std::string label(int variable) const override;
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] std::optional<double> ownWeight(const Formulation& formulation, int family) const override
    {
        return formulation.weights.values.at(family);
    }
    void setWeight(Formulation& formulation, int family, double weight) const override
    {
        formulation.weights.values.at(family) = weight;
    }
    [[nodiscard]] std::optional<Fixing> fixing(const Formulation& formulation) const override;
    [[nodiscard]] Answer decode(StateView state) const override;
    [[nodiscard]] State encode(const Answer& answer) const override;
    [[nodiscard]] bool accepts(const Answer& answer) const override;

private:
    Board m_givens;
    std::vector<Rule> m_rules;
};

} // namespace annealscope
