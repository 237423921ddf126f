#pragma once

#include "model/jobs/scanner.h"
#include "model/jobs/schedule_trials.h"
#include "model/pages/comparison.h"

namespace annealscope {

/// Holds the results of an opened experiment against their reruns, as those come in.
class SavedCheck : public Observable {
    Q_OBJECT

public:
    /// The parts must outlive this, and hold the experiment until clear().
    void expect(const Experiment& saved, const Annealer& annealer, const ScheduleTrials& trials, const Scanner& scanner,
                const Comparison& comparison);
    void clear() { m_pending.clear(); }
    /// Tells of any disagreement, and of agreement only above the numbers that it is about.
    void poll(Page inView);

private:
    struct Pending {
        Page page;
        /// Nothing until the rerun is there; then how it differs, if it does.
        std::function<std::optional<QString>()> compare;
    };

    void expectRun(Page page, const std::optional<SavedResult>& saved, std::function<const Run*()> rerun);

    std::vector<Pending> m_pending;
    bool m_disagrees = false;
};

} // namespace annealscope
