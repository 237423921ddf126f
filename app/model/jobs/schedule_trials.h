#pragma once

#include "annealscope/run/score.h"
#include "model/document/document.h"
#include "model/jobs/annealer.h"

namespace annealscope {

/// Keeps the document's schedule and the pinned ones tried with the fast engine, on one budget.
/// They run one at a time, so that their times compare.
class ScheduleTrials : public Observable {
    Q_OBJECT

public:
    struct Trial {
        Settings settings;                   ///< What it should show.
        std::shared_ptr<const Run> result{}; ///< The last one that finished.
        bool isCurrent = false;              ///< False while the result is of earlier settings.
    };

    explicit ScheduleTrials(const Document& document);

    /// The document's schedule, then the pinned ones.
    [[nodiscard]] const std::vector<Trial>& trials() const { return m_trials; }
    [[nodiscard]] bool isBusy() const;
    /// True if the user stopped it; an edit or resume() sets it going again.
    [[nodiscard]] bool isHalted() const { return m_halted; }
    /// It belongs to the model, so it stays while schedules that cannot measure it are tried.
    [[nodiscard]] const std::optional<FreezingWindow>& freezing() const { return m_freezing; }
    /// The share of the running trial's reads that have finished.
    [[nodiscard]] double progress() const;

    /// Nothing runs while nobody is looking.
    void setActive(bool active);
    /// For an experiment whose saved trials were made so. It holds whenever the setup is as it is now.
    void setUsesFastEngine(bool uses);
    [[nodiscard]] bool usesFastEngine() const;
    /// True while the edited schedule's result is only a quick estimate by the other engine.
    [[nodiscard]] bool showsPreview() const;
    void halt();
    void resume();
    void poll(double seconds);

private:
    void sync();
    void takeResult();
    [[nodiscard]] const Trial* nextDue() const;

    const Document& m_document;
    std::vector<Trial> m_trials;
    Annealer m_annealer;
    std::shared_ptr<const Problem> m_problem;
    std::optional<FreezingWindow> m_freezing;
    double m_runningFor = 0;
    bool m_active = false;
    bool m_halted = false;
    std::optional<Setup> m_savedAsFast;
};

} // namespace annealscope
