#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// N queens on a board of that side, none of which attacks another. The constraints are the rows, the columns, the
/// falling and then the rising diagonals. An answer has each row's column from 1, or 0 for none or several.
class QueensDomain final : public Domain {
public:
    static constexpr int mostQueens = 64;

    explicit QueensDomain(int side);

    [[nodiscard]] int side() const { return m_side; }

    [[nodiscard]] bool isSameAs(const Domain& other) const override { return m_side == as<QueensDomain>(other).m_side; }
    [[nodiscard]] std::string label(int variable) const override;
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] bool accepts(const Answer& answer) const override;

private:
    int m_side;
};

} // namespace annealscope
