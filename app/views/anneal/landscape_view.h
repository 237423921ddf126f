#pragma once

#include "model/pages/landscape_survey.h"
#include "views/kit/caption.h"
#include "views/plots/plot.h"

namespace annealscope {

/// A cut through the energy landscape: the ground from the best known state to the watched read's end, and beyond it.
class LandscapeView : public QWidget {
    Q_OBJECT

public:
    LandscapeView(const LandscapeSurvey& survey, const Replay& replay);

private:
    void refresh();
    [[nodiscard]] QString note() const;

    const LandscapeSurvey& m_survey;
    const Replay& m_replay;
    Plot* m_plot;
    Caption* m_note;
};

} // namespace annealscope
