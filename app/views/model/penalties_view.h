#pragma once

#include "model/pages/draft.h"
#include "views/kit/number_field.h"
#include "views/kit/text_table.h"

#include <QCheckBox>
#include <QLabel>

namespace annealscope {

/// Every constraint, and how the chosen one has become terms of the QUBO.
class PenaltiesView : public QWidget {
    Q_OBJECT

public:
    PenaltiesView(const Draft& draft, Shared<Focus>& focus);

private:
    [[nodiscard]] int chosen() const;
    void refreshTable();
    void refreshChosen();

    const Draft& m_draft;
    Document& m_document;
    std::shared_ptr<const Problem> m_listed;
    TextTable* m_table;
    QLabel* m_formula;
    QLabel* m_explanation;
    QLabel* m_familyName;
    NumberField* m_familyWeight;
    QCheckBox* m_soft;
    NumberField* m_softWeight;
};

} // namespace annealscope
