#pragma once

#include "views/board/scene_painter.h"

namespace annealscope {

/// A table where its labels allow, else its graph if that can be made out, and else plain squares.
[[nodiscard]] std::unique_ptr<ScenePainter> painterByLabels(const Problem& problem);

} // namespace annealscope
