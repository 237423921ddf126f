#include "annealscope/kinds/queens/queens_domain.h"

#include <cstdlib>

namespace annealscope {
namespace {

Domain::Statement statementOfQueens(int side)
{
    Domain::Statement statement{.kind = "queens",
                                .variables = side * side,
                                .choices = side,
                                .constraints = permutationRules(side),
                                .families = {"rows", "columns", "diagonals"},
                                .weighting = Domain::Weighting()};
    const int diagonals = std::max(2 * side - 3, 0); // those of two squares or more
    std::vector<Constraint>& lines = statement.constraints;
    lines.resize(2 * side + 2 * diagonals, Constraint::atMostOne({}, 2));
    for (int square = 0; square < side * side; ++square) {
        const int row = square / side;
        const int column = square % side;
        if (const int falling = row - column + side - 2; falling >= 0 && falling < diagonals)
            lines[2 * side + falling].members.push_back(square);
        if (const int rising = row + column - 1; rising >= 0 && rising < diagonals)
            lines[2 * side + diagonals + rising].members.push_back(square);
    }
    return statement;
}

} // namespace

QueensDomain::QueensDomain(int side) : Domain(statementOfQueens(side)), m_side(side) {}

std::string QueensDomain::label(int variable) const
{
    return indexedLabel("q", {variable / m_side + 1, variable % m_side + 1});
}

std::string QueensDomain::constraintName(int constraint) const
{
    if (constraint < 2 * m_side)
        return (constraint < m_side ? "row " : "column ") + std::to_string(constraint % m_side + 1);
    const auto square = [this](int bit) {
        return 'r' + std::to_string(bit / m_side + 1) + 'c' + std::to_string(bit % m_side + 1);
    };
    const std::vector<int>& members = statement.constraints[constraint].members;
    return "diagonal " + square(members.front()) + '-' + square(members.back());
}

bool QueensDomain::accepts(const Answer& answer) const
{
    for (int row = 0; row < m_side; ++row) {
        for (int above = 0; above < row; ++above) {
            if (const int apart = std::abs(answer[row] - answer[above]); apart == 0 || apart == row - above)
                return false;
        }
    }
    return std::ranges::count(answer, 0) == 0;
}

} // namespace annealscope
