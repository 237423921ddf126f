#include "views/model/energy_panel.h"

#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/figure_row.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/model/weights_panel.h"

namespace annealscope {

EnergyPanel::EnergyPanel(Workspace& workspace)
    : m_draft(workspace.draft), m_matrix(workspace.matrix), m_navigation(workspace.navigation),
      m_document(workspace.document)
{
    makeCard(this, column({makeSum(), asPart(Part::Families, m_navigation, new WeightsPanel(workspace)),
                           asPart(Part::Options, m_navigation, makeOptions())},
                          4));
}

QWidget* EnergyPanel::makeSum()
{
    auto* figures = new FigureRow;
    auto* judgement = new Caption("judgement");
    follow(figures, {&m_draft, &m_matrix, &m_navigation}, [this, figures, judgement] {
        const Problem& problem = *m_document.problem();
        const State state = m_draft.state();
        const EnergyParts parts = problem.full().energyParts(state);
        const bool whole = m_matrix->includesConstant;
        const auto term = [](double value) {
            return (value < 0 ? QStringLiteral("− ") : QStringLiteral("+ ")) + format::value(std::abs(value));
        };
        std::vector<Figure> sum(
            {{"constant", tr("Constant"), whole ? format::value(parts.offset) : tr("left out"),
              tr("The energy with every bit off."), whole ? Tone::Plain : Tone::Muted},
             {"linear", tr("Linear"), term(parts.linear),
              tr("The sum of the linear coefficients of the bits that are on.")},
             {"quadratic", tr("Quadratic"), term(parts.quadratic),
              tr("The sum of the quadratic coefficients of the pairs that are both on.")},
             {"total", tr("Energy E"),
              QStringLiteral("= ") + format::value(problem.fullEnergy(state) - (whole ? 0 : parts.offset)),
              tr("What the annealer minimises. The constant moves every state alike."), Tone::Accent}});
        // A lesson starts with the score alone.
        if (m_navigation->modelTab == ModelTab::Energy && !m_navigation->shows(Part::Families))
            sum.erase(sum.begin(), sum.end() - 1);
        figures->setFigures(sum);
        const bool seemsSolved = !problem.domain().hasObjective() && problem.fullEnergy(state) == 0;
        judgement->say(Descriptions::judgement(problem, state), !seemsSolved                ? Tone::Plain
                                                                : problem.isFeasible(state) ? Tone::Good
                                                                                            : Tone::Bad);
    });
    return group(wrappingRow({figures, {judgement->atLeast(12), 1}}, 3 * gap));
}

QWidget* EnergyPanel::makeOptions()
{
    QCheckBox* constant = checkBox("includeConstant", tr("Include the constant"),
                                   tr("Many tools leave it out, and then show negative energies."),
                                   [this](bool on) { m_matrix.set(&MatrixOptions::includesConstant, on); });
    QCheckBox* holdBeta = checkBox(
        "holdBeta", {},
        tr("Unless it is held, the β range follows the weights, and so undoes a change of all of them."),
        [this](bool hold) {
            const Schedule& schedule = m_document.settings().schedule;
            m_document.setSchedule(hold ? m_document.curve()
                                        : Schedule{schedule.kind == ScheduleKind::Linear ? ScheduleKind::Linear
                                                                                         : ScheduleKind::Geometric});
        });
    follow(this, {&m_document, &m_matrix}, [this, constant, holdBeta] {
        const Schedule& schedule = m_document.settings().schedule;
        const std::vector<SchedulePoint> points = m_document.curve().points;
        constant->setChecked(m_matrix->includesConstant);
        holdBeta->setChecked(!schedule.isAutomatic());
        holdBeta->setText(tr("Hold the β range at %1 to %2")
                              .arg(format::rounded(points.front().beta), format::rounded(points.back().beta)));
    });
    return group(wrappingRow({constant, spacer, asPart(Part::Families, m_navigation, holdBeta)}));
}

} // namespace annealscope
