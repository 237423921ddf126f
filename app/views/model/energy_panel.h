#pragma once

#include "model/workspace.h"

#include <QFrame>

namespace annealscope {

/// The energy of the Model page's state, by kind of term and by family, with the weights.
class EnergyPanel : public QFrame {
    Q_OBJECT

public:
    explicit EnergyPanel(Workspace& workspace);

private:
    [[nodiscard]] QWidget* makeSum();

    [[nodiscard]] QWidget* makeOptions();

    const Draft& m_draft;
    Shared<MatrixOptions>& m_matrix;
    const Shared<Navigation>& m_navigation;
    Document& m_document;
};

} // namespace annealscope
