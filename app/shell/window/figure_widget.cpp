#include "shell/window/figure_widget.h"

#include "shell/window/message_bar.h"
#include "shell/window/page_stack.h"
#include "views/anneal/landscape_view.h"
#include "views/anneal/read_plots.h"
#include "views/anneal/readout.h"
#include "views/anneal/results_panel.h"
#include "views/board/board_panel.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/model/matrix_view.h"
#include "views/model/sandbox_view.h"
#include "views/playback/transport_bar.h"
#include "views/results/watched_read.h"
#include "views/settings/weight_slider.h"

namespace annealscope {
namespace {

QWidget* boardByItself(Workspace& workspace)
{
    auto* board = new BoardPanel(workspace.document, workspace.display, workspace.focus, workspace.navigation, true);
    auto* watched = new WatchedRead([&workspace] { return &workspace.replay; });
    board->addAboveBoard(watched);
    follow(board, {&workspace}, [=, &workspace] {
        board->setScene(workspace.annealScene(board->scene()), BoardPanel::Editing::Givens);
        watched->refresh(workspace.navigation->shows(Part::Results));
    });
    return board;
}

} // namespace

std::vector<FigureWidget::View> FigureWidget::views()
{
    return {
        {"board", tr("The board"), Page::Anneal, boardByItself},
        {"energy", tr("The energy plot"), Page::Anneal,
         [](Workspace& workspace) {
             return card(column({new Readout(workspace.replay, workspace.display, workspace.navigation),
                                 {new ReadPlots(workspace), 1}},
                                0));
         }},
        {"results", tr("The results"), Page::Anneal, [](Workspace& workspace) { return new ResultsPanel(workspace); }},
        {"landscape", tr("The landscape"), Page::Anneal,
         [](Workspace& workspace) { return card(column({new LandscapeView(workspace.landscape, workspace.replay)})); }},
        {"anneal", tr("Whole page"), Page::Anneal},
        {"model", tr("Whole page"), Page::Model},
        {"matrix", tr("Q matrix"), Page::Model,
         [](Workspace& workspace) {
             return card(column({new MatrixView(workspace.document, workspace.matrix, workspace.focus)}));
         }},
        {"exactly-one", tr("Exactly one"), Page::Model,
         [](Workspace& workspace) {
             return card(column({new SandboxView(workspace.sandbox, workspace.matrix, workspace.navigation)}));
         }},
        {"schedules", tr("Whole page"), Page::Schedules},
        {"compare", tr("Whole page"), Page::Compare}};
}

QStringList FigureWidget::viewNames()
{
    QStringList names;
    for (const View& view : views())
        names << view.name;
    return names;
}

FigureWidget::FigureWidget(Session& session, Files& files, const QString& name, const Shared<Navigation>& controls)
{
    Workspace& workspace = session.current();
    const View view = views().at(viewNames().indexOf(name));
    const auto* playback = new PlaybackActions(workspace, this);
    QToolButton* run = button(playback->run);
    setPrimary(run, true);
    auto* weight = new WeightSlider(workspace);
    auto* transport =
        new TransportBar(workspace.replay, workspace.comparison.transport(), controls, *playback,
                         [&workspace](State start, double beta) { workspace.annealOn(std::move(start), beta); });
    QWidget* stage = view.make ? scrolling(view.make(workspace)) : makePageStack(session, files, {});
    setLayout(column({new MessageBar(session, this),
                      {elastic(stage), 1},
                      weight,
                      row({column({run, spacer}), {transport, 1}, Item(new QWidget)})},
                     4));
    layout()->setContentsMargins(4, 4, 4, 4);
    follow(this, {&controls, &workspace.navigation, &workspace.document}, [=, &workspace, &controls] {
        const bool hasReads = view.page == Page::Anneal || view.page == Page::Compare;
        run->setVisible(hasReads && controls->shows(Part::Run));
        transport->setVisible(hasReads && controls->shows(Part::Transport));
        // The Anneal page has a slider of its own.
        const Document& document = workspace.document;
        weight->setVisible(view.make && controls->shows(Part::Families) && document.domain().takesPenalty()
                           && searchesQubo(document.settings()) && !document.settings().samples);
    });
}

} // namespace annealscope
