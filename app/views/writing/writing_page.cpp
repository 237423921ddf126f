#include "views/writing/writing_page.h"

#include "io/kinds/examples.h"
#include "io/text/format.h"
#include "io/text/messages.h"
#include "model/text/evidence.h"
#include "views/board/board_panel.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/model/broken_rules_view.h"
#include "views/model/draft_bar.h"
#include "views/model/matrix_canvas.h"
#include "views/model/penalties_view.h"
#include "views/model/weights_panel.h"
#include "views/writing/assessment_view.h"
#include "views/writing/dial_panel.h"
#include "views/writing/expansion_view.h"
#include "views/writing/reference_view.h"
#include "views/writing/states_view.h"
#include "views/writing/traced_editor.h"

#include <QPointer>
#include <QSplitter>

namespace annealscope {

WritingPage::WritingPage(Workspace& workspace, TableReader readTable, std::function<void()> askReference)
    : m_workspace(workspace), m_readTable(std::move(readTable)), m_askReference(std::move(askReference)),
      m_editor(new TracedEditor(workspace.draft, workspace.compiler, workspace.focus))
{
    auto* states = new StatesView(workspace.draft);
    QWidget* statesCard = elastic(card(column({states})));
    QWidget* matrix = elastic(makeMatrixCard());
    QWidget* tabs = elastic(makeTabsCard());
    QWidget* reference = elastic(card(column({new ReferenceView})));
    QWidget* lower = group(row({{tabs, 3}, {statesCard, 2}}, 4));
    QWidget* upper = group(row({{elastic(makePictureCard()), 1}, {matrix, 1}}, 4));
    QWidget* verdict = makeVerdictCard();
    auto* counterexample = new CounterexampleView;
    QWidget* outcome = group(column({verdict, {counterexample, 11}, {upper, 11}, {lower, 9}, {reference, 20}}, 4));
    if (isNarrow()) {
        setLayout(column({{makeEditorCard(), 2}, {outcome, 3}}, 4));
    } else {
        auto* halves = new QSplitter;
        halves->setChildrenCollapsible(false);
        halves->setHandleWidth(4);
        halves->addWidget(makeEditorCard());
        halves->addWidget(outcome);
        outcome->setMinimumWidth(ems(this, 16));
        halves->setSizes({4600, 5400});
        setLayout(row({halves}));
    }
    setFocusProxy(m_editor);
    m_editor->setMinimumHeight(ems(this, isNarrow() ? 14 : 6));

    follow(this, {&workspace.document, &workspace.navigation, &workspace.verifier}, [=, &workspace] {
        // A file that has never been without a mistake has no model yet.
        const Problem& problem = *workspace.document.problem();
        const bool hasModel = problem.full().size() > 0;
        const bool showsReference = workspace.navigation->showsReference || !hasModel;
        reference->setVisible(showsReference);
        const Assessment* assessment = workspace.verifier.latest().get();
        const bool showsCounterexample =
            workspace.navigation->showsCounterexample && CounterexampleView::canShow(assessment);
        if (showsCounterexample)
            counterexample->setAssessment(*assessment);
        counterexample->setVisible(showsCounterexample);
        verdict->setVisible(workspace.verifier.isActive());
        upper->setVisible(hasModel && !showsCounterexample);
        // The penalties and ties that the program would write are just what such a task asks for.
        const bool givesAway = assessment
                               && (assessment->ruling == Assessment::Ruling::Constraints
                                   || assessment->ruling == Assessment::Ruling::Degree);
        lower->setVisible(!showsReference && !problem.keepsRowsApart() && !givesAway);
        matrix->setVisible(!problem.keepsRowsApart() && !givesAway);
        // It marks the lowest states as good, which beside a counterexample they are not.
        statesCard->setVisible(StatesView::canShow(problem) && !showsCounterexample);
        statesCard->setMinimumWidth(
            ems(statesCard, 11.5 + 0.4 * std::min(problem.full().size(), StatesView::mostBits)));
    });
}

void WritingPage::openTable(const QString& path)
{
    m_readTable(path, [editor = QPointer(m_editor), &document = m_workspace.document](const QString& table) {
        if (editor && document.isWritten() && !editor->takeTable(table))
            emit document.notice(Severity::Warning,
                                 tr("A table needs a model with no mistake, and the cursor outside its data."));
    });
}

QWidget* WritingPage::makeEditorCard()
{
    Shared<Navigation>& navigation = m_workspace.navigation;
    const Document& document = m_workspace.document;
    QLabel* task = described(paragraph({}, Tone::Muted), "modelTask", {});
    QPushButton* table = button(
        "openTable", tr("Table…"),
        tr("Make a CSV file the data of the parameter at the cursor. You can also paste cells from a spreadsheet."),
        [this] { openTable({}); });
    QPushButton* reference = toggleButton("showReference", tr("Syntax"), tr("The language on one page."), navigation,
                                          &Navigation::showsReference);
    connect(m_editor, &CodeEditor::tableDropped, this, &WritingPage::openTable);
    follow(this, {&document, &navigation}, [task, &document] {
        const QString path = document.provenance().path;
        task->setText(path.startsWith(examplePrefix) ? exampleDescription(path.sliced(examplePrefix.size()))
                                                     : QString());
        task->setVisible(!task->text().isEmpty());
    });
    return card(column({task,
                        new DialPanel(m_workspace.document),
                        {m_editor, 1},
                        wrappingRow({{makeStatusLine(), 1}, row({table, makeVerifyButton(), reference})})},
                       4));
}

QWidget* WritingPage::makeStatusLine()
{
    QLabel* status = described(paragraph(), "modelStatus", {});
    status->setMinimumHeight(2 * status->fontMetrics().lineSpacing());
    status->setBaseSize(ems(this, 14), 0);
    status->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    follow(status, {&m_workspace.document, &m_workspace.compiler}, [this, status] {
        const Document& document = m_workspace.document;
        const Compiler& compiler = m_workspace.compiler;
        if (!document.isWritten())
            return;
        const auto& model = as<AmplDomain>(document.domain());
        const Encoding& encoding = document.problem()->encoding();
        QStringList parts{tr("Bits: %1").arg(format::count(encoding.size()))};
        if (!model.lowering().ties.empty())
            parts << tr("added for products: %1").arg(format::count(std::ssize(model.lowering().ties)));
        if (encoding.size() > encoding.ownBits())
            parts << tr("slack: %1").arg(format::count(encoding.size() - encoding.ownBits()));
        if (!model.expansion().rows.empty())
            parts << tr("constraints: %1").arg(format::count(std::ssize(model.expansion().rows)));
        parts
            << (document.problem()->keepsRowsApart()
                    ? tr("Its QUBO is too large to build. The constrained method needs none.")
                    : tr("pairs: %1").arg(format::count(static_cast<qint64>(document.problem()->full().pairCount()))));
        for (const mathprog::Remark& note : model.expansion().notes)
            parts << describe(note, model.text());
        // While the next text is being read, what was said of the last one stays, or the line would flicker.
        if (compiler.isBusy() && !status->text().isEmpty())
            return;
        status->setText(compiler.mistake() ? describe(*compiler.mistake(), document.text().toStdString())
                        : document.setup().typed
                            ? tr("This text has not been read to its end. Any edit reads it again.")
                            : parts.join(QStringLiteral(" · ")));
        setTone(status, document.setup().typed ? Tone::Bad : Tone::Muted);
    });
    return status;
}

QWidget* WritingPage::makeVerifyButton()
{
    Verifier& verifier = m_workspace.verifier;
    QPushButton* verify = menuButton(
        "verify", tr("Verify"),
        tr("Decide, as you type, whether this model's best states are exactly the optimal answers of another."),
        [this, &verifier](QMenu& menu) {
            addEntry(menu, QStringLiteral("verifyAgainstFile"), tr("Against a file…"), m_askReference);
            addEntry(menu, QStringLiteral("verifyAgainstPresent"), tr("Against the model as it is now"),
                     [this, &verifier] { verifier.setReference(m_workspace.document.setup().domain); })
                ->setEnabled(!m_workspace.document.setup().typed);
            addEntry(menu, QStringLiteral("stopVerifying"), tr("Stop verifying"), [&verifier] {
                verifier.setReference({});
            })->setEnabled(verifier.isActive());
        });
    follow(this, {&verifier}, [verify, &verifier] { verify->setVisible(!verifier.hasExercise()); });
    return verify;
}

QWidget* WritingPage::makeVerdictCard()
{
    Shared<Navigation>& navigation = m_workspace.navigation;
    QPushButton* toggle =
        toggleButton("showCounterexample", tr("Counterexample"),
                     tr("Show the state that proves the model wrong, or else the model's own picture and its Q."),
                     navigation, &Navigation::showsCounterexample);
    auto* summary = new AssessmentSummary(toggle);
    auto* against = new Caption("verifiedAgainst", 1, 0.9);
    follow(summary, {&m_workspace.verifier, &m_workspace.compiler, &navigation}, [=, this] {
        const Verifier& verifier = m_workspace.verifier;
        const bool isOnItsWay = verifier.isBusy() || m_workspace.compiler.isBusy();
        summary->setAssessment(m_workspace.compiler.mistake() ? nullptr : verifier.latest().get(),
                               verifier.result() != nullptr,
                               m_workspace.compiler.mistake() ? tr("Not verified: the text has a mistake")
                               : isOnItsWay                   ? tr("Verifying…")
                                                              : tr("Not verified: it was stopped"));
        toggle->setVisible(CounterexampleView::canShow(verifier.latest().get()));
        against->setVisible(!verifier.hasExercise());
        against->say(verifier.referenceName().isEmpty() ? tr("Against this model as it was")
                                                        : tr("Against %1").arg(verifier.referenceName()),
                     Tone::Muted);
    });
    return card(column({against, summary}, 0));
}

QWidget* WritingPage::makePictureCard()
{
    Workspace& workspace = m_workspace;
    auto* board = new BoardPanel(workspace.document, workspace.display, workspace.focus, workspace.navigation, false);
    auto* headline = new Caption("liveHeadline", 1, 1.1, true);
    QPushButton* back = button("showBest", tr("Best found"), tr("Put the run's best state back in the picture."),
                               [&workspace] { workspace.document.setDraft({}); });
    QPushButton* prove = button("proveModel", tr("Exact check"), tr("Decide whether any state keeps all constraints."),
                                [&workspace] { workspace.prover.start(); });
    auto* own = new Caption("ownState");
    QWidget* ownRow = group(wrappingRow({{own->atLeast(10), 1}, back}));
    QWidget* head = group(wrappingRow({{headline->atLeast(10), 1}, prove}));
    board->addAboveBoard(head);
    board->layout()->addWidget(ownRow);
    board->layout()->addWidget(
        asPart(Part::Modes, workspace.navigation, new DraftBar(workspace.draft, [&workspace](double beta) {
                   workspace.annealOn(workspace.draft.state(), beta);
               })));
    follow(board, {&workspace.draft, &workspace.display, &workspace.compiler}, [=, &workspace] {
        const Problem& problem = *workspace.document.problem();
        const State state = workspace.draft.state();
        board->setScene(workspace.draft.scene(*workspace.display), BoardPanel::Editing::Bits);
        ownRow->setVisible(workspace.document.contents().draft.has_value());
        own->say(tr("Your state: E = %1").arg(format::value(problem.fullEnergy(state))),
                 problem.isFeasible(state) ? Tone::Plain : Tone::Bad);
        const Run* run = workspace.annealer.run();
        const bool hasResult = run && !workspace.isStale() && run->tally.size() > 0;
        const Prover& prover = workspace.prover;
        prove->setVisible(hasResult && !run->tally.bestFeasible() && !workspace.annealer.isBusy() && prover.isPossible()
                          && !prover.result() && !workspace.document.setup().typed);
        prove->setEnabled(!prover.isBusy());
        if (workspace.compiler.mistake()) {
            headline->say(tr("The last model without a mistake"), Tone::Bad);
        } else if (prover.result() && prover.result()->isFeasible == false) {
            headline->say(tr("Proved: no state is feasible"), Tone::Bad);
        } else if (hasResult) {
            headline->say(Evidence::headline(*run), run->tally.successes() > 0  ? Tone::Good
                                                    : run->tally.bestFeasible() ? Tone::Plain
                                                                                : Tone::Bad);
        } else {
            headline->say(workspace.annealer.isBusy() || workspace.liveRun.isBusy() ? tr("Sampling…")
                                                                                    : tr("Not run yet"),
                          Tone::Muted);
        }
    });
    return board;
}

QWidget* WritingPage::makeMatrixCard()
{
    auto* canvas = new MatrixCanvas;
    auto* title = new Caption("matrixTitle");
    title->setToolTip(plainTip(
        tr("Each pair's coefficient stands once, above the diagonal, and each bit's own on it. The wheel zooms.")));
    connect(canvas, &MatrixCanvas::pointed, this, [this](const Focus& pointed) { m_workspace.focus.set(pointed); });
    follow(canvas, {&m_workspace.document, &m_workspace.focus}, [=, this] {
        const std::shared_ptr<const Problem>& problem = m_workspace.document.problem();
        canvas->setModel({problem}, false);
        canvas->setHighlight(*m_workspace.focus);
        title->say(tr("Q, with the constant %1").arg(format::value(problem->full().offset())), Tone::Muted);
    });
    return card(column({title, {canvas, 1}}, 2));
}

QWidget* WritingPage::makeTabsCard()
{
    static constexpr std::array tabs{ModelTab::Matrix, ModelTab::Energy, ModelTab::Penalties};
    Workspace& workspace = m_workspace;
    auto* choice = new Segments(
        {{"tabExpansion", tr("Expansion"), tr("How each line multiplies out.")},
         {"tabWeights", tr("Weights"), tr("The weights of the constraints, and those that the state breaks.")},
         {"tabPenalties", tr("Penalties"), tr("How each constraint becomes terms of the model.")}},
        [&workspace](int tab) { workspace.navigation.set(&Navigation::modelTab, tabs.at(tab)); });
    auto* stack = new LazyStack({[this, &workspace] {
                                     auto* view = new ExpansionView(workspace.document, workspace.focus);
                                     connect(view, &ExpansionView::chosen, m_editor, &TracedEditor::goTo);
                                     return view;
                                 },
                                 [&workspace] {
                                     auto* broken = new BrokenRulesView(workspace.draft, workspace.focus);
                                     broken->setMinimumHeight(ems(broken, 7));
                                     return scrolling(group(column({new WeightsPanel(workspace), {broken, 1}})));
                                 },
                                 [&workspace] { return new PenaltiesView(workspace.draft, workspace.focus); }});
    follow(stack, {&workspace.document, &workspace.navigation}, [=, &workspace] {
        const bool hasRules = workspace.document.domain().takesPenalty();
        const auto tab = (std::ranges::find(tabs, workspace.navigation->modelTab) - tabs.begin()) % std::ssize(tabs);
        choice->setVisible(hasRules);
        choice->setCurrent(hasRules ? tab : 0);
        stack->setCurrent(hasRules ? tab : 0);
    });
    return card(column({choice, {stack, 1}}, 2));
}

} // namespace annealscope
