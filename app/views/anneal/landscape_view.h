#pragma once

#include "model/pages/landscape_survey.h"
#include "views/kit/caption.h"
#include "views/plots/plot.h"

namespace annealscope {

/// Energy against the distance from the best known state, beside one path of single flips to that state.
class LandscapeView : public QWidget {
    Q_OBJECT

public:
    LandscapeView(const LandscapeSurvey& survey, const Replay& replay);

private:
    class Map;

    void refreshMap();
    void refreshPath();
    [[nodiscard]] Axis energyAxis(double least, double most) const;

    const LandscapeSurvey& m_survey;
    const Replay& m_replay;
    Map* m_map;
    Plot* m_path;
    Caption* m_note;
};

} // namespace annealscope
