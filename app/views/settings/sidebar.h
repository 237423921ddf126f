#pragma once

#include "model/document/document.h"
#include "model/jobs/annealer.h"
#include "model/state/view_state.h"

#include <QFrame>

namespace annealscope {

/// The settings, over the chapter's report of the last run.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    Sidebar(QWidget* settings, const Document& document, const Annealer& annealer, const Shared<Navigation>& navigation,
            const int& solutionsInReport);
};

} // namespace annealscope
