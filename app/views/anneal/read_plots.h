#pragma once

#include "model/workspace.h"
#include "views/plots/sweep_plot.h"

namespace annealscope {

/// The watched read against the sweep: its energy, its objective and violations, and what its method controls.
class ReadPlots : public QWidget {
    Q_OBJECT

public:
    explicit ReadPlots(Workspace& workspace);

private:
    /// Over a whole read the paths would be a tangle, so the ladder shows a page of sweeps at a time.
    struct LadderView {
        static constexpr int sweeps = 60;
        int page = 0;
        int followed = 0; ///< The rung on which the state began whose path stands out.

        bool operator==(const LadderView&) const = default;
    };

    void refresh();
    void refreshLadder();
    /// Nothing for a method that has no control.
    [[nodiscard]] std::optional<Chart> controlChart(SweepRange range) const;

    Workspace& m_workspace;
    SweepZoom m_zoom;
    Shared<LadderView> m_ladder;
    SweepPlot* m_energy;
    SweepPlot* m_split;
    SweepPlot* m_control;
};

} // namespace annealscope
