#include "io/kinds/problem_kind.h"

#include <array>

namespace annealscope {

// Each is defined in kinds/KIND/io/KIND_kind.cpp.
extern const ProblemKind &sudokuKind, &queensKind, &assignmentKind, &shiftsKind, &colouringKind, &maxCutKind, &tourKind,
    &knapsackKind, &partitionKind, &programKind, &clauseKind, &placementKind, &quboKind, &amplKind;

std::span<const ProblemKind* const> problemKinds()
{
    // Menus and examples follow this order.
    static const std::array kinds{&sudokuKind, &queensKind,    &assignmentKind, &shiftsKind,    &colouringKind,
                                  &maxCutKind, &tourKind,      &knapsackKind,   &partitionKind, &programKind,
                                  &clauseKind, &placementKind, &quboKind,       &amplKind};
    return kinds;
}

} // namespace annealscope
