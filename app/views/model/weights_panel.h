#pragma once

#include "model/workspace.h"
#include "views/kit/number_field.h"

namespace annealscope {

/// Each family's weight and cost. For a problem that takes a penalty, also that weight, its reason and the encoding.
class WeightsPanel : public QWidget {
    Q_OBJECT

public:
    explicit WeightsPanel(Workspace& workspace);

private:
    [[nodiscard]] QWidget* makeSwitchedFamily(const Parameter& weight);
    [[nodiscard]] QWidget* makeFamily(int family);
    /// `refresh` updates the head and the field, and returns the family's place. With nothing, the column is hidden.
    [[nodiscard]] QWidget* makeColumn(QWidget* head, NumberField* field, std::function<std::optional<int>()> refresh);

    const Draft& m_draft;
    Document& m_document;
};

} // namespace annealscope
