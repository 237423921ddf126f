#pragma once

#include "annealscope/kinds/ampl/ampl_domain.h"
#include "views/board/scene_painter.h"

// The pictures of a written model. A table shows every bit. Each of the others shows one array, and gives an empty
// rectangle for a bit that it leaves out. They are null where they do not suit the model.

namespace annealscope {

/// Each array as a row or a table, with a gauge for each constraint.
[[nodiscard]] std::unique_ptr<ScenePainter> arrayTablePainter(const Problem& problem);
/// For an array of rows, columns and symbols, of which each cell is to have one.
[[nodiscard]] std::unique_ptr<ScenePainter> symbolBoardPainter(const Problem& problem, const mathprog::Array& array);
[[nodiscard]] std::unique_ptr<ScenePainter> networkPainter(const Problem& problem, const mathprog::Figure& figure);
[[nodiscard]] std::unique_ptr<ScenePainter> timelinePainter(const Problem& problem, const mathprog::Figure& figure);

/// The values that some of an array's indices take together, in the order in which they first come.
struct IndexValues {
    QStringList names;
    std::vector<int> ofMembers;
};
[[nodiscard]] IndexValues indexValuesOf(const mathprog::Array& array, int firstIndex, int indices = 1);
/// Of a member that is one bit. -1 if it has none, or several.
[[nodiscard]] int bitOfMember(const AmplDomain& model, const mathprog::Array& array, int member);

} // namespace annealscope
