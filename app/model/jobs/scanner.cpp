#include "model/jobs/scanner.h"

#include "io/text/messages.h"

namespace annealscope {
namespace {

double toOneDigit(double value)
{
    return QString::number(value, 'g', 1).toDouble();
}

} // namespace

Scanner::Scanner(const Document& document) : m_document(document)
{
    connect(&document, &Document::setupChanged, this, &Scanner::stop);
}

std::pair<double, double> Scanner::range() const
{
    if (m_request.range)
        return *m_request.range;
    const Settings& settings = m_document.settings();
    const auto sweeps = static_cast<double>(settings.sweepCount());
    switch (m_request.kind) {
    case ScanKind::HeldBeta: {
        const double tenth = toOneDigit(m_document.problem()->defaultRange().cold / 10);
        return {tenth, 3 * tenth};
    }
    case ScanKind::Sweeps:
        return {std::ceil(sweeps / 10), std::min(sweeps * std::min(10, settings.reads), limitOf(Setting::Sweeps).most)};
    case ScanKind::Weight: break;
    }
    return {0, m_document.domain().hasObjective() ? 10 : 2};
}

bool Scanner::isStale() const
{
    const Scan wanted = requestedScan();
    return requestedSetup() != m_setup || wanted.kind != m_scan.kind || wanted.family != m_scan.family
           || wanted.values != m_scan.values;
}

void Scanner::setRequest(const ScanRequest& request)
{
    m_request = request;
    stop();
}

Scan Scanner::requestedScan() const
{
    const auto [from, to] = range();
    return {m_request.kind, scanValues(m_request.kind, from, to, m_request.steps), m_request.family};
}

Setup Scanner::requestedSetup() const
{
    Setup setup = m_document.setup();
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
