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
    TransportBar(Workspace& workspace, const PlaybackActions& actions);

private:
    [[nodiscard]] QWidget* makeFineControls(const PlaybackActions& actions);
    void refresh();
    void refreshFineControls();
    void hold(std::optional<double> beta);

    Workspace& m_workspace;
    QSlider* m_position;
    Caption* m_counter;
    QComboBox* m_speed;
    QWidget* m_fineControls;
    NumberField* m_read = nullptr;
    QCheckBox* m_byHand = nullptr;
    QSlider* m_heat = nullptr;
    NumberField* m_beta = nullptr;
    std::shared_ptr<const Problem> m_problem;
    BetaRange m_sliderRange{1, 10};
};

} // namespace annealscope
