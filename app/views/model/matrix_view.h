#pragma once

#include "model/document/document.h"
#include "views/kit/segments.h"
#include "views/kit/text_table.h"
#include "views/model/matrix_canvas.h"

#include <QCheckBox>
#include <QLabel>

namespace annealscope {

/// The model's coefficients as a list or as a matrix, with their counts.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    MatrixView(const Document& document, Shared<MatrixOptions>& matrix, Shared<Focus>& focus);

private:
    using Term = std::pair<int, int>;

    void refresh();
    void refreshList();
    [[nodiscard]] QString counts() const;
    [[nodiscard]] QString formula() const;

    const Document& m_document;
    Shared<MatrixOptions>& m_matrix;
    Shared<Focus>& m_focus;
    ShownModel m_shown;
    std::shared_ptr<const std::vector<Term>> m_terms; ///< The list's rows, once it has been shown.
    Segments* m_forms;
    QCheckBox* m_afterFixing;
    MatrixCanvas* m_canvas;
    TextTable* m_list;
    QLabel* m_counts;
    QLabel* m_formula;
    QLabel* m_zoomHint;
};

} // namespace annealscope
