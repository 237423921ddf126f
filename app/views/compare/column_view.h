#pragma once

#include "model/pages/comparison.h"
#include "views/board/bits_view.h"
#include "views/plots/histogram.h"
#include "views/plots/sweep_plot.h"
#include "views/results/constraints_view.h"
#include "views/results/evidence_view.h"
#include "views/results/solutions_view.h"
#include "views/results/verdict.h"
#include "views/results/watched_read.h"

#include <QMenu>
#include <QPushButton>

namespace annealscope {

/// The axes that all columns share.
struct SharedAxes {
    SweepRange sweeps;
    Axis energy;
    HistogramScale histogram;
};

/// The column at one place of the comparison.
class ColumnView : public QFrame {
    Q_OBJECT

public:
    ColumnView(Comparison& comparison, const Document& document, int place, SweepZoom& zoom);

    /// These two may be called only while the comparison has a column at the place.
    void showResults(const SharedAxes& axes, ResultsTab tab);
    void showMoment(const Display& display, ResultsTab tab, bool offersReads);

private:
    void arrangePlots();
    /// Null once the column has been removed.
    [[nodiscard]] Comparison::Column* shownColumn() const;
    void listChoices(QMenu& menu);
    void watch(int read);

    Comparison& m_comparison;
    const Document& m_document;
    int m_place;
    QPushButton* m_title;
    Caption* m_settings;
    BitsView* m_board;
    WatchedRead* m_watched;
    Caption* m_moment;
    Verdict* m_verdict;
    Caption* m_cost;
    QWidget* m_plots = nullptr;
    SweepPlot* m_energy;
    Histogram* m_histogram;
    SolutionsView* m_solutions;
    EvidenceView* m_evidence;
    ConstraintsView* m_breaches;
};

} // namespace annealscope
