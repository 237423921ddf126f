#pragma once

#include "model/workspace.h"
#include "views/kit/caption.h"

#include <QSlider>

namespace annealscope {

/// The weight of the constraints, with how the reads fare under it written beneath.
class WeightSlider : public QWidget {
    Q_OBJECT

public:
    explicit WeightSlider(Workspace& workspace);

private:
    void turnTo(int step);
    void refresh();
    void tellOutcome();

    Workspace& m_workspace;
    QSlider* m_slider;
    Caption* m_outcome;
    SharedDomain m_ranged; ///< The instance that the two ends were chosen for.
    double m_weakest = 1;
    double m_strongest = 1;
    Document::Gesture m_drag = Document::Gesture::None;
};

} // namespace annealscope
