#include "model/pages/draft.h"

#include "io/reports/advice.h"

namespace annealscope {

Draft::Draft(Document& document, const Replay& replay, Prover& prover)
    : m_document(document), m_replay(replay), m_prover(prover)
{
    connect(&replay.annealer(), &Annealer::changed, this, [this] {
        if (const Run* run = m_replay.annealer().run(); run && run->tally.size() > 0 && m_document.isWritten()) {
            m_best = run->tally.bestFeasible() ? run->tally.bestFeasible()->state : run->tally.bestState();
            m_best.resize(run->problem->encoding().ownBits());
        } else if (!run) {
            m_best.clear();
        }
        // Otherwise the state does not follow the reads, and drawing it again for each would slow them down.
        if (m_document.isWritten() || !m_replay.annealer().isBusy())
            emit changed();
    });
    for (const Observable* source : std::initializer_list<const Observable*>{&document, &replay.moved, &prover})
        connect(source, &Observable::changed, this, &Draft::changed);
    connect(&prover, &Prover::changed, this, [this] {
        if (!m_prover.isBusy() && std::exchange(m_awaitsProof, false) && m_prover.result())
            takeSolution();
    });
}

bool Draft::hasPausedState() const
{
    return m_replay.moment() && m_replay.annealer().run()->problem->source() == m_document.setup().domain;
}

State Draft::state() const
{
    const Encoding& encoding = m_document.problem()->encoding();
    if (!m_counterexample.empty() && std::ssize(m_counterexample) == encoding.ownBits())
        return encoding.completed(m_counterexample);
    if (const std::optional<State>& draft = m_document.contents().draft)
        return encoding.completed(*draft);
    if (m_document.isWritten())
        return encoding.completed(std::ssize(m_best) == encoding.ownBits() ? m_best : State(encoding.ownBits()));
    if (hasPausedState())
        return encoding.completed(m_replay.moment()->state);
    State givens = m_document.domain().statement.givens;
    givens.resize(encoding.size());
    return givens;
}

Scene Draft::scene(const Display& display) const
{
    return withReference(stateScene(m_document.problem(), state(), display), m_replay.annealer().run(), m_prover,
                         display);
}

void Draft::setCounterexample(State bits)
{
    if (bits == m_counterexample)
        return;
    m_counterexample = std::move(bits);
    emit changed();
}

void Draft::takePausedState()
{
    m_document.setDraft(m_document.isWritten() && hasPausedState() ? std::optional(m_replay.moment()->state)
                                                                   : std::nullopt);
}

void Draft::takeSolution()
{
    State solution = knownSolution(*m_document.problem(), m_replay.annealer().run(), m_prover);
    if (!solution.empty()) {
        m_document.setDraft(std::move(solution));
    } else if (!m_prover.isPossible()) {
        emit notice(Severity::Warning, tr("No feasible state has been found yet. Press Run."));
    } else if (m_prover.result()) {
        emit notice(Severity::Warning, m_document.domain().hasObjective() || m_prover.result()->isFeasible != false
                                           ? whatIsProved(*m_prover.result(), *m_document.problem())
                                           : tr("The exact check proves that this puzzle has no solution."));
    } else {
        m_prover.start();
        m_awaitsProof = true;
    }
}

} // namespace annealscope
