#include "views/model/draft_bar.h"

#include "io/text/format.h"
#include "model/document/presets.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/kit/number_field.h"

namespace annealscope {

DraftBar::DraftBar(Draft& draft, std::function<void(double)> annealOn) : m_draft(draft)
{
    const auto startingBeta = [this] {
        return m_beta.value_or(
            presetSchedule(Preset::Constant, m_draft.document().problem()->defaultRange()).points.front().beta);
    };
    auto* beta = new NumberField("annealOnBeta", QStringLiteral("β"), tr("The inverse temperature to go on from."),
                                 limits::beta, NumberField::Kind::Real, [this](double value) { m_beta = value; });
    QPushButton* states =
        menuButton("takeState", {}, tr("Put a state on the board."), [this](QMenu& menu) { listStates(menu); });
    follow(this, {&draft.document()}, [beta, startingBeta, states, &draft] {
        beta->setValue(startingBeta());
        const std::size_t kept = draft.document().contents().kept.size();
        states->setText(kept == 0 ? tr("State") : tr("State (%1 kept)").arg(kept));
    });
    setLayout(wrappingRow(
        {states,
         button("keepState", tr("Keep"), tr("Keep this state in the experiment, to be taken up again or handed in."),
                [this] { keepState(); }),
         spacer,
         row({button("annealOn", tr("Anneal on from β ="), tr("Run with every read starting from this state."),
                     [annealOn = std::move(annealOn), startingBeta] { annealOn(startingBeta()); }),
              beta->withWidth(5.4)})}));
}

void DraftBar::listStates(QMenu& menu)
{
    Document& document = m_draft.document();
    const auto offer = [&](const char* id, const QString& text, std::optional<State> state) {
        return addEntry(menu, QLatin1String(id), text,
                        [&document, state = std::move(state)] { document.setDraft(state); });
    };
    const int size = document.problem()->full().size();
    addEntry(menu, QStringLiteral("takeCursor"), tr("The paused sweep"), [this] {
        m_draft.takePausedState();
    })->setEnabled(m_draft.hasPausedState());
    addEntry(menu, QStringLiteral("takeSolution"),
             !document.domain().hasObjective() ? tr("A solution") : tr("The best state found"),
             [this] { m_draft.takeSolution(); });
    if (document.domain().hasGivens())
        offer("takeGivens", tr("The givens alone"), document.domain().statement.givens);
    offer("takeAllOff", tr("All bits off"), State(size, 0));
    offer("takeAllOn", tr("All bits on"), State(size, 1));

    const std::vector<KeptState>& kept = document.contents().kept;
    if (kept.empty())
        return;
    menu.addSeparator();
    for (const KeptState& each : kept)
        offer("takeKept", each.name, each.bits);
    menu.addSeparator();
    addEntry(menu, QStringLiteral("forgetKept"), tr("Forget the kept states"),
             [&document] { document.edit([](Experiment& contents) { contents.kept.clear(); }); });
}

void DraftBar::keepState()
{
    State state = m_draft.state();
    const std::size_t number = m_draft.document().contents().kept.size() + 1;
    const QString name =
        tr("State %1 (E = %2)").arg(number).arg(format::value(m_draft.document().problem()->fullEnergy(state)));
    m_draft.document().edit([&](Experiment& contents) { contents.kept.push_back({name, std::move(state)}); });
}

} // namespace annealscope
