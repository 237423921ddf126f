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
#include "views/results/watched_read.h"
#include "views/settings/weight_slider.h"

namespace annealscope {

AnnealPage::AnnealPage(Workspace& workspace, bool fillsHall)
{
    Shared<Navigation>& navigation = workspace.navigation;
    auto* board = new BoardPanel(workspace.document, workspace.display, workspace.focus, navigation, true);
    auto* layers = new LayerStrip(workspace.replay, workspace.display);
    board->addBelowBoard(layers);
    auto* weights = new WeightStrip(workspace.replay, workspace.focus);
    board->addBelowBoard(weights);
    auto* watched = new WatchedRead([&workspace] { return &workspace.replay; });
    board->addAboveBoard(watched);
    auto* weight = new WeightSlider(workspace);
    QPushButton* anneal = button("annealTheQubo", tr("Anneal the QUBO instead"),
                                 tr("The constrained search is quicker, but annealing shows what the QUBO does."),
                                 [&workspace] { workspace.annealTheQubo(); });
    board->layout()->addWidget(weight);
    static_cast<QBoxLayout*>(board->layout())->addWidget(anneal, 0, Qt::AlignHCenter);
    auto* plots = new LazyStack({[&workspace] { return new ReadPlots(workspace); },
                                 [&workspace] { return new LandscapeView(workspace.landscape, workspace.replay); }});
    QPushButton* landscape =
        toggleButton("landscape", tr("Landscape"), tr("Energy against the distance from the best known state."),
                     navigation, &Navigation::showsLandscape);
    auto* readout = new Readout(workspace.replay, workspace.display, navigation);
    QWidget* cooling = elastic(card(column({row({{readout, 1}, column({landscape, spacer})}), {plots, 1}}, 0)));
    QWidget* results = asPart(Part::Results, navigation, elastic(new ResultsPanel(workspace)));
    // Where the panels stack, the verdict comes right below the picture.
    QBoxLayout* right = isNarrow() ? column({results, cooling}, 4) : column({cooling, results}, 4);
    setLayout(panels({{elastic(board), fillsHall ? 17 : 10}, {right, 11}}, 4));

    follow(board,
           {&workspace.document, &workspace.annealer, &workspace.replay.moved, &workspace.display, &workspace.prover,
            &workspace.liveRun, &navigation},
           [=, &workspace, &navigation] {
               board->setScene(workspace.annealScene(board->scene()), BoardPanel::Editing::Givens);
               board->setMovesLive(workspace.liveRun.followsEdits());
               watched->refresh(navigation->shows(Part::Results));
               watched->setEnabled(!workspace.isOutOfDate());
           });
    follow(this, {&navigation, &workspace.document, &workspace.annealer}, [=, &workspace, &navigation] {
        const bool showsReads = navigation->annealTab == ResultsTab::Runs;
        const Run* run = workspace.annealer.run();
        const bool isOfMethod = run && !run->followsSchedule() && !run->settings.samples
                                && run->problem->source() == workspace.document.setup().domain;
        layers->setVisible(isOfMethod && !run->problem->keepsRowsApart());
        weights->setVisible(isOfMethod && run->problem->keepsRowsApart());
        const bool hasManyPlots = run && (run->problem->hasObjectiveAndConstraints() || !run->followsSchedule());
        plots->setCurrent(navigation->showsLandscape);
        landscape->setVisible(navigation->shows(Part::Landscape)
                              && (workspace.annealer.run() || navigation->showsLandscape));
        const int coolingShare = !showsReads ? 42 : fillsHall ? 54 : hasManyPlots ? 63 : 60;
        right->setStretchFactor(cooling, coolingShare);
        right->setStretchFactor(results, 100 - coolingShare);

        const Document& document = workspace.document;
        const bool hasWeight = document.domain().takesPenalty() && !document.settings().samples
                               && !document.problem()->keepsRowsApart() && navigation->shows(Part::Families);
        weight->setVisible(hasWeight && searchesQubo(document.settings()));
        anneal->setVisible(hasWeight && !searchesQubo(document.settings()));
    });
}

} // namespace annealscope
