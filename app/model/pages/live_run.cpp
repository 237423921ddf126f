#include "model/pages/live_run.h"

#include <QScopedValueRollback>

namespace annealscope {

LiveRun::LiveRun(const Document& document, Annealer& annealer, Replay& replay, const Shared<Navigation>& navigation)
    : m_document(document), m_annealer(annealer), m_navigation(navigation)
{
    connect(&document, &Document::setupChanged, this, [this] { m_isDue = true; });
    connect(&annealer, &Annealer::replaced, this, [this] {
        m_isDue = true;
        m_ownsRun = false;
    });
    // The Anneal page then opens on the read that the editor's picture shows.
    connect(&annealer, &Annealer::finished, this, [this, &replay] {
        if (m_ownsRun && m_navigation->page == Page::Model) {
            replay.watch(m_annealer.run()->tally.foremostRead());
            replay.transport().seek(m_annealer.run()->sweeps());
        }
    });
}

bool LiveRun::isBusy() const
{
    return m_isDue && m_navigation->page == Page::Model && m_document.isWritten()
           && m_document.problem()->full().size() > 0
           && !m_annealer.isRunOf(m_document.setup().domain, m_document.settings());
}

void LiveRun::poll()
{
    if (!isBusy())
        return;
    const QScopedValueRollback isStarting(m_isStarting, true);
    m_annealer.start(m_document.problem(), m_document.settings());
    m_ownsRun = true;
}

} // namespace annealscope
