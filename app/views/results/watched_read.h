#pragma once

#include "model/playback/replay.h"
#include "views/kit/caption.h"

#include <QPushButton>

namespace annealscope {

/// Says which of a run's reads is on the board, and leads to its replay and to the other one worth seeing.
class WatchedRead : public QWidget {
    Q_OBJECT

public:
    /// `replay` gives null while there is none.
    explicit WatchedRead(std::function<Replay*()> replay);

    void refresh(bool offersButtons);

private:
    [[nodiscard]] static QString describe(const Replay& replay);

    std::function<Replay*()> m_replay;
    Caption* m_title;
    QPushButton* m_again;
    QPushButton* m_other;
    Replay::Pick m_otherPick = Replay::Pick::Typical;
};

} // namespace annealscope
