#pragma once

#include "model/state/observable.h"
#include "model/state/view_state.h"
#include "views/kit/number_field.h"
#include "views/kit/text_table.h"
#include "views/plots/plot.h"

#include <QComboBox>
#include <QPushButton>

namespace annealscope {

/// One exactly-one rule to play with: its bits, its two formulas, its table and its curve.
class SandboxView : public QWidget {
    Q_OBJECT

public:
    SandboxView(Shared<Sandbox>& sandbox, const Shared<Navigation>& navigation);

private:
    void refresh();
    void refreshFormulas();
    void refreshPlot();

    Shared<Sandbox>& m_sandbox;
    QComboBox* m_size;
    NumberField* m_weight;
    std::array<QPushButton*, Sandbox::maxBits> m_bits{};
    QLabel* m_formulas;
    TextTable* m_table;
    Plot* m_plot;
};

} // namespace annealscope
