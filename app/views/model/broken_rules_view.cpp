#include "views/model/broken_rules_view.h"

#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/kit/follow.h"

namespace annealscope {

BrokenRulesView::BrokenRulesView(Workspace& workspace)
    : TextTable("brokenRules", tr("Broken rules"),
                {{tr("Broken rule"), {}, true},
                 {tr("Bits on"), tr("The rule wants exactly one.")},
                 {tr("Weight × (on − 1)²"), tr("The rule's penalty. These add up to the energy.")}}),
      m_workspace(workspace)
{
    setEmptyText(tr("No rule is broken."));
    connect(this, &TextTable::rowPointed, this, [this](int line) {
        m_workspace.focus.set(
            {.rule = line >= 0 && line < std::ssize(m_broken) ? std::optional(m_broken[line].rule) : std::nullopt});
    });
    follow(this, {&workspace.document, &workspace.replay}, [this] { refresh(); });
}

void BrokenRulesView::refresh()
{
    const Board* givens = m_workspace.document.givens();
    if (!givens)
        return;
    const Weights weights = m_workspace.document.settings().formulation.weights;
    m_broken = brokenRules(*givens, weights, m_workspace.draftState());
    setRows(static_cast<int>(m_broken.size()), [broken = m_broken, shape = givens->shape(), weights](int line) {
        const BrokenRule& each = broken[line];
        return std::vector<Cell>{
            Descriptions::rule(shape, each.rule), QString::number(each.bitsOn),
            QStringLiteral("%1 × (%2 − 1)² = %3")
                .arg(format::value(weights[each.rule.family]), QString::number(each.bitsOn), format::value(each.cost))};
    });
}

} // namespace annealscope
