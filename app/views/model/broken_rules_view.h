#pragma once

#include "model/workspace.h"
#include "views/kit/text_table.h"

namespace annealscope {

/// Every rule that the Model page's state breaks, with its cost. Pointing at one lights it.
class BrokenRulesView : public TextTable {
    Q_OBJECT

public:
    explicit BrokenRulesView(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    std::vector<BrokenRule> m_broken;
};

} // namespace annealscope
