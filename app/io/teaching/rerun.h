#pragma once

#include "io/sheets/quantities.h"

#include <deque>
#include <stop_token>

namespace annealscope {

/// Runs of the same instance and settings, which a class hands in again and again, are made once.
class Sampler {
public:
    explicit Sampler(int threads) : m_threads(threads) {}

    /// Both throw if they are stopped.
    [[nodiscard]] std::shared_ptr<const Run> sample(const SharedDomain& instance, const Settings& settings,
                                                    const std::stop_token& stop);
    [[nodiscard]] std::shared_ptr<const Problem> problemOf(const SharedDomain& instance, const Formulation& formulation,
                                                           const std::stop_token& stop);

private:
    int m_threads;
    std::deque<std::shared_ptr<const Problem>> m_problems;
    std::deque<std::shared_ptr<const Run>> m_runs;
};

/// Makes every result of a saved experiment again. It throws FileError if it is stopped.
class Rerun {
public:
    Rerun(const Experiment& saved, Sampler& sampler, std::stop_token stop);

    /// True if the file had any result.
    [[nodiscard]] bool hasRun() const { return m_hasRun; }
    /// The first way in which a result differs from the saved one, or nothing.
    [[nodiscard]] const QString& difference() const { return m_difference; }
    /// That of the Anneal page, or else of the Schedules page. It may be null.
    [[nodiscard]] const Run* run() const { return m_run.get(); }
    [[nodiscard]] bool meets(const Condition& condition, const QString& student, const Assessment* assessment);

private:
    std::shared_ptr<const Run> repeat(const std::optional<SavedResult>& result, const SharedDomain& instance,
                                      const Settings& settings);
    void repeatScan();

    const Experiment& m_saved;
    Sampler& m_sampler;
    std::stop_token m_stop;
    std::shared_ptr<const Problem> m_problem;
    std::shared_ptr<const Run> m_run;
    std::vector<ScanPoint> m_scan;
    std::optional<Proof> m_proof;
    bool m_hasRun = false;
    QString m_difference;
};

} // namespace annealscope
