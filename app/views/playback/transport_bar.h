#pragma once

#include "views/kit/caption.h"
#include "views/kit/number_field.h"
#include "views/playback/playback_actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

namespace annealscope {

/// Plays, steps and scrubs whatever the page in view shows.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    /// On the Compare page it moves `shared` instead of the replay's own transport.
    TransportBar(Replay& replay, Transport& shared, const Shared<Navigation>& navigation,
                 const PlaybackActions& actions, std::function<void(State, double beta)> annealOn);

private:
    [[nodiscard]] QWidget* makeFineControls(const PlaybackActions& actions,
                                            std::function<void(State, double)> annealOn);
    void refresh();
    void refreshFineControls();
    [[nodiscard]] Transport& transport() const
    {
        return m_navigation->page == Page::Compare ? m_shared : m_replay.transport();
    }

    Replay& m_replay;
    Transport& m_shared;
    const Shared<Navigation>& m_navigation;
    QSlider* m_position;
    Caption* m_counter;
    QComboBox* m_speed;
    QWidgetList m_ofSchedule; ///< Controls that mean nothing to the other methods.
    QWidget* m_fineControls;
    NumberField* m_read = nullptr;
    QCheckBox* m_byHand = nullptr;
    QSlider* m_heat = nullptr;
    NumberField* m_beta = nullptr;
    BetaRange m_sliderRange{1, 10};
};

} // namespace annealscope
