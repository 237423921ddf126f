#pragma once

#include "annealscope/run/scan.h"
#include "model/document/document.h"
#include "model/jobs/background.h"

namespace annealscope {

/// Of the same setting, over the range that suits the model.
[[nodiscard]] ScanRequest requestFor(const Parameter& setting);

/// A scan of one setting with the fast engine, on a worker thread.
class Scanner : public Observable {
    Q_OBJECT

public:
    explicit Scanner(const Document& document);

    [[nodiscard]] const ScanRequest& request() const { return m_request; }
    [[nodiscard]] std::pair<double, double> range() const;
    /// The scan that was started last, and what it was started on.
    [[nodiscard]] const Scan& scan() const { return m_scan; }
    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] const std::vector<ScanPoint>& points() const { return m_points; }
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }
    [[nodiscard]] bool isStale() const;

    /// If the setting cannot be scanned here, the first one that can is used.
    void setRequest(const ScanRequest& request);
    /// `onlyPoints` ends it early, to repeat one that had been stopped.
    void start(std::size_t onlyPoints = mostScanPoints);
    void stop();
    void clear();
    void poll();

private:
    [[nodiscard]] Scan requestedScan() const;
    [[nodiscard]] Setup requestedSetup() const;

    const Document& m_document;
    ScanRequest m_request;
    Scan m_scan;
    Setup m_setup;
    std::vector<ScanPoint> m_points;
    Background<ScanPoint> m_job;
};

} // namespace annealscope
