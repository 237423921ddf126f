#pragma once

#include "model/pages/draft.h"

#include <QMenu>

namespace annealscope {

/// Where the Model page's state comes from, and where it goes.
class DraftBar : public QWidget {
    Q_OBJECT

public:
    DraftBar(Draft& draft, std::function<void(double beta)> annealOn);

private:
    void listStates(QMenu& menu);
    void keepState();

    Draft& m_draft;
    std::optional<double> m_beta;
};

} // namespace annealscope
