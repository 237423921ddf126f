#pragma once

#include "model/workspace.h"

#include <QFrame>

namespace annealscope {

/// The settings, over the chapter's report of the last run.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    explicit Sidebar(Workspace& workspace);
};

} // namespace annealscope
