#include "model/pages/live_run.h"

#include <QScopedValueRollback>

namespace annealscope {

LiveRun::LiveRun(const Document& document, Annealer& annealer, Transport& transport,
                 const Shared<Navigation>& navigation)
    : m_document(document), m_annealer(annealer), m_transport(transport), m_navigation(navigation)
{
    connect(&document, &Document::setupChanged, this, [this] { m_isDue = true; });
    connect(&annealer, &Annealer::replaced, this, [this] {
        if (m_isReplacing)
            return;
        m_next.clear();
        m_isDue = true;
        m_isKnownQuick = false;
    });
    connect(&annealer, &Annealer::finished, this, [this] {
        m_isKnownQuick = m_isKnownQuick || (m_annealer.run()->isComplete() && m_annealer.run()->seconds < quickSeconds);
    });
    // The cursor goes to the end before the run is announced as finished, so that its best read is shown there.
    connect(&annealer, &Annealer::changed, this, [this] {
        if (m_isReplacing)
            m_transport.seek(m_annealer.run()->sweeps());
    });
}

bool LiveRun::isDueInEditor() const
{
    return m_isDue && m_navigation->page == Page::Model && m_document.isWritten()
           && m_document.problem()->full().size() > 0
           && !m_annealer.isRunOf(m_document.setup().domain, m_document.settings());
}

/// A hand-in is marked by its results, so in a lab only the student makes them.
bool LiveRun::followsEdits() const
{
    return m_isKnownQuick && isAllowed && quickSeconds > 0 && !m_document.contents().lab
           && !m_document.settings().samples
           && (m_navigation->page == Page::Anneal || m_navigation->page == Page::Model);
}

bool LiveRun::isDueQuickly() const
{
    return m_isDue && followsEdits() && !m_annealer.isRunOf(m_document.setup().domain, m_document.settings());
}

void LiveRun::stop()
{
    const bool wasBusy = isBusy();
    m_isDue = false;
    m_next.clear();
    if (wasBusy)
        emit changed();
}

void LiveRun::replaceRun(const std::function<void()>& replace)
{
    const QScopedValueRollback isReplacing(m_isReplacing, true);
    replace();
}

void LiveRun::poll(double seconds)
{
    // A busy machine should not end the reruns, but an edit that makes the run a long one should.
    constexpr double patience = 3;
    m_runningFor += seconds;
    m_next.poll();
    if (isDueInEditor()) {
        m_next.clear();
        m_isKnownQuick = false;
        replaceRun([this] { m_annealer.start(m_document.problem(), m_document.settings()); });
    } else if (m_next.run() && !m_next.isBusy()) {
        // During a drag it is already out of date, but it is nearer than the run on screen. After an undo it is not.
        if (!m_annealer.isRunOf(m_document.setup().domain, m_document.settings()))
            replaceRun([this] { m_annealer.adopt(*m_next.run()); });
        m_next.clear();
        emit changed();
    } else if (m_next.isBusy() && m_runningFor > patience * quickSeconds) {
        stop();
        m_isKnownQuick = false;
    } else if (!m_next.isBusy() && isDueQuickly()) {
        m_runningFor = 0;
        m_next.start(m_document.problem(), m_document.settings());
    }
}

} // namespace annealscope
