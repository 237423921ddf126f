#include "views/model/energy_panel.h"

#include "io/text/format.h"
#include "io/text/messages.h"
#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/figure_row.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/model/weights_panel.h"
#include "views/settings/setting_controls.h"

namespace annealscope {

EnergyPanel::EnergyPanel(const Draft& draft, Shared<MatrixOptions>& matrix, const Shared<Navigation>& navigation)
    : m_draft(draft), m_matrix(matrix), m_navigation(navigation), m_document(draft.document())
{
    QWidget* byFamily = described(makeFamilies(), "weights", {});
    QWidget* penalty = new WeightsPanel(draft);
    makeCard(this, column({makeSum(), asPart(Part::Families, navigation, group(column({byFamily, penalty}))),
                           asPart(Part::Options, navigation, makeOptions())},
                          4));
    follow(this, {&m_document}, [this, byFamily, penalty] {
        byFamily->setVisible(m_document.domain().statement.hasUnitWeights);
        penalty->setVisible(m_document.domain().takesPenalty());
    });
}

QWidget* EnergyPanel::makeSum()
{
    auto* figures = new FigureRow;
    auto* judgement = new Caption("judgement", 2);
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
    return group(row({{figures, 5}, {judgement, 2}}));
}

QWidget* EnergyPanel::makeFamily(const Parameter& weight)
{
    QCheckBox* toggle = checkBox("", translated(weight.title), tr("Switch this family of rules on or off."),
                                 [this, &weight](bool on) { m_document.setParameter(weight, on ? 1 : 0); });
    toggle->setObjectName(QString::fromStdString(weight.name + "-switch"));
    NumberField* field = numberField(m_document, weight)->withWidth(5);
    field->setAccessibleName(tr("Weight (%1)").arg(translated(weight.title)));
    auto* cost = described(new Caption("", 1, 1.1, true), "familyCost", {},
                           tr("What this family's broken rules add to the energy."));
    QWidget* box = group(column({{toggle, 1}, {row({field, spacer}), 1}, {cost, 1}}, 2));
    follow(this, {&m_draft}, [=, this, &weight] {
        const Domain::Statement& statement = m_document.domain().statement;
        if (!weight.appliesTo(m_document.domain(), m_document.settings()))
            return;
        const State state = m_draft.state();
        double sum = 0;
        for (const Constraint& constraint : statement.constraints) {
            if (statement.families[constraint.family] == weight.family)
                sum += std::pow(constraint.bitsOn(state) - 1, 2) * *weight.field.get(m_document.settings());
        }
        toggle->setChecked(weight.field.get(m_document.settings()) > 0);
        cost->say(u' ' + format::value(sum), sum > 0 ? Tone::Bad : Tone::Muted);
    });
    return box;
}

QWidget* EnergyPanel::makeFamilies()
{
    QBoxLayout* table = row({column({{label(tr("Rules"), Tone::Muted), 1},
                                     {label(tr("Weight"), Tone::Muted), 1},
                                     {label(tr("Penalty"), Tone::Muted), 1}},
                                    2)});
    QWidget* box = group(table);
    for (const Parameter& parameter : parameters()) {
        if (parameter.place == Parameter::Place::ModelPage)
            table->addWidget(makeFamily(parameter), 1);
    }
    return box;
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
    return group(row({constant, spacer, asPart(Part::Families, m_navigation, holdBeta)}));
}

} // namespace annealscope
