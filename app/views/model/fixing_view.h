#pragma once

#include "model/pages/draft.h"
#include "views/kit/figure_row.h"
#include "views/kit/text_table.h"

#include <QBoxLayout>

namespace annealscope {

/// The model before and after the givens are substituted into it.
class FixingView : public QWidget {
    Q_OBJECT

public:
    explicit FixingView(const Draft& draft);

private:
    void refresh();

    const Draft& m_draft;
    TextTable* m_table;
    QBoxLayout* m_shares;
    FigureRow* m_counts;
};

} // namespace annealscope
