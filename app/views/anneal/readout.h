#pragma once

#include "model/playback/replay.h"
#include "model/state/view_state.h"
#include "views/kit/figure_row.h"

namespace annealscope {

/// The numbers at the cursor. Inside a sweep they are those of the one flip.
class Readout : public QWidget {
    Q_OBJECT

public:
    Readout(const Replay& replay, const Shared<Display>& display, const Shared<Navigation>& navigation);

private:
    void refresh();
    void judge(const Moment& moment, const QString& ofMethod);

    const Replay& m_replay;
    const Shared<Display>& m_display;
    const Shared<Navigation>& m_navigation;
    FigureRow* m_figures;
    Caption* m_remark;
};

} // namespace annealscope
