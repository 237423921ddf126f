#pragma once

#include "model/jobs/schedule_trials.h"
#include "views/plots/chart.h"

#include <QFrame>

namespace annealscope {

/// Stands where the schedule's editor would, for a method that follows no schedule: what it does, and with which
/// settings.
class MethodView : public QFrame {
    Q_OBJECT

public:
    MethodView(const Document& document, const ScheduleTrials& trials);

private:
    [[nodiscard]] Chart chartOf(const Run& run) const;
};

} // namespace annealscope
