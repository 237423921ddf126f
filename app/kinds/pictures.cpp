#include "io/kinds/problem_kind.h"
#include "kinds/colouring/views/colouring_painter.h"
#include "kinds/knapsack/views/knapsack_painter.h"
#include "kinds/maxcut/views/maxcut_painter.h"
#include "kinds/partition/views/partition_painter.h"
#include "kinds/program/views/program_painter.h"
#include "kinds/qubo/views/coupling_painter.h"
#include "kinds/queens/views/queens_painter.h"
#include "kinds/shifts/views/shifts_painter.h"
#include "kinds/sudoku/views/sudoku_painter.h"
#include "kinds/tour/views/tour_painter.h"
#include "views/board/scene_painter.h"

#include "annealscope/kinds/colouring/colouring_domain.h"
#include "annealscope/kinds/maxcut/maxcut_domain.h"

#include <map>

namespace annealscope {

namespace {

template <class Painter>
std::unique_ptr<ScenePainter> makePainter(const Problem& problem)
{
    return std::make_unique<Painter>(problem);
}

template <class Painter, class Kind>
std::unique_ptr<ScenePainter> makeGraphPainter(const Problem& problem)
{
    const Graph& graph = as<Kind>(problem.domain()).graph();
    return (MapPainter::canDraw(graph.vertices, graph.edges.size()) ? makePainter<Painter>
                                                                    : makePainter<GridPainter>)(problem);
}

std::unique_ptr<ScenePainter> makeProgramPainter(const Problem& problem)
{
    const bool isListed = ProgramPainter::canDraw(problem) && layOutLabels(problem.encoding().labels()).inTables == 0;
    return (isListed ? makePainter<ProgramPainter> : painterByLabels)(problem);
}

} // namespace

std::unique_ptr<ScenePainter> painterFor(const Problem& problem)
{
    // A kind with no row is laid out by its labels.
    static const std::map<std::string_view, decltype(&painterFor)> pictures{
        {"sudoku", makePainter<SudokuPainter>},
        {"queens", makePainter<QueensPainter>},
        {"shifts", makePainter<ShiftsPainter>},
        {"colouring", makeGraphPainter<ColouringPainter, ColouringDomain>},
        {"maxcut", makeGraphPainter<MaxCutPainter, MaxCutDomain>},
        {"tour", makePainter<TourPainter>},
        {"knapsack", makePainter<KnapsackPainter>},
        {"partition", makePainter<PartitionPainter>},
        {"lp", makeProgramPainter},
    };
    const auto found = pictures.find(problem.domain().statement.kind);
    return (found != pictures.end() ? found->second : painterByLabels)(problem);
}

} // namespace annealscope
