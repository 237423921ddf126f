#pragma once

#include "model/workspace.h"

#include <QFormLayout>
#include <QWidget>

namespace annealscope {

/// The settings of the next run. The rare ones fold away.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(Workspace& workspace);

private:
    void addBudget(QFormLayout* form);
    void addEngine(QFormLayout* form);
    void addSchedule(QFormLayout* form);
    void addGoal(QFormLayout* form);
    void addBetaRange(QFormLayout* form);
    void addRareSettings(QFormLayout* form);
    [[nodiscard]] QWidget* makeHiddenSettingsNote();

    Workspace& m_workspace;
    Document& m_document;
};

} // namespace annealscope
