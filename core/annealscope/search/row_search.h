#pragma once

#include "annealscope/search/search.h"

namespace annealscope {

/// The part of search() that runs the constrained method.
///
/// A read of that method does not depend on how long it is going to be. So the search starts the reads of the default
/// run, and takes them all further in rounds that double. Once they are as long as in the default run, each round drops
/// the worse half. Its outcome is the run of one read that ends where the best answer was first seen.
class RowSearch {
public:
    /// `report` gets the sweeps since its last call, and a beta. Any thread may call it.
    RowSearch(const std::shared_ptr<const Problem>& problem, const Settings& base,
              std::function<void(double beta, std::int64_t sweeps)> report);
    ~RowSearch();

    void runRound(int threads, const std::stop_token& stop);
    /// True once it has done all that the default run does.
    [[nodiscard]] bool hasPassedDefault() const { return m_hasPassedDefault; }
    /// Null before the first round.
    [[nodiscard]] const Run* best() const { return m_best.tally.size() > 0 ? &m_best : nullptr; }

private:
    struct Contender;

    void chooseContenders(int threads);
    void advance(Contender& contender, const std::stop_token& stop) const;
    void offer(const Contender& contender);

    Run m_usual;
    std::function<void(double, std::int64_t)> m_report;
    std::optional<double> m_goal; ///< Without the objective's constant.
    std::vector<Contender> m_contenders;
    int m_readsStarted = 0;
    int m_sweeps = 0; ///< Up to which this round takes each read.
    bool m_hasPassedDefault = false;
    Run m_best;
};

} // namespace annealscope
