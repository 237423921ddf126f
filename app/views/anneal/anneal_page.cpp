#include "views/anneal/anneal_page.h"

#include "views/anneal/landscape_view.h"
#include "views/anneal/readout.h"
#include "views/anneal/results_panel.h"
#include "views/board/board_panel.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/kit/segments.h"

namespace annealscope {

AnnealPage::AnnealPage(Workspace& workspace)
{
    Shared<Navigation>& navigation = workspace.navigation;
    auto* board = new BoardPanel(workspace.document, workspace.display, workspace.focus, navigation, true);
    auto* plots = new LazyStack({[this, &workspace] { return makePlots(workspace); },
                                 [&workspace] { return new LandscapeView(workspace.landscape, workspace.replay); }});
    QPushButton* landscape =
        button("landscape", tr("Landscape"), tr("Energy against the distance from the best known state."),
               [&navigation] { navigation.set(&Navigation::showsLandscape, !navigation->showsLandscape); });
    landscape->setCheckable(true);
    auto* results =
        new ResultsPanel(workspace.document, workspace.replay, workspace.searcher, workspace.prover, navigation);
    QBoxLayout* right = column(
        {elastic(card(column({row({{new Readout(workspace.replay, navigation), 1}, landscape}), {plots, 1}}, 0))),
         asPart(Part::Results, navigation, elastic(results))},
        4);
    setLayout(row({{elastic(board), 10}, {right, 11}}, 4));

    follow(board,
           {&workspace.document, &workspace.annealer, &workspace.replay.moved, &workspace.display, &workspace.prover,
            &navigation},
           [&workspace, board] { board->setScene(workspace.annealScene(), BoardPanel::Editing::Givens); });
    follow(this, {&navigation, &workspace.document, &workspace.annealer}, [=, &workspace, &navigation] {
        const bool showsReads = navigation->annealTab == ResultsTab::Runs || workspace.document.domain().hasObjective();
        plots->setCurrent(navigation->showsLandscape);
        landscape->setChecked(navigation->showsLandscape);
        landscape->setVisible(navigation->shows(Part::Landscape)
                              && (workspace.annealer.run() || navigation->showsLandscape));
        right->setStretch(0, showsReads ? 60 : 42);
        right->setStretch(1, showsReads ? 40 : 58);
    });
    connect(&workspace.annealer, &Annealer::replaced, this, [this] { m_zoom.set({}); });
}

QWidget* AnnealPage::makePlots(Workspace& workspace)
{
    auto* energy = new SweepPlot("energyPlot", tr("Energy by sweep"), workspace.transport, m_zoom);
    auto* temperature = new SweepPlot("temperaturePlot", tr("Temperature and acceptance"), workspace.transport, m_zoom);
    for (SweepPlot* plot : {energy, temperature}) {
        plot->setSideMargins(ems(this, 4.8), ems(this, 4.4));
        plot->setDescriber([&workspace](int sweep) { return SweepPlot::describe(workspace.replay, sweep); });
    }
    QWidget* both = group(column({{energy, 3}, {temperature, 2}}, 2));
    follow(both, {&workspace.document, &workspace.annealer, &workspace.replay, &workspace.navigation, &m_zoom},
           [this, &workspace, energy, temperature] {
               const Run* run = workspace.annealer.run();
               const Timeline* timeline = workspace.replay.timeline();
               const SweepRange range = rangeInView(m_zoom, workspace.transport);
               Chart chart = SweepCharts::energy(run, timeline, range, Theme::of(this));
               chart.notice =
                   run ? Verdict::notice(run, workspace.isStale()) : tr("Press Run to watch one read cool down.");
               Chart below = SweepCharts::temperature(timeline, range, Theme::of(this));
               below.dimmed = !chart.notice.isEmpty();
               const bool areApart = workspace.navigation->shows(Part::Temperatures)
                                     && (workspace.navigation->annealTab == ResultsTab::Runs
                                         || workspace.document.domain().hasObjective());
               if (!areApart && timeline) {
                   chart.right = below.y;
                   chart.series.insert(chart.series.begin(), below.series.front())->usesRightAxis = true;
               }
               temperature->setVisible(areApart);
               energy->setXLabelHidden(areApart);
               energy->setChart(std::move(chart));
               temperature->setChart(std::move(below));
           });
    return both;
}

} // namespace annealscope
