#pragma once

#include "model/pages/draft.h"
#include "views/kit/text_table.h"

namespace annealscope {

/// Every rule that the Model page's state breaks, with its cost. Pointing at one lights it.
class BrokenRulesView : public TextTable {
    Q_OBJECT

public:
    BrokenRulesView(const Draft& draft, Shared<Focus>& focus);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    const Draft& m_draft;
    std::vector<int> m_broken;
};

} // namespace annealscope
