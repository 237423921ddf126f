#include "annealscope/kinds/sudoku/sat_check.h"

#include "annealscope/basics/stopping.h"
#include "annealscope/kinds/sudoku/bits.h"

#include <cadical.hpp>

#include <algorithm>
#include <cassert>

// Decides exactly whether a Sudoku has no solution, one or several, with the SAT solver CaDiCaL.
//
// Bit b of the QUBO is the solver's variable b + 1, since 0 ends a clause. Each exactly-one rule becomes a clause that
// some member is on, and a clause for each two members that not both are. After a solution is found, a clause that
// forbids it is added, and a second search tells whether it was the only one.
//
// The givens are not clauses but assumptions, which hold for one search. If there is no solution, the solver says which
// assumptions its proof used. Dropping those one at a time leaves a conflict in which every given is needed.

namespace annealscope {
namespace {

/// The rules of an empty board as clauses. Each call of solve() says which givens to assume.
class SudokuSolver : private CaDiCaL::Terminator {
public:
    SudokuSolver(const Board& givens, std::stop_token stop)
        : m_givens(givens), m_shape(givens.shape()), m_stop(std::move(stop))
    {
        m_solver.set("quiet", 1);
        m_solver.connect_terminator(this);
#if defined(CADICAL_MAJOR) && CADICAL_MAJOR >= 3
        m_solver.resize(bitCount(m_shape)); // declares our variables, or the solver could use their numbers for its own
#endif
        for (const Rule& rule : allRules(Board(m_shape))) {
            abandonIfStopped(m_stop);
            const std::vector<int> members = membersOf(m_shape, rule);
            for (const int member : members)
                m_solver.add(member + 1);
            m_solver.add(0);
            for (std::size_t first = 0; first < members.size(); ++first) {
                for (std::size_t second = 0; second < first; ++second) {
                    m_solver.add(-(members[first] + 1));
                    m_solver.add(-(members[second] + 1));
                    m_solver.add(0);
                }
            }
        }
    }

    /// A solution that has the givens of these cells, or nothing if there is none. Throws Stopped after a stop.
    std::optional<Board> solve(const std::vector<int>& givenCells)
    {
        constexpr int satisfiable = 10;
        for (const int cell : givenCells)
            m_solver.assume(literal(m_givens, cell));
        const int answer = m_stop.stop_requested() ? 0 : m_solver.solve();
        if (answer == 0)
            throw Stopped();
        if (answer != satisfiable)
            return std::nullopt;
        State state(bitCount(m_shape));
        for (int bit = 0; bit < std::ssize(state); ++bit)
            state[bit] = m_solver.val(bit + 1) > 0;
        return decode(m_shape, state);
    }

    /// Forbids this completed board in all later searches.
    void exclude(const Board& board)
    {
        for (int cell = 0; cell < m_shape.cellCount(); ++cell)
            m_solver.add(-literal(board, cell));
        m_solver.add(0);
    }

    /// After solve() has found no solution for these givens: those of them that its proof used.
    std::vector<int> blamed(std::vector<int> givenCells)
    {
        std::erase_if(givenCells, [&](int cell) { return !m_solver.failed(literal(m_givens, cell)); });
        return givenCells;
    }

private:
    bool terminate() override { return m_stop.stop_requested(); }
    [[nodiscard]] int literal(const Board& board, int cell) const
    {
        assert(board.digit(cell) != 0);
        return bitOf(m_shape, cell, board.digit(cell)) + 1;
    }

    Board m_givens;
    Shape m_shape;
    std::stop_token m_stop;
    CaDiCaL::Solver m_solver;
};

/// A starved rule is one whose members the givens all force off, such as a cell with no candidate left.
std::optional<Rule> findStarvedRule(const Board& givens)
{
    const Fixing fixing = fixGivens(givens);
    const State givenBits = toState(givens);
    for (const Rule& rule : allRules(givens)) {
        if (std::ranges::all_of(membersOf(givens.shape(), rule),
                                [&](int bit) { return fixing.isFixed(bit) && !givenBits[bit]; }))
            return rule;
    }
    return std::nullopt;
}

std::vector<int> givensThatStarve(const Board& givens, const Rule& rule)
{
    std::vector<int> cells;
    for (const int bit : membersOf(givens.shape(), rule)) {
        if (const auto cell = settlingGiven(givens, unitWeights, bit); cell && std::ranges::count(cells, *cell) == 0)
            cells.push_back(*cell);
    }
    std::ranges::sort(cells);
    return cells;
}

/// Drops each given in turn, and keeps it out if the rest still conflict.
std::vector<int> minimalConflict(SudokuSolver& solver, std::vector<int> conflict)
{
    for (const int suspect : std::vector(conflict)) {
        std::vector<int> rest = conflict;
        if (std::erase(rest, suspect) > 0 && !solver.solve(rest))
            conflict = solver.blamed(std::move(rest));
    }
    return conflict;
}

std::vector<int> cellsOf(const Board& givens)
{
    std::vector<int> givenCells;
    for (int cell = 0; cell < givens.shape().cellCount(); ++cell) {
        if (givens.digit(cell) != 0)
            givenCells.push_back(cell);
    }

    return givenCells;
}

ExactResult check(const Board& givens, const std::stop_token& stop)
{
    const std::vector<int> givenCells = cellsOf(givens);
    SudokuSolver solver(givens, stop);
    const std::optional<Board> first = solver.solve(givenCells);
    if (!first) {
        // The givens that starve a rule make the conflict that is easiest to see.
        const std::optional<Rule> starved = findStarvedRule(givens);
        std::vector<int> conflict = starved ? givensThatStarve(givens, *starved) : solver.blamed(givenCells);
        return {ExactVerdict::Unsat, {}, minimalConflict(solver, std::move(conflict)), starved};
    }
    solver.exclude(*first);
    if (const std::optional<Board> second = solver.solve(givenCells))
        return {ExactVerdict::Multiple, {*first, *second}};
    return {ExactVerdict::Unique, {*first}};
}

} // namespace

std::optional<ExactResult> checkExactly(const Board& givens, const std::stop_token& stop)
{
    try {
        return check(givens, stop);
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

std::optional<int> countSolutions(const Board& givens, int limit, const std::stop_token& stop)
{
    try {
        SudokuSolver solver(givens, stop);
        for (int count = 0; count < limit; ++count) {
            const std::optional<Board> solution = solver.solve(cellsOf(givens));
            if (!solution)
                return count;
            solver.exclude(*solution);
        }
        return limit;
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

} // namespace annealscope
