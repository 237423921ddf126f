#pragma once

#include "model/state/observable.h"
#include "model/state/view_state.h"
#include "views/kit/number_field.h"
#include "views/kit/segments.h"
#include "views/kit/text_table.h"
#include "views/plots/plot.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace annealscope {

/// One exactly-one rule on a stage of its own: its bits, its square multiplied out, its states, and its Q.
class SandboxView : public QWidget {
    Q_OBJECT

public:
    SandboxView(Shared<Sandbox>& sandbox, Shared<MatrixOptions>& matrix, const Shared<Navigation>& navigation);

private:
    [[nodiscard]] QWidget* makeMatrix();
    void refresh();
    void refreshFormulas();
    void refreshMatrix();
    void refreshPlot();

    Shared<Sandbox>& m_sandbox;
    Shared<MatrixOptions>& m_matrix;
    QComboBox* m_size;
    NumberField* m_weight;
    std::array<QPushButton*, Sandbox::maxBits> m_bits{};
    QLabel* m_formulas;
    QLabel* m_entries;
    Segments* m_forms = nullptr;
    QCheckBox* m_constant = nullptr;
    TextTable* m_table;
    Plot* m_plot;
};

} // namespace annealscope
