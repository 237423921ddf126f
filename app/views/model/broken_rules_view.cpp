#include "views/model/broken_rules_view.h"

#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/kit/follow.h"

namespace annealscope {

BrokenRulesView::BrokenRulesView(const Draft& draft, Shared<Focus>& focus)
    : TextTable("brokenRules", tr("Broken rules"),
                {{tr("Broken rule"), {}, true},
                 {tr("Bits on"), tr("The rule wants exactly one.")},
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

void BrokenRulesView::refresh()
{
    const auto state = m_draft.state();
    m_broken = m_draft.document().domain().broken(state);
    setRows(static_cast<int>(m_broken.size()),
            [broken = m_broken, problem = m_draft.document().problem(), state](int line) {
                const Constraint& constraint = problem->domain().statement.constraints[broken[line]];
                const double weight = problem->domain().weightIn(problem->formulation(), constraint.family);
                const int on = constraint.bitsOn(state);
                return std::vector<Cell>{
                    Descriptions::constraint(*problem, broken[line]), QString::number(on),
                    QStringLiteral("%1 × (%2 − 1)² = %3")
                        .arg(format::value(weight), QString::number(on), format::value(weight * (on - 1) * (on - 1)))};
            });
}

} // namespace annealscope
