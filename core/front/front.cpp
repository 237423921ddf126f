#include "annealscope/kinds/sudoku/sudoku_domain.h"
#include "annealscope/kinds/sudoku/text.h"
#include "annealscope/run/score.h"

// From here on, `annealscope::Board` and the like name the core's types, and the bare names the front's.
#include "../front/annealscope/run/run.h"

namespace annealscope::front {

Board boardFromLine(std::string_view line)
{
    return {annealscope::toLine(annealscope::boardFromLine(line))};
}

Run solve(const Board& givens, const Settings& settings)
{
    const SharedDomain puzzle = annealscope::boardFromLine(givens.line);
    const annealscope::Run run =
        annealscope::solve(puzzle, {.seed = settings.seed, .reads = settings.reads, .sweeps = settings.sweeps});
    Run found;
    for (const auto& [answer, seen] : run.tally.answers())
        found.tally.boards[{annealscope::toLine(as<SudokuDomain>(*puzzle).boardOf(answer))}] = {seen.count,
                                                                                                seen.firstRead};
    return found;
}

} // namespace annealscope::front
