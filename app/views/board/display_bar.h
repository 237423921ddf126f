#pragma once

#include "annealscope/problem/problem.h"
#include "model/state/observable.h"
#include "model/state/view_state.h"
#include "views/kit/controls.h"
#include "views/kit/segments.h"

namespace annealscope {

/// Chooses how heatmaps are drawn.
class DisplayBar : public QWidget {
    Q_OBJECT

public:
    explicit DisplayBar(Shared<Display>& display);

    /// Offers what suits the problem. A single state has nothing to average.
    void refresh(const Problem& problem, bool hasHistory);

private:
    Shared<Display>& m_display;
    Segments* m_modes;
    QComboBox* m_filter;
};

} // namespace annealscope
