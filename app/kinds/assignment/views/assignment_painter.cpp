#include "kinds/qubo/views/grid_painter.h"

namespace annealscope {

/// Its bits' labels count from 0, but its workers and jobs from 1.
std::unique_ptr<ScenePainter> assignmentPainter(const Problem& problem)
{
    LabelGrid grid = layOutLabels(problem.encoding().labels());
    for (LabelGrid::Heading& worker : grid.rowHeadings)
        worker.text = QString::number(worker.place.y() + 1);
    for (LabelGrid::Heading& job : grid.columnHeadings)
        job.text = QString::number(job.place.x() + 1);
    return std::make_unique<GridPainter>(problem, std::move(grid));
}

} // namespace annealscope
