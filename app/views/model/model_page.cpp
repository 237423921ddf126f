#include "views/model/model_page.h"

#include "views/board/board_panel.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/model/broken_rules_view.h"
#include "views/model/draft_bar.h"
#include "views/model/energy_panel.h"
#include "views/model/fixing_view.h"
#include "views/model/matrix_view.h"
#include "views/model/sandbox_view.h"

namespace annealscope {

ModelPage::ModelPage(Workspace& workspace)
{
    auto* board = new BoardPanel(workspace.document, workspace.display, workspace.focus, false);
    auto* draft = new DraftBar(workspace.draft, [&workspace](double beta) { workspace.annealOnFromDraft(beta); });
    board->layout()->addWidget(draft);
    auto* tabs = new Segments(
        {{"tabBroken", tr("Broken rules"), tr("Every point of the energy, rule by rule.")},
         {"tabExactlyOne", tr("Exactly one"), tr("One rule on its own, to play with.")},
         {"tabMatrix", tr("Q matrix"), tr("All the coefficients of the model.")},
         {"tabFixing", tr("Fixing"), tr("How the givens make the model smaller.")}},
        [&workspace](int tab) { workspace.navigation.set(&Navigation::modelTab, static_cast<ModelTab>(tab)); });
    auto* stack =
        new LazyStack({[&workspace] { return new BrokenRulesView(workspace.draft, workspace.focus); },
                       [&workspace] { return new SandboxView(workspace.sandbox); },
                       [&workspace] { return new MatrixView(workspace.document, workspace.matrix, workspace.focus); },
                       [&workspace] { return new FixingView(workspace.draft); }});
    QWidget* right =
        group(column({new EnergyPanel(workspace.draft, workspace.matrix), {card(column({tabs, {stack, 1}})), 1}}, gap));
    setLayout(row({{elastic(board), 9}, {elastic(right), 11}}, gap));

    follow(this, {&workspace.draft, &workspace.display, &workspace.navigation}, [=, &workspace] {
        const auto isOffered = [&](ModelTab tab) {
            const Domain& domain = workspace.document.domain();
            return tab == ModelTab::Energy ? domain.hasConstraints() : tab != ModelTab::Fixing || domain.hasGivens();
        };
        const ModelTab tab =
            isOffered(workspace.navigation->modelTab) ? workspace.navigation->modelTab : ModelTab::Matrix;
        for (const ModelTab each : {ModelTab::Energy, ModelTab::Fixing})
            tabs->setOffered(each, isOffered(each));
        tabs->setCurrent(tab);
        stack->setCurrent(tab);
        draft->setEnabled(tab != ModelTab::Fixing);
        if (tab == ModelTab::Fixing)
            board->setScene({workspace.document.problem()}, BoardPanel::Editing::Givens);
        else
            board->setScene(workspace.draft.scene(*workspace.display), BoardPanel::Editing::Bits);
    });
}

} // namespace annealscope
