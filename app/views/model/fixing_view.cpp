#include "views/model/fixing_view.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/settings/setting_controls.h"

namespace annealscope {

FixingView::FixingView(const Draft& draft)
    : m_draft(draft), m_table(new TextTable("fixingTable", tr("Before and after fixing"),
                                            {{{}, {}, true}, {tr("Full model")}, {tr("After fixing")}})),
      m_shares(row({}, 1)), m_counts(new FigureRow)
{
    const Theme theme = Theme::of(this);
    for (const QColor& colour : {theme.ink, theme.line, theme.on}) {
        auto* share = new QWidget;
        share->setFixedHeight(ems(this, 0.8));
        share->setPalette(QPalette(colour, colour));
        share->setAutoFillBackground(true);
        m_shares->addWidget(share);
    }
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    setLayout(column({controlFor(draft.document(), parameterNamed("fix")),
                      m_counts,
                      m_shares,
                      {m_table, 1},
                      paragraph(tr("Fixed values are substituted into the terms, so every state keeps its energy. "
                                   "Point at a dot on the board to see which given fixed that bit."),
                                Tone::Muted)}));
    follow(this, {&draft}, [this] { refresh(); });
}

void FixingView::refresh()
{
    const Problem& problem = *m_draft.document().problem();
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
    compare(tr("Energy, free bits all 0"), State(sampled.size(), 0));
    compare(tr("Energy, free bits all 1"), State(sampled.size(), 1));
    compare(tr("Energy, your free bits"), problem.fixing().freePart(m_draft.state()));
    m_table->setRows(static_cast<int>(rows.size()), [rows](int line) { return rows[line]; });

    const auto on = static_cast<int>(std::ranges::count(problem.fixing().expand(State(sampled.size(), 0)), 1));
    const std::array counts{on, full.size() - sampled.size() - on, sampled.size()};
    m_counts->setFigures({{"fixedOn", tr("Fixed at 1"), format::count(counts[0]), tr("The givens themselves.")},
                          {"fixedOff", tr("Fixed at 0"), format::count(counts[1]),
                           tr("The bits that clash directly with a given."), Tone::Muted},
                          {"free", tr("Left to anneal"), format::count(counts[2]),
                           tr("The variables of the model that is sampled."), Tone::Accent}});
    for (int index = 0; index < std::ssize(counts); ++index)
        m_shares->setStretch(index, counts[index]);
}

} // namespace annealscope
