#include "annealscope/search/row_search.h"

#include "annealscope/methods/constrained/constrained_chain.h"
#include "annealscope/sampling/fast/helpers.h"

#include <atomic>

namespace annealscope {

struct RowSearch::Contender {
    constrained::ConstrainedChain chain;
    std::uint32_t key = 0;
    int sweeps = 0;
    int sweepsToBest = 1;
};

RowSearch::RowSearch(const std::shared_ptr<const Problem>& problem, const Settings& base,
                     std::function<void(double, std::int64_t)> report)
    : m_report(std::move(report))
{
    Settings usual = withConstrainedMethod(base);
    usual.samples.reset();
    usual.schedule = {};
    usual.sweepsPerBeta = 1;
    usual.sweeps = Settings().sweeps;
    usual.reads = methodOf(usual).declared.usualReads;
    m_usual = prepareRun(problem, usual);
    if (const std::optional<double> goal = m_usual.problem->goalEnergy(usual.target))
        m_goal = *goal - m_usual.problem->full().offset();
}

RowSearch::~RowSearch() = default;

void RowSearch::chooseContenders(int threads)
{
    constexpr int firstSweeps = 4;
    constexpr int mostDoublings = 6;
    const int usualSweeps = m_usual.settings.sweeps;
    if (m_contenders.empty() || m_sweeps >= usualSweeps << mostDoublings) {
        m_contenders.clear();
        const auto ground = constrained::Ground::of(*m_usual.plan, m_usual.settings.method);
        m_usual.chosen = {m_usual.settings.method.name, {{"moves", ground->movesPerSweep}}};
        while (std::ssize(m_contenders) < m_usual.settings.reads) {
            const std::uint32_t key = constrained::keyOfRead(m_usual.plan->seed, m_readsStarted++);
            m_contenders.push_back({{ground, key, m_usual.plan->startOf(0)}, key});
        }
        m_sweeps = firstSweeps;
    } else if (m_sweeps < usualSweeps) {
        m_sweeps = constrained::cycleEndAfter(m_sweeps);
    } else {
        constexpr int fewest = 4;
        std::ranges::sort(m_contenders, {}, [](const Contender& each) {
            return std::tuple(each.chain.walk().rankOfBest(), each.sweepsToBest, each.key);
        });
        while (std::ssize(m_contenders)
               > std::max({threads, fewest, m_usual.settings.reads * usualSweeps / m_sweeps / 2}))
            m_contenders.pop_back();
        m_sweeps *= 2;
    }
}

void RowSearch::advance(Contender& contender, const std::stop_token& stop) const
{
    const constrained::Walk& walk = contender.chain.walk();
    const auto hasSucceeded = [&] { return m_goal && walk.rankOfBest() <= std::pair(std::size_t{0}, *m_goal); };
    const int before = contender.sweeps;
    while (contender.sweeps == 0 || (contender.sweeps < m_sweeps && !stop.stop_requested() && !hasSucceeded())) {
        const auto rank = walk.rankOfBest();
        contender.chain.sweep(0, nullptr);
        ++contender.sweeps;
        if (walk.rankOfBest() != rank)
            contender.sweepsToBest = contender.sweeps;
    }
    m_report(walk.beta(), contender.sweeps - before);
}

void RowSearch::runRound(int threads, const std::stop_token& stop)
{
    chooseContenders(threads);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t place = next++; place < m_contenders.size() && (place == 0 || !stop.stop_requested());
             place = next++)
            advance(m_contenders[place], stop);
    };
    std::vector<Helper<void>> helpers =
        startHelpers(std::min(threads, static_cast<int>(m_contenders.size())) - 1, work);
    work();
    for (Helper<void>& helper : helpers)
        helper.get();
    for (const Contender& contender : m_contenders) {
        if (contender.sweeps > 0)
            offer(contender);
    }
    m_hasPassedDefault |= m_sweeps >= m_usual.settings.sweeps;
}

void RowSearch::offer(const Contender& contender)
{
    Tally tally;
    tally.add(*m_usual.problem, m_usual.settings.target, contender.chain.outcome(), {});
    if (best() && (m_best.tally.successes() > 0 || rankOf(tally) >= rankOf(m_best.tally)))
        return;
    Settings settings = m_usual.settings;
    settings.seed = contender.key;
    settings.reads = 1;
    settings.sweeps = contender.sweepsToBest;
    m_best = prepareRun(m_usual.problem, settings);
    m_best.chosen = m_usual.chosen;
    m_best.tally = std::move(tally);
}

} // namespace annealscope
