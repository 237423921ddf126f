#include "views/model/fixing_view.h"

#include "model/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/settings/setting_controls.h"

namespace annealscope {

FixingView::FixingView(Workspace& workspace)
    : m_workspace(workspace), m_table(new TextTable("fixingTable", tr("Before and after fixing"),
                                                    {{{}, {}, true}, {tr("Full model")}, {tr("After fixing")}})),
      m_summary(described(paragraph(), "fixingSummary", {}))
{
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    setLayout(column({SettingControls::fixing(workspace.document),
                      m_summary,
                      {m_table, 1},
                      paragraph(tr("Point at a dot on the board to see which given fixed that bit."), Tone::Muted)}));
    follow(this, {&workspace.document, &workspace.replay}, [this] { refresh(); });
}

void FixingView::refresh()
{
    const Problem& problem = *m_workspace.document.problem();
    const Qubo& full = problem.full();
    const Qubo& sampled = problem.sampled();
    std::vector<std::vector<TextTable::Cell>> rows{
        {tr("Variables"), format::count(full.size()), format::count(sampled.size())},
        {tr("Pairs"), format::value(static_cast<double>(full.pairCount())),
         format::value(static_cast<double>(sampled.pairCount()))},
        {tr("Constant"), format::value(full.offset()), format::value(sampled.offset())}};
    const QColor accent = Theme::of(this).on;
    const auto compare = [&](const QString& name, const State& free) {
        rows.push_back({name,
                        {format::value(full.energy(problem.fixing().expand(free))), accent},
                        {format::value(sampled.energy(free)), accent}});
    };
    compare(tr("Energy with the free bits all off"), State(sampled.size(), 0));
    compare(tr("Energy with the free bits all on"), State(sampled.size(), 1));
    compare(tr("Energy with the free bits as in your state"), problem.fixing().freePart(m_workspace.handState()));
    m_table->setRows(static_cast<int>(rows.size()), [rows](int line) { return rows[line]; });

    const auto on = std::ranges::count(problem.fixing().expand(State(sampled.size(), 0)), 1);
    m_summary->setText(
        tr("Fixed on: %1. Fixed off: %2. Their values are substituted into the terms, so every state keeps its energy.")
            .arg(format::count(on), format::count(full.size() - sampled.size() - on)));
}

} // namespace annealscope
