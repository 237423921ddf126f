#include "views/writing/states_view.h"

#include "io/text/format.h"
#include "views/kit/follow.h"
#include "views/kit/theme.h"

namespace annealscope {

StatesView::StatesView(const Draft& draft)
    : TextTable("states", tr("All states"),
                {{tr("State"), tr("Its bits, in the order of Q's rows."), true},
                 {QStringLiteral("E"), tr("Its energy.")},
                 {{}, tr("✗ marks a state that breaks a constraint.")}})
{
    connect(this, &TextTable::rowChosen, this, [this, &draft](int line) {
        if (m_listed == draft.document().problem() && line >= 0 && line < std::ssize(m_states))
            draft.document().setDraft(m_states[line].second);
    });
    follow(this, {&draft}, [this, &draft] {
        if (!canShow(*draft.document().problem()))
            return; // it is about to be hidden
        if (std::exchange(m_listed, draft.document().problem()) != draft.document().problem())
            list();
        mark(static_cast<int>(std::ranges::find(m_states, draft.state(), &std::pair<double, annealscope::State>::second)
                              - m_states.begin()));
    });
}

void StatesView::list()
{
    // A short table reads best as a truth table. In a long one the lowest states would be out of sight.
    constexpr int mostInCountingOrder = 3;
    const int size = m_listed->full().size();
    m_states.clear();
    for (unsigned count = 0; count < 1U << size; ++count) {
        annealscope::State state(size);
        for (int bit = 0; bit < size; ++bit)
            state[bit] = count >> (size - 1 - bit) & 1U;
        m_states.emplace_back(m_listed->fullEnergy(state), state);
    }
    const double lowest = std::ranges::min(m_states).first + roundingOfSums(m_listed->full());
    if (size > mostInCountingOrder)
        std::ranges::sort(m_states);
    setTitle(0, tr("All %1 states").arg(format::count(std::ssize(m_states))));
    setRows(static_cast<int>(m_states.size()),
            [states = m_states, problem = m_listed, lowest, theme = Theme::of(this)](int line) {
                const auto& [energy, state] = states[line];
                QStringList bits;
                for (const int bit : state)
                    bits << QString::number(bit);
                const bool isFeasible = problem->isFeasible(state);
                const QColor colour = energy > lowest ? QColor() : isFeasible ? theme.success : theme.broken;
                const QString mark = QString(isFeasible ? "" : "✗ ") + (energy > lowest ? QString() : tr("lowest"));
                return std::vector<Cell>{
                    {bits.join(state.size() > 6 ? QString() : QStringLiteral(" ")), colour},
                    {format::value(std::abs(energy) <= roundingOfSums(problem->full()) ? 0 : energy), colour},
                    {mark.trimmed(), isFeasible ? colour : theme.broken}};
            });
}

} // namespace annealscope
