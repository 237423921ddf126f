#include "problems/qubo/views/grid_painter.h"
#include "problems/sudoku/views/sudoku_painter.h"

namespace annealscope {
namespace {

template <class Painter>
std::unique_ptr<ScenePainter> makePainter(const Problem& problem)
{
    return std::make_unique<Painter>(problem);
}

} // namespace

std::unique_ptr<ScenePainter> painterFor(const Problem& problem)
{
    // A kind with no row is laid out by its labels.
    static const std::map<std::string_view, decltype(&painterFor)> pictures{
        {"sudoku", makePainter<SudokuPainter>},
    };
    const auto found = pictures.find(problem.domain().statement.kind);
    return (found != pictures.end() ? found->second : makePainter<GridPainter>)(problem);
}

} // namespace annealscope
