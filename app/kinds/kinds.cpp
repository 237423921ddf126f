#include "kinds/assignment/io/assignment_kind.h"
#include "kinds/colouring/io/colouring_kind.h"
#include "kinds/knapsack/io/knapsack_kind.h"
#include "kinds/maxcut/io/maxcut_kind.h"
#include "kinds/partition/io/partition_kind.h"
#include "kinds/program/io/program_kind.h"
#include "kinds/qubo/io/qubo_kind.h"
#include "kinds/queens/io/queens_kind.h"
#include "kinds/shifts/io/shifts_kind.h"
#include "kinds/sudoku/io/sudoku_kind.h"
#include "kinds/tour/io/tour_kind.h"

namespace annealscope {

const std::vector<std::shared_ptr<const ProblemKind>>& problemKinds()
{
    // Menus and examples follow this order.
    static const std::vector<std::shared_ptr<const ProblemKind>> kinds{
        std::make_shared<SudokuKind>(),  std::make_shared<QueensKind>(),    std::make_shared<AssignmentKind>(),
        std::make_shared<ShiftsKind>(),  std::make_shared<ColouringKind>(), std::make_shared<MaxCutKind>(),
        std::make_shared<TourKind>(),    std::make_shared<KnapsackKind>(),  std::make_shared<PartitionKind>(),
        std::make_shared<ProgramKind>(), std::make_shared<QuboKind>(),
    };
    return kinds;
}

} // namespace annealscope
