#pragma once

#include "model/workspace.h"
#include "views/kit/text_table.h"

#include <QLabel>

namespace annealscope {

/// The model before and after the givens are substituted into it.
class FixingView : public QWidget {
    Q_OBJECT

public:
    explicit FixingView(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    TextTable* m_table;
    QLabel* m_summary;
};

} // namespace annealscope
