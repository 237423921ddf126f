#include "views/model/energy_panel.h"

#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/figure_row.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/settings/setting_controls.h"

namespace annealscope {

EnergyPanel::EnergyPanel(Workspace& workspace) : m_workspace(workspace), m_document(workspace.document)
{
    QWidget* byFamily = makeFamilies();
    QWidget* penalty = makePenalty();
    makeCard(this, column({makeSum(), byFamily, penalty, makeOptions()}, 4));
    follow(this, {&m_document}, [this, byFamily, penalty] {
        const LabelledQubo* labelled = m_document.problem()->labelled();
        byFamily->setVisible(!labelled);
        penalty->setVisible(labelled && !labelled->constraints.empty());
    });
}

QWidget* EnergyPanel::makeSum()
{
    auto* figures = new FigureRow;
    auto* judgement = new Caption("judgement", 2);
    follow(figures, {&m_document, &m_workspace.replay, &m_workspace.matrix}, [this, figures, judgement] {
        const Problem& problem = *m_document.problem();
        const State state = m_workspace.draftState();
        const EnergyParts parts = problem.full().energyParts(state);
        const bool whole = m_workspace.matrix->includesConstant;
        const auto term = [](double value) {
            return (value < 0 ? QStringLiteral("− ") : QStringLiteral("+ ")) + format::value(std::abs(value));
        };
        figures->setFigures(
            {{"constant", tr("Constant"), whole ? format::value(parts.offset) : tr("left out"),
              tr("The energy with every bit off."), whole ? Tone::Plain : Tone::Muted},
             {"linear", tr("Linear"), term(parts.linear),
              tr("The sum of the linear coefficients of the bits that are on.")},
             {"quadratic", tr("Quadratic"), term(parts.quadratic),
              tr("The sum of the quadratic coefficients of the pairs that are both on.")},
             {"total", tr("Energy E"),
              QStringLiteral("= ") + format::value(problem.fullEnergy(state) - (whole ? 0 : parts.offset)),
              tr("What the annealer minimises. The constant moves every state alike."), Tone::Accent}});
        const bool solves = problem.givens() && problem.solutionIn(state);
        judgement->say(Descriptions::judgement(problem, state), solves ? Tone::Good
                                                                : problem.givens() && problem.fullEnergy(state) == 0
                                                                    ? Tone::Bad
                                                                    : Tone::Plain);
    });
    return group(row({{figures, 5}, {judgement, 2}}));
}

QWidget* EnergyPanel::makeFamilies()
{
    constexpr std::array switchIds{"familyCell", "familyRow", "familyColumn", "familyBlock", "familyGiven"};
    constexpr std::array weightIds{"weightCell", "weightRow", "weightColumn", "weightBlock", "weightGiven"};
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->addWidget(label(tr("Rules"), Tone::Muted), 0, 0);
    grid->addWidget(label(tr("Weight"), Tone::Muted), 1, 0);
    grid->addWidget(label(tr("Penalty"), Tone::Muted), 2, 0);
    std::array<QCheckBox*, families.size()> switches{};
    std::array<Caption*, families.size()> costs{};
    for (int index = 0; index < std::ssize(families); ++index) {
        const Family family = families[index];
        switches[index] = checkBox(
            switchIds[index], Descriptions::family(family), tr("Switch this family of rules on or off."),
            [this, family](bool on) {
                m_document.editSettings([&](Settings& settings) { settings.formulation.weights[family] = on ? 1 : 0; });
            });
        costs[index] = described(new Caption("", 1, 1.1, true), "familyCost", {},
                                 tr("What this family's broken rules add to the energy."));
        costs[index]->setIndent(4);
        NumberField* weight =
            SettingControls::field(m_document, weightIds[index], tr("Weight (%1)").arg(Descriptions::family(family)),
                                   tr("Each of this family's penalties is multiplied by it."), Setting::Weight,
                                   [family](auto& settings) -> auto& {
                                       return settings.formulation.weights.values[static_cast<std::size_t>(family)];
                                   });
        grid->addWidget(switches[index], 0, index + 1);
        grid->addWidget(weight->withWidth(5), 1, index + 1, Qt::AlignLeft);
        grid->addWidget(costs[index], 2, index + 1);
        grid->setColumnStretch(index + 1, 1);
    }
    QWidget* box = group(grid);
    follow(box, {&m_document, &m_workspace.replay}, [this, switches, costs] {
        if (!m_document.givens())
            return;
        const Weights& weights = m_document.settings().formulation.weights;
        const PerFamily cost = costByFamily(brokenRules(*m_document.givens(), weights, m_workspace.draftState()));
        for (std::size_t index = 0; index < families.size(); ++index) {
            switches[index]->setChecked(weights.values[index] > 0);
            costs[index]->say(u' ' + format::value(cost.values[index]),
                              cost.values[index] > 0 ? Tone::Bad : Tone::Muted);
        }
    });
    return box;
}

QWidget* EnergyPanel::makePenalty()
{
    auto* split = new Caption("penaltySplit");
    follow(split, {&m_document, &m_workspace.replay}, [this, split] {
        const Problem& problem = *m_document.problem();
        if (!problem.labelled())
            return;
        const State state = m_workspace.draftState();
        const double objective = problem.labelled()->model.energy(state);
        split->say(tr("E = objective %1 + penalties %2")
                       .arg(format::value(objective), format::value(problem.fullEnergy(state) - objective)));
    });
    return group(row(
        {label(tr("Weight of the constraints")), SettingControls::penalty(m_document)->withWidth(5), {split, 1}}, gap));
}

QWidget* EnergyPanel::makeOptions()
{
    QCheckBox* constant = checkBox("includeConstant", tr("Include the constant"),
                                   tr("Many tools leave it out, and then show negative energies."),
                                   [this](bool on) { m_workspace.matrix.set(&MatrixOptions::includesConstant, on); });
    QCheckBox* holdBeta = checkBox(
        "holdBeta", {},
        tr("Unless it is held, the β range follows the weights, and so undoes a change of all of them."),
        [this](bool hold) {
            const Schedule& schedule = m_document.settings().schedule;
            m_document.setSchedule(hold ? asCurve(schedule, m_document.problem()->sampled())
                                        : Schedule{schedule.kind == ScheduleKind::Linear ? ScheduleKind::Linear
                                                                                         : ScheduleKind::Geometric});
        });
    follow(this, {&m_document, &m_workspace.matrix}, [this, constant, holdBeta] {
        const Schedule& schedule = m_document.settings().schedule;
        const std::vector<SchedulePoint> points = asCurve(schedule, m_document.problem()->sampled()).points;
        constant->setChecked(m_workspace.matrix->includesConstant);
        holdBeta->setChecked(!schedule.isAutomatic());
        holdBeta->setText(tr("Hold the β range at %1 to %2")
                              .arg(format::rounded(points.front().beta), format::rounded(points.back().beta)));
    });
    return group(row({constant, spacer, holdBeta}));
}

} // namespace annealscope
