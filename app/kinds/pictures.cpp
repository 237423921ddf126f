#include "kinds/qubo/views/coupling_painter.h"

#include <map>

namespace annealscope {

// Each is defined in kinds/KIND/views/KIND_painter.cpp.
using PainterMaker = std::unique_ptr<ScenePainter>(const Problem&);
PainterMaker sudokuPainter, queensPainter, shiftsPainter, colouringPainter, maxCutPainter, tourPainter, knapsackPainter,
    partitionPainter, programPainter, rowTablePainter, amplPainter, assignmentPainter;

std::unique_ptr<ScenePainter> painterFor(const Problem& problem)
{
    // A kind with no row is laid out by its labels.
    static const std::map<std::string_view, PainterMaker*> pictures{
        {"sudoku", sudokuPainter},       {"queens", queensPainter},       {"shifts", shiftsPainter},
        {"colouring", colouringPainter}, {"maxcut", maxCutPainter},       {"tour", tourPainter},
        {"knapsack", knapsackPainter},   {"partition", partitionPainter}, {"lp", programPainter},
        {"cnf", rowTablePainter},        {"ampl", amplPainter},           {"assignment", assignmentPainter},
    };
    const auto found = pictures.find(problem.domain().statement.kind);
    return (found != pictures.end() ? found->second : painterByLabels)(problem);
}

} // namespace annealscope
