#pragma once

#include "model/document/document.h"
#include "model/jobs/annealer.h"
#include "model/playback/transport.h"
#include "model/state/view_state.h"

namespace annealscope {

/// Runs again after an edit, with no press of Run. A quick run is repeated out of sight, and takes the place of the old
/// one when it is whole. A written model is run however long that takes, for as long as its editor is in view.
class LiveRun : public Observable {
    Q_OBJECT

public:
    LiveRun(const Document& document, Annealer& annealer, Transport& transport, const Shared<Navigation>& navigation);

    /// A run counts as quick below this.
    double quickSeconds = 0.5;
    /// A lesson switches it off, as its tasks may be to press Run.
    bool isAllowed = true;

    /// True while the results on screen are about to be replaced.
    [[nodiscard]] bool isBusy() const { return m_next.isBusy() || isDueInEditor() || isDueQuickly(); }
    /// True while it is the one that replaces the run.
    [[nodiscard]] bool isReplacing() const { return m_isReplacing; }
    /// True if an edit would be followed by a quick run.
    [[nodiscard]] bool followsEdits() const;
    /// Tries a quick run after the next edit, even if there is no run yet to tell how long one takes.
    void expectEdit() { m_isKnownQuick = m_isKnownQuick || !m_annealer.run(); }
    /// Until the next edit.
    void stop();
    void poll(double seconds);

private:
    [[nodiscard]] bool isDueInEditor() const;
    [[nodiscard]] bool isDueQuickly() const;
    void replaceRun(const std::function<void()>& replace);

    const Document& m_document;
    Annealer& m_annealer;
    Transport& m_transport;
    const Shared<Navigation>& m_navigation;
    Annealer m_next;
    double m_runningFor = 0;
    bool m_isDue = true;
    bool m_isKnownQuick = false;
    bool m_isReplacing = false;
};

} // namespace annealscope
