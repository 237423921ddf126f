#pragma once

#include "model/workspace.h"

#include <QWidget>

namespace annealscope {

/// One read as it anneals, over the results of all reads.
class AnnealPage : public QWidget {
    Q_OBJECT

public:
    /// With `fillsHall` the board takes more than half of the page.
    AnnealPage(Workspace& workspace, bool fillsHall);
};

} // namespace annealscope
