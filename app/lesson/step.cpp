#include "lesson/step.h"

namespace annealscope {

void stage(Workspace& workspace, const Setup& setup, const Navigation& navigation, HeatmapMode mode)
{
    workspace.restore({.setup = setup, .viewpoint = {.mode = mode}});
    workspace.navigation.set(navigation);
    workspace.matrix.set({});
    workspace.sandbox.set({});
    workspace.focus.set({});
}

} // namespace annealscope
