#pragma once

#include "model/jobs/schedule_trials.h"
#include "model/state/view_state.h"
#include "views/plots/plot.h"

namespace annealscope {

/// Where the work happens: energy, its fluctuation and acceptance against temperature.
class WorkView : public QWidget {
    Q_OBJECT

public:
    WorkView(const ScheduleTrials& trials, const Shared<Navigation>& navigation);

private:
    void refresh();

    const ScheduleTrials& m_trials;
    const Shared<Navigation>& m_navigation;
    Plot* m_energy;
    Plot* m_fluctuation;
    Plot* m_acceptance;
};

} // namespace annealscope
