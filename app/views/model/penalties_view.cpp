#include "views/model/penalties_view.h"

#include "io/reports/formulas.h"
#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/settings/setting_controls.h"

namespace annealscope {

PenaltiesView::PenaltiesView(const Draft& draft, Shared<Focus>& focus)
    : m_draft(draft), m_document(draft.document()),
      m_table(
          new TextTable("constraints", tr("Constraints"), {{tr("Constraint"), {}, true}, {tr("In bits"), {}, true}})),
      m_formula(described(paragraph({}, Tone::Accent), "penaltyFormula", {})),
      m_explanation(described(paragraph({}, Tone::Muted), "penaltyForm", {})), m_familyName(label({}))
{
    m_familyWeight = familyWeightField("familyWeight", m_document, [this] {
        return m_document.domain().hasConstraints() ? m_document.domain().statement.constraints[chosen()].family : 0;
    });
    const QString softTip = tr("A soft constraint may be broken, at this price for the square of the violation.");
    m_soft = checkBox("soft", tr("Soft"), softTip,
                      [this](bool isSoft) { m_document.soften(chosen(), isSoft ? std::optional(1.0) : std::nullopt); });
    m_softWeight = new NumberField("softWeight", tr("Price"), softTip, limits::weight, NumberField::Kind::Real,
                                   [this](double weight) { m_document.soften(chosen(), weight); });
    m_formula->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_familyName->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setLayout(column(
        {{m_table, 1},
         {scrolling(group(column({m_formula, m_explanation, spacer}, 2))), 1},
         wrappingRow({m_soft, m_softWeight->withWidth(5), spacer, row({m_familyName, m_familyWeight->withWidth(5)})})},
        4));

    connect(m_table, &TextTable::rowPointed, this, [this, &focus](int line) {
        focus.set({.constraint = line >= 0 && m_listed == m_document.problem() ? std::optional(line) : std::nullopt});
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &PenaltiesView::refreshChosen);
    follow(this, {&draft}, [this] {
        refreshTable();
        refreshChosen();
    });
}

int PenaltiesView::chosen() const
{
    return std::max(
        std::min<int>(m_table->currentIndex().row(), static_cast<int>(m_document.problem()->penalties().size()) - 1),
        0);
}

void PenaltiesView::refreshTable()
{
    constexpr std::size_t mostTerms = 5;
    if (std::exchange(m_listed, m_document.problem()) == m_document.problem())
        return;
    const int kept = chosen();
    m_table->setRows(static_cast<int>(m_listed->penalties().size()), [problem = m_listed](int line) {
        return std::vector<TextTable::Cell>{Descriptions::constraint(*problem, line),
                                            constraintText(problem->domain(), line, mostTerms)};
    });
    m_table->mark(kept);
}

void PenaltiesView::refreshChosen()
{
    constexpr std::size_t mostTerms = 12;
    const Problem& problem = *m_document.problem();
    const Domain& domain = problem.domain();
    if (!domain.hasConstraints())
        return; // it is about to be hidden
    const int index = chosen();
    const Constraint& constraint = domain.statement.constraints[index];
    m_formula->setText(penaltyText(problem, index, mostTerms) + u'\n'
                       + tr("In this state: %1").arg(penaltyValueText(problem, index, m_draft.state())));
    QStringList lines{domain.isInferred()
                          ? tr("This group was inferred from the coefficients, which hold this square already.")
                          : Descriptions::form(problem.penalties()[index])};
    if (const QStringList integers = m_document.kind().wording().encodings(domain, index); !integers.isEmpty())
        lines << tr("Its integers, in bits:") << integers.mid(0, mostTerms);
    m_explanation->setText(lines.join(u'\n'));

    m_familyName->setText(
        tr("Weight of “%1”").arg(Descriptions::family(domain, domain.statement.families[constraint.family])));
    showFamilyWeight(*m_familyWeight, problem, constraint.family);
    for (QWidget* control : std::initializer_list<QWidget*>{m_familyName, m_familyWeight})
        control->setVisible(domain.takesPenalty() && !constraint.softWeight);
    m_soft->setVisible(m_document.kind().editing().canSoften());
    m_soft->setChecked(constraint.softWeight.has_value());
    m_softWeight->setVisible(constraint.softWeight.has_value());
    m_softWeight->setValue(constraint.softWeight);
}

} // namespace annealscope
