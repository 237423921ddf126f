#include "model/saved_check.h"

#include "io/experiment/saved_result.h"

namespace annealscope {

void SavedCheck::expect(const Experiment& saved, const Annealer& annealer, const ScheduleTrials& trials,
                        const Scanner& scanner, const Comparison& comparison)
{
    clear();
    m_disagrees = false;
    expectRun(Page::Anneal, saved.result, [&annealer] { return annealer.run(); });
    for (std::size_t index = 0; index < std::min(saved.pages.trials.size(), trials.trials().size()); ++index) {
        expectRun(Page::Schedules, saved.pages.trials[index], [&trials, index] {
            const ScheduleTrials::Trial& trial = trials.trials()[index];
            return trial.isCurrent ? trial.result.get() : nullptr;
        });
    }
    for (std::size_t index = 0; index < std::min(saved.pages.columns.size(), comparison.columns().size()); ++index)
        expectRun(Page::Compare, saved.pages.columns[index],
                  [&comparison, index] { return comparison.columns()[index]->annealer.run(); });
    if (saved.pages.scanPoints.empty())
        return;
    m_pending.push_back(
        {Page::Schedules,
         [&scanner, scan = saved.pages.scan, points = saved.pages.scanPoints]() -> std::optional<QString> {
             if (scanner.request() != scan || scanner.isStale() || scanner.points().size() < points.size())
                 return std::nullopt;
             return disagreement(points, scanner.points());
         }});
}

void SavedCheck::expectRun(Page page, const std::optional<SavedResult>& saved, std::function<const Run*()> rerun)
{
    if (!saved)
        return;
    m_pending.push_back({page, [result = *saved, rerun = std::move(rerun)] {
                             const Run* run = rerun();
                             return run && run->tally.size() >= result.reads
                                        ? std::optional(disagreement(result, run->tally))
                                        : std::nullopt;
                         }});
}

void SavedCheck::poll(Page inView)
{
    const Page page = inView == Page::Model ? Page::Anneal : inView;
    const auto isAwaited = [&] { return std::ranges::count(m_pending, page, &Pending::page) > 0; };
    const bool wasAwaited = isAwaited();
    std::erase_if(m_pending, [&](const Pending& pending) {
        const std::optional<QString> difference = pending.compare();
        if (difference && !difference->isEmpty()) {
            m_disagrees = true;
            emit notice(Severity::Warning, *difference);
        }
        return difference.has_value();
    });
    if (wasAwaited && !isAwaited() && !m_disagrees)
        emit notice(Severity::Information, tr("The replay agrees with the saved result, read for read."));
}

} // namespace annealscope
