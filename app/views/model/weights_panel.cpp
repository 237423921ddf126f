#include "views/model/weights_panel.h"

#include "io/reports/advice.h"
#include "io/text/format.h"
#include "io/text/messages.h"
#include "model/text/descriptions.h"
#include "views/kit/caption.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/settings/setting_controls.h"
#include "views/settings/weight_slider.h"

namespace annealscope {

namespace {

/// Others are reached through their constraints.
constexpr int mostFamiliesShown = 6;

} // namespace

WeightsPanel::WeightsPanel(Workspace& workspace) : m_draft(workspace.draft), m_document(workspace.document)
{
    auto* reason = new Caption("penaltyReason", 1, 0.9);
    auto* split = new Caption("penaltySplit");
    const Parameter& inequality = parameterNamed("inequality");
    QWidget* encoding = group(row({label(translated(inequality.title)), controlFor(m_document, inequality)}));
    QBoxLayout* table = wrappingRow({column({{label(tr("Rules"), Tone::Muted), 1},
                                             {label(tr("Weight"), Tone::Muted), 1},
                                             {label(tr("Penalty"), Tone::Muted), 1}},
                                            2)});
    for (const Parameter& parameter : parameters()) {
        if (parameter.place == Parameter::Place::ModelPage)
            table->addWidget(makeSwitchedFamily(parameter), 1);
    }
    for (int family = 0; family < mostFamiliesShown; ++family)
        table->addWidget(makeFamily(family), 1);
    QWidget* byFamily = described(group(table), "weights", {});
    QWidget* shared =
        group(column({wrappingRow({{split->atLeast(16), 1}, encoding}), new WeightSlider(workspace), reason}, 2));
    setLayout(column({shared, byFamily}, 2));

    follow(this, {&m_draft}, [=, this, &inequality] {
        const Problem& problem = *m_document.problem();
        const Domain& domain = problem.domain();
        const State state = m_draft.state();
        const double objective = domain.hasObjective() ? problem.objective()->energy(state) : 0;
        const QString penalties = format::value(problem.fullEnergy(state) - objective);
        split->setVisible(domain.hasObjective());
        split->say(domain.statement.sense == Sense::Maximize
                       ? tr("E = −(objective %1) + penalties %2").arg(format::value(0 - objective), penalties)
                       : tr("E = objective %1 + penalties %2").arg(format::value(objective), penalties));
        reason->say(problem.chosenWeight()       ? penaltyReason(problem, true)
                    : domain.statement.weighting ? tr("Empty the field to have it chosen.")
                                                 : QString(),
                    Tone::Muted);
        encoding->setVisible(inequality.appliesTo(domain, m_document.settings()));
        shared->setVisible(domain.takesPenalty());
        byFamily->setVisible(domain.statement.families.size() > 1);
    });
}

QWidget* WeightsPanel::makeSwitchedFamily(const Parameter& weight)
{
    QCheckBox* toggle = checkBox((weight.name + "-switch").c_str(), translated(weight.title),
                                 tr("Switch this family of rules on or off."),
                                 [this, &weight](bool on) { m_document.setParameter(weight, on ? 1 : 0); });
    NumberField* field = numberField(m_document, weight);
    field->setAccessibleName(tr("Weight (%1)").arg(translated(weight.title)));
    return makeColumn(toggle, field, [=, this, &weight]() -> std::optional<int> {
        if (!weight.needs(m_document.domain()))
            return std::nullopt;
        toggle->setChecked(weight.field.get(m_document.settings()) > 0);
        const std::vector<std::string>& families = m_document.domain().statement.families;
        return std::ranges::find(families, weight.family) - families.begin();
    });
}

QWidget* WeightsPanel::makeFamily(int family)
{
    auto* name = new Caption("familyName");
    NumberField* field = familyWeightField("ownWeight", m_document, [family] { return family; });
    return makeColumn(name, field, [=, this]() -> std::optional<int> {
        const Domain& domain = m_document.domain();
        if (!domain.takesPenalty() || family >= std::ssize(domain.statement.families))
            return std::nullopt;
        name->say(Descriptions::family(domain, domain.statement.families[family]));
        showFamilyWeight(*field, *m_document.problem(), family);
        field->setEnabled(std::ranges::any_of(domain.statement.constraints, [&](const Constraint& constraint) {
            return constraint.family == family && !constraint.softWeight;
        }));
        if (!field->isEnabled())
            field->setPlaceholderText(tr("soft"));
        return family;
    });
}

QWidget* WeightsPanel::makeColumn(QWidget* head, NumberField* field, std::function<std::optional<int>()> refresh)
{
    auto* cost = described(new Caption("", 1, 1.1, true), "familyCost", {},
                           tr("What this family's broken rules add to the energy."));
    QWidget* box = group(column({{head, 1}, {row({field->withWidth(5), spacer}), 1}, {cost, 1}}, 2));
    follow(this, {&m_draft}, [this, box, cost, refresh = std::move(refresh)] {
        const std::optional<int> family = refresh();
        box->setVisible(family.has_value());
        if (!family)
            return;
        const Problem& problem = *m_document.problem();
        const State state = m_draft.state();
        double sum = 0;
        for (auto penalty = problem.penalties().begin();
             const Constraint& each : problem.domain().statement.constraints) {
            sum += each.family == family ? penalty->at(penalty->sumIn(each, state)) : 0;
            ++penalty;
        }
        cost->say(u' ' + format::value(sum), sum > 0 ? Tone::Bad : Tone::Muted);
    });
    return box;
}

} // namespace annealscope
