#pragma once

#include "model/document/document.h"
#include "model/playback/scene.h"

namespace annealscope {

/// The Model page's state: the one made by hand, else the replay's, else the bare givens. For a written model, the
/// run's best state takes the place of the replay's.
class Draft : public Observable {
    Q_OBJECT

public:
    Draft(Document& document, const Replay& replay, Prover& prover);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] State state() const;
    [[nodiscard]] Scene scene(const Display& display) const;
    /// True if the replay has a state of this instance.
    [[nodiscard]] bool hasPausedState() const;

    /// While a counterexample is in the picture, the margin must speak of that. An empty one ends it.
    void setCounterexample(State bits);
    /// Shows the state at the replay's cursor.
    void takePausedState();
    /// If sampling has found no solution, the exact check is asked.
    void takeSolution();

private:
    Document& m_document;
    const Replay& m_replay;
    Prover& m_prover;
    State m_best; ///< It outlasts its run, so that the picture stays while the next one starts.
    State m_counterexample;
    bool m_awaitsProof = false;
};

} // namespace annealscope
