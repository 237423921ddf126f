#pragma once

#include "model/jobs/quantum_evolution.h"
#include "views/kit/caption.h"
#include "views/kit/figure_row.h"
#include "views/kit/number_field.h"
#include "views/plots/plot.h"

#include <QSlider>

namespace annealscope {

/// Schrodinger's equation for a small model: the states as they evolve, the levels, and success against the time.
class QuantumView : public QWidget {
    Q_OBJECT

public:
    QuantumView(QuantumEvolution& quantum, std::function<void()> openExample);

private:
    void refresh();
    void refreshFigures();
    [[nodiscard]] Chart evolutionChart(const StateSpace& space) const;
    [[nodiscard]] Chart statesChart(const StateSpace& space) const;
    [[nodiscard]] Chart levelsChart(const StateSpace& space) const;
    [[nodiscard]] Chart successChart() const;

    QuantumEvolution& m_quantum;
    QSlider* m_slider;
    NumberField* m_time;
    FigureRow* m_figures;
    QLabel* m_refusal;
    QWidget* m_refused;
    QWidget* m_contents;
    Plot* m_evolution;
    Plot* m_states;
    Plot* m_levels;
    Plot* m_success;
};

} // namespace annealscope
