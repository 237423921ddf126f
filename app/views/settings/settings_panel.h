#pragma once

#include "model/document/document.h"
#include "model/jobs/annealer.h"
#include "model/jobs/searcher.h"
#include "model/state/view_state.h"

#include <QFormLayout>
#include <QWidget>

namespace annealscope {

/// The settings of the next run. The rare ones fold away.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    SettingsPanel(Document& document, const Annealer& annealer, Searcher& searcher, Shared<Navigation>& navigation);

private:
    void addParameters(QFormLayout* form, Parameter::Place place);
    void addSchedule(QFormLayout* form);
    void addEngineNote(QFormLayout* form);
    void addUseBest(QFormLayout* form, const Annealer& annealer);
    void addBetaRange(QFormLayout* form);
    void addTimeLimit(QFormLayout* form, Searcher& searcher);
    [[nodiscard]] QWidget* makeHiddenSettingsNote();

    Document& m_document;
};

} // namespace annealscope
