#include "model/jobs/scanner.h"

#include "io/text/messages.h"

namespace annealscope {

ScanRequest requestFor(const Parameter& setting)
{
    return {setting.name, {}, Scan{setting}.keepsBudget() ? 5 : ScanRequest().steps};
}

Scanner::Scanner(const Document& document) : m_document(document)
{
    connect(&document, &Document::setupChanged, this, [this] { setRequest(m_request); });
}

std::pair<double, double> Scanner::range() const
{
    return rangeOf(m_request, m_document.settings(), *m_document.problem());
}

bool Scanner::isStale() const
{
    const Scan wanted = requestedScan();
    return requestedSetup() != m_setup || m_request.setting != m_scan.setting.name || wanted.values != m_scan.values;
}

void Scanner::setRequest(const ScanRequest& request)
{
    const std::vector<Parameter> offered = scannableSettings(m_document.domain(), m_document.settings());
    m_request =
        std::ranges::count(offered, request.setting, &Parameter::name) > 0 ? request : requestFor(offered.front());
    stop();
}

Scan Scanner::requestedScan() const
{
    return scanOf(m_request, m_document.settings(), *m_document.problem());
}

Setup Scanner::requestedSetup() const
{
    Setup setup = m_document.setup();
    setup.typed.reset();
    setup.settings = withFastEngine(setup.settings);
    return setup;
}

void Scanner::start(std::size_t onlyPoints)
{
    if (const auto fault = validate(requestedScan(), m_document.settings())) {
        emit notice(Severity::Failure, describe(*fault));
        return;
    }
    m_scan = requestedScan();
    m_setup = requestedSetup();
    m_points.clear();
    Scan work = m_scan;
    work.values.resize(std::min(onlyPoints, work.values.size()));
    m_job.start([work, problem = m_document.problem(), settings = m_setup.settings,
                 threads = workers::threads()](const auto& send, const std::stop_token& stop) {
        workers::giveWay();
        runScan(work, problem, settings, send, {.threads = threads, .stop = stop});
    });
    emit changed();
}

void Scanner::stop()
{
    m_job.cancel();
    emit changed();
}

void Scanner::clear()
{
    m_points.clear();
    setRequest({});
}

void Scanner::poll()
{
    if (m_job.poll([&](const ScanPoint& point) { m_points.push_back(point); }))
        emit changed();
}

} // namespace annealscope
