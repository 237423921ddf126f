#pragma once

#include "annealscope/kinds/sudoku/rules.h"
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

    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_givens == as<SudokuDomain>(other).m_givens;
    }
    [[nodiscard]] std::string label(int variable) const override;
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] std::optional<Fixing> fixing(const Formulation& formulation) const override;
    [[nodiscard]] State encode(const Answer& answer) const override;
    [[nodiscard]] bool accepts(const Answer& answer) const override;

private:
    Board m_givens;
    std::vector<Rule> m_rules;
};

[[nodiscard]] inline std::shared_ptr<const Domain> domainOf(const Board& givens)
{
    return std::make_shared<const SudokuDomain>(givens);
}

[[nodiscard]] Weights weightsIn(const Formulation& formulation);

} // namespace annealscope
