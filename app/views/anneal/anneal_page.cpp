#include "views/anneal/anneal_page.h"

#include "views/anneal/readout.h"
#include "views/anneal/results_panel.h"
#include "views/board/board_panel.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {

AnnealPage::AnnealPage(Workspace& workspace)
{
    auto* board = new BoardPanel(workspace.document, workspace.display, workspace.focus, true);
    auto* energy = new SweepPlot("energyPlot", tr("Energy by sweep"), workspace.transport, m_zoom);
    auto* temperature = new SweepPlot("temperaturePlot", tr("Temperature and acceptance"), workspace.transport, m_zoom);
    for (SweepPlot* plot : {energy, temperature}) {
        plot->setSideMargins(ems(this, 4.8), ems(this, 4.4));
        plot->setDescriber([&workspace](int sweep) { return SweepPlot::describe(workspace.replay, sweep); });
    }
    QBoxLayout* right =
        column({elastic(card(column({new Readout(workspace.replay), {energy, 3}, {temperature, 2}}, 2))),
                elastic(new ResultsPanel(workspace.document, workspace.replay, workspace.searcher, workspace.prover,
                                         workspace.navigation))},
               gap);
    setLayout(row({{elastic(board), 10}, {right, 11}}, gap));

    follow(board,
           {&workspace.document, &workspace.annealer, &workspace.replay.moved, &workspace.display, &workspace.prover,
            &workspace.navigation},
           [&workspace, board] { board->setScene(workspace.annealScene(), BoardPanel::Editing::Givens); });
    follow(this, {&workspace.navigation, &workspace.document}, [&workspace, energy, temperature, right] {
        const bool showsReads =
            workspace.navigation->annealTab == ResultsTab::Runs || workspace.document.domain().hasObjective();
        temperature->setVisible(showsReads);
        energy->setXLabelHidden(showsReads);
        right->setStretch(0, showsReads ? 62 : 42);
        right->setStretch(1, showsReads ? 38 : 58);
    });
    follow(this, {&workspace.document, &workspace.annealer, &workspace.replay, &m_zoom},
           [this, &workspace, energy, temperature] {
               const Run* run = workspace.annealer.run();
               const Timeline* timeline = workspace.replay.timeline();
               const SweepRange range = rangeInView(m_zoom, workspace.transport);
               Chart chart = SweepCharts::energy(run, timeline, range, Theme::of(this));
               chart.notice =
                   run ? Verdict::notice(run, workspace.isStale()) : tr("Press Run to watch one read cool down.");
               Chart below = SweepCharts::temperature(timeline, range, Theme::of(this));
               below.dimmed = !chart.notice.isEmpty();
               energy->setChart(std::move(chart));
               temperature->setChart(std::move(below));
           });
    connect(&workspace.annealer, &Annealer::replaced, this, [this] { m_zoom.set({}); });
}

} // namespace annealscope
