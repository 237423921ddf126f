// Steps 1 to 5: what the model is.

#include "annealscope/encoding/encoding.h"
#include "annealscope/encoding/penalties.h"
#include "io/experiment/examples.h"
#include "io/text/format.h"
#include "lesson/step.h"
#include "model/text/descriptions.h"

namespace annealscope {
namespace {

class ModelSteps {
    Q_DECLARE_TR_FUNCTIONS(ModelSteps)

public:
    static Step score();
    static Step exactlyOne();
    static Step whatIsMinimised();
    static Step variables();
    static Step fixing();
};

void stageSolution(Workspace& workspace, ModelTab tab)
{
    stage(workspace, example(QStringLiteral("standard")), {.page = Page::Model, .modelTab = tab}, HeatmapMode::Digits);
    workspace.draft.takeSolution();
}

void stageEmptyGrid(Workspace& workspace, ModelTab tab)
{
    stage(workspace, {{}, Board()}, {.page = Page::Model, .modelTab = tab}, HeatmapMode::Bits);
}

double draftEnergy(const Workspace& workspace)
{
    return workspace.document.problem()->fullEnergy(workspace.draft.state());
}

/// The energy and the broken rules, if the state is the solution but for one empty cell that has so many bits on.
Figures oneCellSpoilt(const Workspace& workspace, int bitsOn)
{
    const Board* givens = workspace.document.problem()->givens();
    const State solution = knownSolution(*workspace.document.problem(), nullptr, workspace.prover);
    const State state = workspace.draft.state();
    if (!givens || solution.empty())
        return {};
    const std::vector<int> cells = differingCells(decode(givens->shape(), state), decode(givens->shape(), solution));
    if (cells.size() != 1 || givens->digit(cells[0]) > 0
        || bitsOnIn(givens->shape(), {Family::Cell, cells[0]}, state) != bitsOn)
        return {};
    return QStringList{format::value(draftEnergy(workspace)),
                       QString::number(brokenRules(*givens, unitWeights, state).size())};
}

Figures energySum(const Workspace& workspace)
{
    const EnergyParts parts = workspace.document.problem()->full().energyParts(workspace.draft.state());
    return QStringList{format::value(parts.offset), format::value(parts.linear), format::value(parts.quadratic),
                       format::value(parts.total())};
}

/// The choice whose text is the number, or the last.
auto choiceEqualTo(const QStringList& choices, std::function<double(const Workspace&)> number)
{
    return [choices, number = std::move(number)](const Workspace& workspace) {
        return static_cast<int>(choices.indexOf(format::value(number(workspace))));
    };
}

Step ModelSteps::score()
{
    const QStringList energies{"1", "2", "3", "6"};
    return {tr("A score for a board"),
            tr("An annealer knows nothing of Sudoku. It can only make one number, the <b>energy</b> <i>E</i>, smaller. "
               "So we charge a penalty for each broken rule: <i>E</i> = 0 then means a completed board."),
            [](Workspace& workspace) { stageSolution(workspace, ModelTab::Energy); },
            {{.question = tr("This board is solved. What will <i>E</i> be with one digit wrong?"),
              .choices = energies,
              .answer = choiceEqualTo(energies, draftEnergy),
              .action = tr("Click a cell with a blue digit, and type another digit."),
              .observe = [](const Workspace& workspace) { return oneCellSpoilt(workspace, 1); },
              .explanation = tr("<i>E</i> = %1, from %2 broken rules. The row, the column and the block each have the "
                                "new digit twice, and each lack the old one.")},
             {.action = tr("Now press Delete, so that the cell has no digit at all."),
              .observe = [](const Workspace& workspace) { return oneCellSpoilt(workspace, 0); },
              .explanation = tr("<i>E</i> = %1, from %2 broken rules: the cell lacks a digit, and so do its row, "
                                "column and block. A gap costs less than a wrong digit.")}}};
}

Step ModelSteps::exactlyOne()
{
    const auto penalties = [](const Sandbox& rule) {
        return QStringList{QString::number(rule.bitsOn()), format::value(rule.squared()),
                           format::value(rule.expanded().total())};
    };
    return {tr("Exactly one"),
            tr("Every rule of Sudoku says “choose exactly one”. For binary variables that is the penalty term"
               "<p align='center'>(<i>x</i><sub>1</sub> + … + <i>x<sub>n</sub></i> − 1)<sup>2</sup></p>"
               "As <i>x</i><sup>2</sup> = <i>x</i>, it expands into a constant, linear terms and pairs."),
            [](Workspace& workspace) { stageEmptyGrid(workspace, ModelTab::ExactlyOne); },
            {{.question = tr("With two bits, which costs more?"),
              .choices = {tr("Choosing none"), tr("Choosing both"), tr("They cost the same")},
              .answer =
                  [](const Workspace& workspace) {
                      const double none = Sandbox{2, workspace.sandbox->weight}.squared();
                      return none > workspace.sandbox->squared() ? 0 : none < workspace.sandbox->squared() ? 1 : 2;
                  },
              .action = tr("Switch both bits on, with the buttons after “x =”."),
              .observe = [](const Workspace& workspace) -> Figures {
                  if (workspace.sandbox->size != 2 || workspace.sandbox->bitsOn() != 2)
                      return {};
                  return QStringList{format::value(workspace.sandbox->squared()),
                                     format::value(Sandbox{2, workspace.sandbox->weight}.squared())};
              },
              .explanation =
                  tr("Both cost %1, and none costs %2. Without that second penalty, an empty board would be perfect.")},
             {.action = tr("Change to 9 bits, and switch on four or more."),
              .observe =
                  [penalties](const Workspace& workspace) {
                      return workspace.sandbox->size == 9 && workspace.sandbox->bitsOn() >= 4
                                 ? Figures(penalties(*workspace.sandbox))
                                 : Figures();
                  },
              .explanation =
                  tr("With %1 on, the square gives %2 and the expansion %3. They agree in every row of the table.")},
             {.action = tr("Bring the penalty down to 0."),
              .observe =
                  [penalties](const Workspace& workspace) {
                      return workspace.sandbox->bitsOn() == 1 ? Figures(penalties(*workspace.sandbox)) : Figures();
                  },
              .explanation = tr(
                  "With %1 on, the square gives %2 and the expansion %3. The rule does not care which one it is.")}}};
}

Step ModelSteps::whatIsMinimised()
{
    const auto inForm = [](MatrixForm form) {
        return [form](const Workspace& workspace) {
            return workspace.matrix->form == form ? energySum(workspace) : Figures();
        };
    };
    return {
        tr("What is minimised"),
        tr("Add up all the penalty terms, and what is left is a <b>QUBO</b>:"
           "<p align='center'><i>E</i> = <i>c</i> + Σ<i>a<sub>i</sub>x<sub>i</sub></i> + "
           "Σ<sub><i>i</i>&lt;<i>j</i></sub> <i>b<sub>ij</sub>x<sub>i</sub>x<sub>j</sub></i></p>"
           "The annealer is handed these coefficients and nothing else. Here they are as a list."),
        [](Workspace& workspace) {
            stageSolution(workspace, ModelTab::Matrix);
            workspace.matrix.set(&MatrixOptions::form, MatrixForm::List);
        },
        {{.action = tr("Change “List” to “Triangular”."),
          .observe = inForm(MatrixForm::Triangular),
          .explanation = tr("The linear coefficients lie on the diagonal, and each pair once above it. Constant %1, "
                            "linear %2 and quadratic %3 still make <i>E</i> = %4.")},
         {.action = tr("Change to “Symmetric”, and zoom in with the wheel to see the numbers."),
          .observe = inForm(MatrixForm::Symmetric),
          .explanation = tr("Each pair is now split into two halves. It is the same model: %1, %2 and %3 make <i>E</i> "
                            "= %4. Always check which form a tool expects.")},
         {.question = tr("Without the constant, what will the solution score?"),
          .choices = {tr("Less than 0"), tr("Still 0"), tr("More than 0")},
          .answer =
              [](const Workspace& workspace) {
                  const double score = draftEnergy(workspace) - workspace.document.problem()->full().offset();
                  return score < 0 ? 0 : score == 0 ? 1 : 2;
              },
          .action = tr("Untick “Include the constant”."),
          .observe = [](const Workspace& workspace) -> Figures {
              if (workspace.matrix->includesConstant)
                  return {};
              return QStringList{format::value(draftEnergy(workspace) - workspace.document.problem()->full().offset())};
          },
          .explanation = tr(
              "It scores %1. The best state is the same, but its energy no longer tells you that it is a solution.")}}};
}

Step ModelSteps::variables()
{
    const QStringList rivalCounts{"8", "20", "28", "32"};
    const auto rivals = [](const Workspace& workspace) {
        return static_cast<double>(workspace.document.problem()->full().neighbours(*workspace.focus->bit).size());
    };
    return {tr("729 variables"),
            tr("A digit is not a bit. So there is one binary variable for each candidate: "
               "<i>x</i>(<i>r</i>,<i>c</i>,<i>d</i>) is 1 if row <i>r</i>, column <i>c</i> holds the digit <i>d</i>. "
               "Two bits in one rule are <b>rivals</b>."),
            [](Workspace& workspace) { stageEmptyGrid(workspace, ModelTab::Matrix); },
            {{.question = tr("How many rivals does a bit have?"),
              .choices = rivalCounts,
              .answer = choiceEqualTo(rivalCounts, rivals),
              .action = tr("Point at any bit on the board."),
              .observe = [rivals](const Workspace& workspace) -> Figures {
                  if (!workspace.focus->bit || workspace.focus->partner)
                      return {};
                  return QStringList{Descriptions::variable(*workspace.document.problem(), *workspace.focus->bit),
                                     format::value(rivals(workspace))};
              },
              .explanation = tr("%1 has %2 rivals in its four rules: cell, row, column and block. Each rule has 8 "
                                "others, but the block shares 4 with the row and the column.")},
             {.setUp =
                  [](Workspace& workspace) {
                      workspace.document.editSettings(
                          [](Settings& settings) { settings.formulation.weights = {{0, 0, 0, 0, 1}}; });
                  },
              .action =
                  tr("The rules are now off. Tick Cell, Row, Column and Block one by one, and watch the matrix fill."),
              .observe = [](const Workspace& workspace) -> Figures {
                  if (workspace.document.settings().formulation.weights != unitWeights)
                      return {};
                  const Qubo& model = workspace.document.problem()->full();
                  const auto terms = static_cast<std::int64_t>(pairTermCount(model));
                  const auto pairs = static_cast<std::int64_t>(model.pairCount());
                  return QStringList{format::count(terms), format::count(pairs), format::count(terms - pairs),
                                     format::count(2 * pairs - terms)};
              },
              .explanation = tr("%1 terms merge into %2 pairs. %3 pairs share two rules and have the coefficient 4; "
                                "the other %4 have 2.")}}};
}

Step ModelSteps::fixing()
{
    const QStringList sizes{"728", "720", "700", "648"};
    const auto shrinkage = [](const Workspace& workspace) {
        const Problem& problem = *workspace.document.problem();
        const State free(problem.sampled().size(), 0);
        return QStringList{format::count(problem.full().size()), format::count(problem.sampled().size()),
                           format::value(problem.full().energy(problem.fixing().expand(free))),
                           format::value(problem.sampled().energy(free))};
    };
    return {tr("Fixing"),
            tr("A given settles its own bit as 1, and its rivals as 0. <b>Substituting</b> those values leaves a "
               "smaller QUBO. Nothing further is deduced: the rest is the annealer's work."),
            [](Workspace& workspace) { stageEmptyGrid(workspace, ModelTab::Fixing); },
            {{.question = tr("How many of the 729 variables will one given leave?"),
              .choices = sizes,
              .answer = choiceEqualTo(
                  sizes, [](const Workspace& workspace) { return workspace.document.problem()->sampled().size(); }),
              .action = tr("Click the top left cell, and type 5."),
              .observe =
                  [shrinkage](const Workspace& workspace) {
                      const Board* givens = workspace.document.problem()->givens();
                      return givens && givens->digit(0) == 5 && givens->filledCount() == 1
                                 ? Figures(shrinkage(workspace).first(2))
                                 : Figures();
                  },
              .explanation = tr("%1 became %2. The given and all its rivals are gone.")},
             {.action = tr("Load the standard puzzle, with the button at the top."),
              .observe =
                  [shrinkage](const Workspace& workspace) {
                      return workspace.document.setup().subject == example(QStringLiteral("standard")).subject
                                 ? Figures(shrinkage(workspace))
                                 : Figures();
                  },
              .explanation = tr("%1 became %2. No energy changes: with the free bits off, the full model gives %3 and "
                                "the small one %4.")},
             {.action = tr("Point at a dot in an empty cell."),
              .observe = [](const Workspace& workspace) -> Figures {
                  const Problem& problem = *workspace.document.problem();
                  const std::optional<int> bit = workspace.focus->bit;
                  if (!bit || !problem.fixing().isFixed(*bit)
                      || problem.givens()->digit(cellOfBit(problem.givens()->shape(), *bit)) > 0)
                      return {};
                  const Board& givens = *problem.givens();
                  const int cell = *settlingGiven(givens, problem.formulation().weights, *bit);
                  return QStringList{Descriptions::variable(problem, *bit), QString::number(givens.digit(cell)),
                                     QString::number(givens.shape().rowOf(cell) + 1),
                                     QString::number(givens.shape().columnOf(cell) + 1)};
              },
              .explanation = tr(
                  "%1 is fixed at 0 by the given %2 at row %3, column %4. Every fixed bit has such a direct cause.")}}};
}

} // namespace

std::vector<Step> modelSteps()
{
    return {ModelSteps::score(), ModelSteps::exactlyOne(), ModelSteps::whatIsMinimised(), ModelSteps::variables(),
            ModelSteps::fixing()};
}

} // namespace annealscope
