#include "views/model/model_page.h"

#include "views/board/board_panel.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/model/broken_rules_view.h"
#include "views/model/draft_bar.h"
#include "views/model/energy_panel.h"
#include "views/model/fixing_view.h"
#include "views/model/matrix_view.h"
#include "views/model/penalties_view.h"
#include "views/model/sandbox_view.h"

namespace annealscope {

ModelPage::ModelPage(Workspace& workspace)
{
    auto* board = new BoardPanel(workspace.document, workspace.display, workspace.focus, workspace.navigation, false);
    auto* draft =
        new DraftBar(workspace.draft, [&workspace](double beta) { workspace.annealOn(workspace.draft.state(), beta); });
    board->layout()->addWidget(asPart(Part::States, workspace.navigation, draft));
    auto* tabs = new Segments(
        {{"tabBroken", tr("Broken rules"), tr("Every point of the energy, rule by rule.")},
         {"tabExactlyOne", tr("Exactly one"), tr("One rule on its own, to play with.")},
         {"tabMatrix", tr("Q matrix"), tr("All the coefficients of the model.")},
         {"tabFixing", tr("Fixing"), tr("How the givens make the model smaller.")},
         {"tabPenalties", tr("Penalties"), tr("How each constraint becomes terms of the model.")}},
        [&workspace](int tab) { workspace.navigation.set(&Navigation::modelTab, static_cast<ModelTab>(tab)); });
    auto* stack = new LazyStack(
        {[&workspace] { return new BrokenRulesView(workspace.draft, workspace.focus); },
         [&workspace] { return new SandboxView(workspace.sandbox, workspace.matrix, workspace.navigation); },
         [&workspace] { return new MatrixView(workspace.document, workspace.matrix, workspace.focus); },
         [&workspace] { return new FixingView(workspace.draft); },
         [&workspace] { return new PenaltiesView(workspace.draft, workspace.focus); }});
    auto* energy = new EnergyPanel(workspace);
    QPushButton* edit =
        button("editAsModel", tr("Edit as a model"), tr("Turn this problem into a text that you can change."),
               [&workspace] { workspace.editAsModel(); });
    QWidget* head = group(wrappingRow({tabs, spacer, asPart(Part::Puzzles, workspace.navigation, edit)}));
    QWidget* right =
        group(column({energy, {card(column({asPart(Part::Tabs, workspace.navigation, head), {stack, 1}})), 1}}, 4));
    QBoxLayout* halves = panels({elastic(board), elastic(right)}, 4);
    QLabel* tooLarge = described(paragraph({}, Tone::Muted), "noQubo", {});
    halves->addWidget(tooLarge, 10);
    setLayout(halves);

    follow(this, {&workspace.draft, &workspace.display, &workspace.navigation}, [=, &workspace] {
        const auto isOffered = [&](ModelTab tab) {
            const Domain& domain = workspace.document.domain();
            if (tab == ModelTab::Penalties)
                return domain.hasConstraints() && workspace.document.kind().wording().listsConstraints();
            return tab == ModelTab::Energy ? domain.hasConstraints() : tab != ModelTab::Fixing || domain.hasGivens();
        };
        const Problem& problem = *workspace.document.problem();
        right->setVisible(!problem.keepsRowsApart());
        tooLarge->setVisible(problem.keepsRowsApart());
        tooLarge->setText(tr("This problem's QUBO is too large to build, so there is none to show. The constrained "
                             "method and the exact check need none."));
        const ModelTab tab =
            isOffered(workspace.navigation->modelTab) ? workspace.navigation->modelTab : ModelTab::Matrix;
        for (const ModelTab each : {ModelTab::Energy, ModelTab::Fixing, ModelTab::Penalties})
            tabs->setOffered(each, isOffered(each));
        tabs->setCurrent(tab);
        stack->setCurrent(tab);
        draft->setEnabled(tab != ModelTab::Fixing);
        board->setVisible(tab != ModelTab::ExactlyOne); // one rule by itself has nothing to do with it
        const bool needsRoom = tab != ModelTab::Energy || workspace.navigation->shows(Part::Families);
        halves->setStretch(0, needsRoom ? 9 : 10);
        halves->setStretch(1, needsRoom ? 11 : 10);
        energy->setVisible(tab != ModelTab::ExactlyOne
                           && (tab != ModelTab::Fixing || workspace.navigation->shows(Part::Families)));
        if (tab == ModelTab::Fixing)
            board->setScene({workspace.document.problem()}, BoardPanel::Editing::Givens);
        else
            board->setScene(workspace.draft.scene(*workspace.display), BoardPanel::Editing::Bits);
    });
}

} // namespace annealscope
