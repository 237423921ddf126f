#pragma once

#include "model/document/document.h"
#include "model/playback/replay.h"
#include "model/state/view_state.h"

namespace annealscope {

/// Runs a written model after each change, for as long as its editor is in view.
class LiveRun : public Observable {
    Q_OBJECT

public:
    LiveRun(const Document& document, Annealer& annealer, Replay& replay, const Shared<Navigation>& navigation);

    /// True if poll() would start a run.
    [[nodiscard]] bool isBusy() const;
    [[nodiscard]] bool isStarting() const { return m_isStarting; }
    /// Until the next change.
    void stop() { m_isDue = false; }
    void poll();

private:
    const Document& m_document;
    Annealer& m_annealer;
    const Shared<Navigation>& m_navigation;
    bool m_isDue = true;
    bool m_isStarting = false;
    bool m_ownsRun = false;
};

} // namespace annealscope
