#pragma once

#include "model/jobs/schedule_trials.h"
#include "model/jobs/searcher.h"
#include "model/state/view_state.h"
#include "views/kit/number_field.h"
#include "views/kit/segments.h"
#include "views/schedules/schedule_plot.h"

#include <QMenu>
#include <QPushButton>

namespace annealscope {

/// The schedule's curve, with presets and typed values.
class ScheduleEditor : public QFrame {
    Q_OBJECT

public:
    /// `fileActions` load and save schedules, which is the shell's business.
    ScheduleEditor(Document& document, const ScheduleTrials& trials, const Searcher& searcher,
                   Shared<Navigation>& navigation, QList<QAction*> fileActions);

private:
    void listPresets(QMenu& menu);
    void refresh();

    Document& m_document;
    const ScheduleTrials& m_trials;
    const Searcher& m_searcher;
    Shared<Navigation>& m_navigation;
    SchedulePlot* m_plot;
    Segments* m_axis;
    Segments* m_shape;
    NumberField* m_sweep;
    QLabel* m_valueName;
    NumberField* m_value;
    QPushButton* m_remove;
};

} // namespace annealscope
