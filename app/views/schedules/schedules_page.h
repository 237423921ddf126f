#pragma once

#include "model/workspace.h"

#include <QWidget>

namespace annealscope {

/// A schedule to shape, with results that follow it.
class SchedulesPage : public QWidget {
    Q_OBJECT

public:
    SchedulesPage(Workspace& workspace, const QList<QAction*>& fileActions,
                  std::function<void(const QString& id)> openExample);

private:
    [[nodiscard]] QWidget* makeTrial(ScheduleTrials& trials);
};

} // namespace annealscope
