#include "views/anneal/anneal_page.h"

#include "views/anneal/landscape_view.h"
#include "views/anneal/layer_strip.h"
#include "views/anneal/read_plots.h"
#include "views/anneal/readout.h"
#include "views/anneal/results_panel.h"
#include "views/anneal/weight_strip.h"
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
    auto* layers = new LayerStrip(workspace.replay, workspace.display);
    board->addBelowBoard(layers);
    auto* weights = new WeightStrip(workspace.replay, workspace.focus);
    board->addBelowBoard(weights);
    auto* plots = new LazyStack({[&workspace] { return new ReadPlots(workspace); },
                                 [&workspace] { return new LandscapeView(workspace.landscape, workspace.replay); }});
    QPushButton* landscape =
        button("landscape", tr("Landscape"), tr("Energy against the distance from the best known state."),
               [&navigation] { navigation.set(&Navigation::showsLandscape, !navigation->showsLandscape); });
    landscape->setCheckable(true);
    auto* results = new ResultsPanel(
        workspace.document, workspace.replay, workspace.adviser, workspace.searcher, workspace.prover, navigation,
        workspace.focus, [&workspace] { workspace.scanTheWeight(); }, [&workspace] { workspace.applyRemedy(); });
    QBoxLayout* right = column(
        {elastic(card(column(
             {row({{new Readout(workspace.replay, workspace.display, navigation), 1}, landscape}), {plots, 1}}, 0))),
         asPart(Part::Results, navigation, elastic(results))},
        4);
    setLayout(row({{elastic(board), 10}, {right, 11}}, 4));

    follow(board,
           {&workspace.document, &workspace.annealer, &workspace.replay.moved, &workspace.display, &workspace.prover,
            &navigation},
           [&workspace, board] { board->setScene(workspace.annealScene(), BoardPanel::Editing::Givens); });
    follow(this, {&navigation, &workspace.document, &workspace.annealer}, [=, &workspace, &navigation] {
        const bool showsReads = navigation->annealTab == ResultsTab::Runs;
        const Run* run = workspace.annealer.run();
        const bool isOfMethod = run && !run->followsSchedule() && !run->settings.samples
                                && run->problem->source() == workspace.document.setup().domain;
        layers->setVisible(isOfMethod && !run->problem->keepsRowsApart());
        weights->setVisible(isOfMethod && run->problem->keepsRowsApart());
        const bool hasManyPlots = run && (run->problem->hasObjectiveAndConstraints() || !run->followsSchedule());
        plots->setCurrent(navigation->showsLandscape);
        landscape->setChecked(navigation->showsLandscape);
        landscape->setVisible(navigation->shows(Part::Landscape)
                              && (workspace.annealer.run() || navigation->showsLandscape));
        right->setStretch(0, !showsReads ? 42 : hasManyPlots ? 63 : 60);
        right->setStretch(1, !showsReads ? 58 : hasManyPlots ? 37 : 40);
    });
}

} // namespace annealscope
