#include "problems/assignment/io/assignment_kind.h"
#include "problems/qubo/io/qubo_kind.h"
#include "problems/sudoku/io/sudoku_kind.h"

namespace annealscope {

const std::vector<std::shared_ptr<const ProblemKind>>& problemKinds()
{
    // Menus and examples follow this order.
    static const std::vector<std::shared_ptr<const ProblemKind>> kinds{
        std::make_shared<SudokuKind>(),
        std::make_shared<AssignmentKind>(),
        std::make_shared<QuboKind>(),
    };
    return kinds;
}

} // namespace annealscope
