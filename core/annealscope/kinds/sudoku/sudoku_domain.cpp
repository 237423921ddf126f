#include "annealscope/kinds/sudoku/sudoku_domain.h"

#include "annealscope/kinds/sudoku/bits.h"
#include "annealscope/kinds/sudoku/validator.h"

namespace annealscope {
namespace {

Domain::Statement statementOfSudoku(const Board& givens)
{
    Domain::Statement statement{.kind = "sudoku",
                                .variables = bitCount(givens.shape()),
                                .choices = givens.shape().side(),
                                .givens = toState(givens),
                                .usesDWaveBetas = true,
                                .hasUnitWeights = true};
    for (const NamedFamily& family : namedFamilies)
        statement.families.emplace_back(family.name);
    for (const Rule& rule : allRules(givens))
        statement.constraints.push_back({membersOf(givens.shape(), rule), static_cast<int>(rule.family)});
    return statement;
}

} // namespace

Weights weightsIn(const Formulation& formulation)
{
    Weights weights = unitWeights;
    for (std::size_t family = 0; family < namedFamilies.size(); ++family) {
        if (const auto own = formulation.weights.find(namedFamilies[family].name); own != formulation.weights.end())
            weights.values[family] = own->second;
    }
    return weights;
}

SudokuDomain::SudokuDomain(Board givens)
    : Domain(statementOfSudoku(givens)), m_givens(std::move(givens)), m_rules(allRules(m_givens))
{
}

std::string SudokuDomain::label(int variable) const
{
    const Shape shape = m_givens.shape();
    const int cell = cellOfBit(shape, variable);
    std::string text;
    for (const int index : {shape.rowOf(cell), shape.columnOf(cell), digitOfBit(shape, variable)})
        text.append(text.empty() ? "[" : ",").append(std::to_string(index));
    return text + ']';
}

std::string SudokuDomain::constraintName(int constraint) const
{
    const auto [family, unit, digit] = m_rules[constraint];
    const Shape shape = m_givens.shape();
    const std::string name =
        std::array{"cell r", "row ", "column ", "block ", "given r"}[static_cast<std::size_t>(family)];
    if (family == Family::Cell || family == Family::Given)
        return name + std::to_string(shape.rowOf(unit) + 1) + 'c' + std::to_string(shape.columnOf(unit) + 1);
    return name + std::to_string(unit + 1) + " digit " + std::to_string(digit);
}

std::optional<Fixing> SudokuDomain::fixing(const Formulation& formulation) const
{
    return fixGivens(m_givens, weightsIn(formulation));
}

State SudokuDomain::encode(const Answer& answer) const
{
    return toState(boardOf(answer));
}

bool SudokuDomain::accepts(const Answer& answer) const
{
    return isSolution(boardOf(answer), m_givens);
}

} // namespace annealscope
