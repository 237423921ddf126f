#pragma once

#include "model/workspace.h"
#include "views/plots/plot.h"

namespace annealscope {

/// Where the work happens: energy, its fluctuation and acceptance against temperature.
class WorkView : public QWidget {
    Q_OBJECT

public:
    explicit WorkView(const Workspace& workspace);

private:
    void refresh();

    const Workspace& m_workspace;
    Plot* m_energy;
    Plot* m_fluctuation;
    Plot* m_acceptance;
};

} // namespace annealscope
