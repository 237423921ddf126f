#pragma once

#include "shell/files/files.h"

#include <QScrollArea>

namespace annealscope {

/// The page that the workspace in view has chosen. It scrolls where it lacks room, so that nothing is ever cut off.
[[nodiscard]] QScrollArea* makePageStack(Session& session, Files& files, const QList<QAction*>& scheduleFiles);

} // namespace annealscope
