#pragma once

#include "kinds/qubo/views/label_grid.h"
#include "views/board/scene_painter.h"

namespace annealscope {

/// A place for each of Domain::integers(), by its name.
[[nodiscard]] LabelGrid layOutIntegers(const Domain& domain);
/// A problem's integers with their values, and below them a gauge for each row, family by family.
[[nodiscard]] std::unique_ptr<ScenePainter> rowTablePainter(const Problem& problem);

} // namespace annealscope
