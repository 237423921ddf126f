#pragma once

#include "model/workspace.h"

#include <QMenu>

namespace annealscope {

/// Where the Model page's state comes from, and where it goes.
class DraftBar : public QWidget {
    Q_OBJECT

public:
    explicit DraftBar(Workspace& workspace);

private:
    void listStates(QMenu& menu);
    void keepState();

    Workspace& m_workspace;
    std::optional<double> m_beta;
};

} // namespace annealscope
