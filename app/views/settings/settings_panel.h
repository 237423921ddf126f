#pragma once

#include "model/document/document.h"
#include "model/jobs/annealer.h"
#include "model/jobs/searcher.h"
#include "model/state/view_state.h"

#include <QWidget>

namespace annealscope {

/// The settings of the next run. The rare ones fold away.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    SettingsPanel(Document& document, const Annealer& annealer, Searcher& searcher, Shared<Navigation>& navigation);

private:
    void addParameters(QWidgetList& form, Parameter::Place place);
    void addSize(QWidgetList& form);
    void addSchedule(QWidgetList& form);
    void addEngineNote(QWidgetList& form);
    void addUseBest(QWidgetList& form);
    void addBetaRange(QWidgetList& form);
    void addTimeLimit(QWidgetList& form, Searcher& searcher);
    [[nodiscard]] QWidget* makeHiddenSettingsNote();

    [[nodiscard]] Settings usualSettings() const;

    Document& m_document;
    const Annealer& m_annealer;
    const Shared<Navigation>& m_navigation;
};

} // namespace annealscope
