#pragma once

#include "model/workspace.h"

#include <QWidget>

namespace annealscope {

/// One read as it anneals, over the results of all reads.
class AnnealPage : public QWidget {
    Q_OBJECT

public:
    explicit AnnealPage(Workspace& workspace);
};

} // namespace annealscope
