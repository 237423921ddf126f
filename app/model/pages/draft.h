#pragma once

#include "model/document/document.h"
#include "model/playback/scene.h"

namespace annealscope {

/// The Model page's state: the one made by hand, else the replay's, else the bare givens.
class Draft : public Observable {
    Q_OBJECT

public:
    Draft(Document& document, const Replay& replay, Prover& prover);

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] State state() const;
    [[nodiscard]] Scene scene(const Display& display) const;
    /// True if the replay has a state of this instance.
    [[nodiscard]] bool hasPausedState() const;

    /// If sampling has found no solution, the exact check is asked.
    void takeSolution();

private:
    Document& m_document;
    const Replay& m_replay;
    Prover& m_prover;
    bool m_awaitsProof = false;
};

} // namespace annealscope
