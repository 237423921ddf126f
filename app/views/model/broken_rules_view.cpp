#include "views/model/broken_rules_view.h"

#include "io/reports/formulas.h"
#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {

BrokenRulesView::BrokenRulesView(const Draft& draft, Shared<Focus>& focus)
    : TextTable("brokenRules", tr("Broken rules"),
                {{tr("Broken rule"), {}, true},
                 {tr("Bits on"), tr("What the left side of the rule comes to in this state.")},
                 {tr("Weight × (on − 1)²"), tr("The rule's penalty. These add up to the energy.")}}),
      m_draft(draft)
{
    setEmptyText(tr("No rule is broken."));
    connect(this, &TextTable::rowPointed, this, [this, &focus](int line) {
        focus.set(
            {.constraint = line >= 0 && line < std::ssize(m_broken) ? std::optional(m_broken[line]) : std::nullopt});
    });
    follow(this, {&draft}, [this] { refresh(); });
}

void BrokenRulesView::resizeEvent(QResizeEvent* event)
{
    setColumnHidden(1, width() < ems(this, 34)); // the last column's formula has that number too
    TextTable::resizeEvent(event);
}

void BrokenRulesView::refresh()
{
    const auto state = m_draft.state();
    const Problem& current = *m_draft.document().problem();
    const bool countsBits = std::ranges::all_of(current.domain().statement.constraints, &Constraint::isExactlyOne);
    // With the wrong slack bits a rule that holds still costs.
    m_broken.clear();
    for (int index = 0; const Constraint& constraint : current.domain().statement.constraints) {
        const Penalty& penalty = current.penalties()[index];
        if (constraint.violation(state) > 0 || penalty.at(penalty.sumIn(constraint, state)) != 0)
            m_broken.push_back(index);
        ++index;
    }
    setTitle(1, countsBits ? tr("Bits on") : tr("Sum"));
    setTitle(2, countsBits ? tr("Weight × (on − 1)²") : tr("Penalty"));
    setRows(static_cast<int>(m_broken.size()), [broken = m_broken, problem = m_draft.document().problem(),
                                                state](int line) {
        const Constraint& constraint = problem->domain().statement.constraints[broken[line]];
        const QString name = Descriptions::constraint(*problem, broken[line]);
        return std::vector<Cell>{constraint.violation(state) > 0 ? name : tr("%1 (it holds)").arg(name),
                                 format::value(constraint.sum(state)), penaltyValueText(*problem, broken[line], state)};
    });
}

} // namespace annealscope
