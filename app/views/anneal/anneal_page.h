#pragma once

#include "model/workspace.h"
#include "views/plots/sweep_plot.h"

namespace annealscope {

/// One read as it anneals, over the results of all reads.
class AnnealPage : public QWidget {
    Q_OBJECT

public:
    explicit AnnealPage(Workspace& workspace);

private:
    [[nodiscard]] QWidget* makePlots(Workspace& workspace);

    SweepZoom m_zoom;
};

} // namespace annealscope
