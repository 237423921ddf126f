#pragma once

#include "model/workspace.h"
#include "views/board/display_bar.h"
#include "views/plots/sweep_plot.h"
#include "views/results/results_tabs.h"

#include <QGridLayout>

namespace annealscope {

class ColumnView;

/// Several puzzles or settings side by side, on shared axes.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(Workspace& workspace);

private:
    void placeColumns();
    void listArrangements(QMenu& menu);
    [[nodiscard]] QWidget* makeRaceBar();
    void showResults();
    void showMoments();

    Workspace& m_workspace;
    SweepZoom m_zoom;
    QGridLayout* m_grid = new QGridLayout;
    int m_across = 0;
    QPushButton* m_blind;
    DisplayBar* m_display;
    ResultsTabs* m_tabs;
    std::vector<ColumnView*> m_columns = std::vector<ColumnView*>(mostColumns());
};

} // namespace annealscope
