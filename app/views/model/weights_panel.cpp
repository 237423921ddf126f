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

namespace annealscope {

namespace {

/// Others are reached through their constraints.
constexpr int mostFamiliesShown = 6;

} // namespace

WeightsPanel::WeightsPanel(const Draft& draft) : m_draft(draft), m_document(draft.document())
{
    auto* reason = new Caption("penaltyReason", 2, 0.9);
    auto* split = new Caption("penaltySplit");
    const Parameter& inequality = parameterNamed("inequality");
    QWidget* encoding = group(row({label(translated(inequality.title)), controlFor(m_document, inequality)}));
    QBoxLayout* table = row({column({{label(tr("Rules"), Tone::Muted), 1},
                                     {label(tr("Weight"), Tone::Muted), 1},
                                     {label(tr("Penalty"), Tone::Muted), 1}},
                                    2)});
    for (int family = 0; family < mostFamiliesShown; ++family)
        table->addWidget(makeFamily(family), 1);
    QWidget* byFamily = group(table);
    setLayout(column({row({{split, 1}, encoding}),
                      row({label(tr("Weight of the constraints")),
                           numberField(m_document, parameterNamed("penalty"))->withWidth(5),
                           {reason, 1}},
                          gap),
                      byFamily},
                     2));

    follow(this, {&draft}, [=, this, &inequality] {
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
        byFamily->setVisible(domain.statement.families.size() > 1);
    });
}

QWidget* WeightsPanel::makeFamily(int family)
{
    auto* name = new Caption("familyName");
    NumberField* field = familyWeightField("ownWeight", m_document, [family] { return family; });
    auto* cost = described(new Caption("", 1, 1.1, true), "familyCost", {},
                           tr("What this family's broken rules add to the energy."));
    QWidget* box = group(column({{name, 1}, {row({field->withWidth(5), spacer}), 1}, {cost, 1}}, 2));
    follow(this, {&m_draft}, [=, this] {
        const Problem& problem = *m_document.problem();
        const Domain::Statement& statement = problem.domain().statement;
        box->setVisible(family < std::ssize(statement.families));
        if (box->isHidden())
            return;
        const State state = m_draft.state();
        double sum = 0;
        bool isWeighted = false;
        for (auto penalty = problem.penalties().begin(); const Constraint& constraint : statement.constraints) {
            sum += constraint.family == family ? penalty->at(penalty->sumIn(constraint, state)) : 0;
            isWeighted = isWeighted || (constraint.family == family && !constraint.softWeight);
            ++penalty;
        }
        name->say(Descriptions::family(problem.domain(), statement.families[family]));
        showFamilyWeight(*field, problem, family);
        field->setEnabled(isWeighted);
        if (!isWeighted)
            field->setPlaceholderText(tr("soft"));
        cost->say(u' ' + format::value(sum), sum > 0 ? Tone::Bad : Tone::Muted);
    });
    return box;
}

} // namespace annealscope
