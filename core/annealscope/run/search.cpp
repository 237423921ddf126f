#include "annealscope/run/search.h"

#include "annealscope/anneal/fast/batch.h"
#include "annealscope/anneal/fast/helpers.h"

#include <chrono>
#include <condition_variable>
#include <limits>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <utility>

namespace annealscope {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int batchReads = 128;
constexpr int pilotSweeps = 256;
constexpr int firstCoolingSweeps = 512;
constexpr int firstHeldSweeps = 2048;
constexpr int maxAttemptSweeps = 1 << 18;
constexpr double attemptsPerDoubling = 8;
constexpr int sweepsBetweenLooks = 16;
constexpr std::chrono::milliseconds reportInterval(50);
constexpr std::chrono::milliseconds timeToWindUp(30);

// Levels of Activity.
constexpr double molten = 0.6;
constexpr double frozen = 0.002;
constexpr std::array heldActivities{0.08, 0.06, 0.1};

/// How lively a cooling run was at each beta: a sweep's flips for each bit in the minority, less
/// those that never cease. Unlike the acceptance rate, it means the same for sparse and dense states.
class Activity {
public:
    explicit Activity(const Run& pilot) : m_plan(pilot.plan)
    {
        const SweepStatistics& statistics = *pilot.statistics;
        const double size = m_plan->model->size();
        for (int row = 1; row < statistics.rowCount(); ++row) {
            const std::vector<float> occupancy = statistics.occupancy(row);
            const double on = std::reduce(occupancy.begin(), occupancy.end(), 0.0);
            m_points.push_back({m_plan->betas[statistics.sweepOfRow(row) - 1],
                                statistics.acceptance(row) * size / std::max(1.0, std::min(on, size - on))});
        }
        m_floor = std::ranges::min(m_points, {}, &Point::flips).flips;
    }

    /// The first beta at which it had fallen so far.
    [[nodiscard]] double betaAt(double level) const
    {
        return std::ranges::find_if(m_points, [&](const Point& point) { return point.flips - m_floor <= level; })->beta;
    }

private:
    struct Point {
        double beta;
        double flips;
    };

    std::shared_ptr<const Plan> m_plan;
    std::vector<Point> m_points;
    double m_floor = 0;
};

bool isHeld(const Schedule& schedule)
{
    return schedule.points.front().beta == schedule.points.back().beta;
}

/// The default range, within the limits of a setting.
BetaRange widestRange(BetaRange range)
{
    const auto allowed = [](double beta) { return std::clamp(beta, 1e-300, limitOf(Setting::Beta).most); };
    return {allowed(range.hot), allowed(range.cold)};
}

/// Lower is better. Any feasible read comes before any that is not.
std::pair<bool, double> rankOf(const Tally& tally)
{
    return tally.bestFeasible() ? std::pair(false, tally.bestFeasible()->cost) : std::pair(true, tally.bestEnergy());
}

/// Numbered attempts, each one batch of reads with its own seed, longer as they go on. The first
/// by number to succeed wins, so the outcome does not depend on the threads.
class Search {
public:
    Search(std::shared_ptr<const Problem> problem, Settings base, const SearchOptions& options)
        : m_problem(std::move(problem)), m_base(withFastEngine(std::move(base))), m_options(options),
          m_goal(m_problem->goalEnergy(m_base.target)), m_widest(widestRange(m_problem->defaultRange()))
    {
        m_base.method = Annealing();
        m_base.sweepsPerBeta = 1;
        m_base.reads = batchReads;
    }

    Run run()
    {
        const std::stop_callback onStop(m_options.stop, [this] { m_stop.request_stop(); });
        const std::jthread timer([this](const std::stop_token& done) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any sleeper;
            sleeper.wait_for(lock, done, std::chrono::duration<double>(m_options.timeLimit), [] { return false; });
            m_stop.request_stop();
        });

        // The least that can be shown, in case there is time for no more.
        Settings least = settingsFor(Schedule::held(m_widest.cold), 1);
        least.reads = 1;
        offer(solve(m_problem, least), 0);

        if (m_problem->sampled().size() > 0 && chooseSchedules())
            attemptOnAllThreads();
        m_best.seconds = seconds();
        m_best.statistics = nullptr;
        return std::move(m_best);
    }

private:
    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - m_started).count(); }
    [[nodiscard]] bool isWanted(int attempt) const { return attempt < m_winner && !m_stop.stop_requested(); }

    [[nodiscard]] Settings settingsFor(Schedule schedule, int sweeps) const
    {
        Settings settings = m_base;
        settings.schedule = std::move(schedule);
        settings.sweeps = sweeps;
        return settings;
    }

    /// Nothing if the search is over.
    std::optional<Activity> pilot(const Schedule& schedule)
    {
        Run run = solve(m_problem, settingsFor(schedule, pilotSweeps), {m_options.threads, true, m_stop.get_token()});
        if (!run.isComplete())
            return std::nullopt;
        Activity activity(run);
        offer(std::move(run), 0);
        report(schedule.points.front().beta, batchReads * pilotSweeps);
        return isWanted(1) ? std::optional(std::move(activity)) : std::nullopt;
    }

    /// One pilot finds where the model freezes, and a second looks there more closely.
    bool chooseSchedules()
    {
        const std::optional<Activity> rough = pilot(Schedule::between(m_widest));
        if (!rough)
            return false;
        const double hot = rough->betaAt(molten);
        const double cold = rough->betaAt(frozen);
        const Schedule cooling{ScheduleKind::Geometric, {{0, hot}, {0.95, cold}, {1, std::max(cold, m_widest.cold)}}};
        const std::optional<Activity> close = pilot(cooling);
        if (!close)
            return false;
        // With a goal to watch for, it pays to stay where states change fastest short of melting.
        if (m_goal) {
            for (const double activity : heldActivities)
                m_schedules.push_back(Schedule::held(close->betaAt(activity)));
        }
        m_schedules.push_back(cooling);
        return true;
    }

    void attemptOnAllThreads()
    {
        const auto model = std::make_shared<const fast::LaneModel>(m_problem->sharedSampled());
        const auto work = [&] {
            try {
                for (int number = ++m_attempts; isWanted(number); number = ++m_attempts)
                    attempt(number, model);
            } catch (...) {
                m_stop.request_stop();
                throw;
            }
        };
        std::vector<Helper<void>> helpers = startHelpers(threadsToUse(m_options.threads) - 1, work);
        work();
        for (Helper<void>& helper : helpers)
            helper.get();
    }

    [[nodiscard]] Settings settingsOfAttempt(int number) const
    {
        const Schedule& schedule = m_schedules[(number - 1) % m_schedules.size()];
        // A large model takes long to settle from its random start.
        const int first =
            isHeld(schedule) ? std::max(firstHeldSweeps, 2 * m_problem->sampled().size()) : firstCoolingSweeps;
        const double sweeps = std::min<double>(first * std::exp2(number / attemptsPerDoubling), maxAttemptSweeps);
        Settings settings = settingsFor(schedule, static_cast<int>(sweeps));
        settings.seed = (settings.seed + number) % (static_cast<std::int64_t>(limitOf(Setting::Seed).most) + 1);
        return settings;
    }

    /// A held run that is cut short is a held run too, and its reads are the same up to there. So the
    /// attempt keeps its best moment, though the reads may have left that state by the end.
    void attempt(int number, const std::shared_ptr<const fast::LaneModel>& model)
    {
        Settings settings = settingsOfAttempt(number);
        const std::shared_ptr<const Plan> plan = prepareRun(m_problem, settings).plan;

        const std::unique_ptr<fast::Batch> batch = fast::makeBatch(model, *plan);
        batch->start(0);
        std::vector<double> energies(batch->width());
        double lowest = std::numeric_limits<double>::infinity();
        fast::BatchStates kept;
        bool succeeded = false;
        for (int sweep = 1, reported = 0; sweep <= std::ssize(plan->betas) && !succeeded && isWanted(number); ++sweep) {
            batch->sweep(plan->betas[sweep - 1]);
            const bool isLast = sweep == std::ssize(plan->betas);
            if (sweep % sweepsBetweenLooks != 0 && !isLast)
                continue;
            report(plan->betas[sweep - 1], batch->width() * (sweep - std::exchange(reported, sweep)));
            if (!isHeld(settings.schedule) && !isLast)
                continue;
            batch->energies(energies);
            succeeded = holdsSuccess(*batch, energies);
            if (const double energy = std::ranges::min(energies); succeeded || kept.reads == 0 || energy < lowest) {
                lowest = energy;
                kept = batch->states();
                settings.sweeps = sweep;
            }
        }
        if (kept.reads > 0 && number < m_winner)
            offer(runOf(std::move(settings), kept, succeeded), number);
    }

    [[nodiscard]] bool holdsSuccess(const fast::Batch& batch, std::span<const double> energies) const
    {
        if (!m_goal)
            return false;
        // The batch's energies round in their own way, so they only pick the reads that a Tally judges.
        const double worthJudging = *m_goal + 1e-9 * (std::abs(*m_goal) + std::abs(m_problem->sampled().offset()));
        if (std::ranges::min(energies) > worthJudging)
            return false;
        const fast::BatchStates states = batch.states();
        State state(m_problem->sampled().size());
        Tally tally;
        for (int lane = 0; lane < states.reads && tally.successes() == 0; ++lane) {
            if (energies[lane] <= worthJudging) {
                states.unpack(lane, state);
                tally.add(*m_problem, m_base.target, state, {});
            }
        }
        return tally.successes() > 0;
    }

    /// Judging a huge model's reads takes a while, so after a stop a run with no success may get fewer.
    [[nodiscard]] Run runOf(Settings settings, const fast::BatchStates& states, bool succeeded) const
    {
        const auto deadline = Clock::now() + timeToWindUp;
        State state(m_problem->sampled().size());
        Tally tally;
        do {
            states.unpack(tally.size(), state);
            tally.add(*m_problem, settings.target, state, {});
        } while (tally.size() < states.reads && (succeeded || !m_stop.stop_requested() || Clock::now() < deadline));
        settings.reads = tally.size();
        Run run = prepareRun(m_problem, settings);
        run.tally = std::move(tally);
        return run;
    }

    void offer(Run run, int number)
    {
        const std::scoped_lock lock(m_mutex);
        if (run.tally.successes() > 0 && number < m_winner) {
            m_winner = number;
            m_best = std::move(run);
        } else if (m_best.tally.size() == 0
                   || (m_best.tally.successes() == 0 && rankOf(run.tally) < rankOf(m_best.tally))) {
            m_best = std::move(run);
        }
    }

    void report(double beta, std::int64_t newSweeps)
    {
        const std::scoped_lock lock(m_mutex);
        m_sweeps += newSweeps;
        if (!m_options.progress || Clock::now() < m_nextReport)
            return;
        m_nextReport = Clock::now() + reportInterval;
        m_options.progress({seconds(), beta, m_sweeps, rankOf(m_best.tally).second});
    }

    std::shared_ptr<const Problem> m_problem;
    Settings m_base;
    const SearchOptions& m_options;
    Clock::time_point m_started = Clock::now();
    std::optional<double> m_goal;
    BetaRange m_widest;
    std::vector<Schedule> m_schedules; ///< The attempts take them in turn.
    std::stop_source m_stop;
    std::atomic<int> m_attempts = 0;
    std::atomic<int> m_winner = std::numeric_limits<int>::max();

    std::mutex m_mutex; // for the rest
    Run m_best;
    std::int64_t m_sweeps = 0;
    Clock::time_point m_nextReport{};
};

} // namespace

Run search(const std::shared_ptr<const Problem>& problem, const Settings& base, const SearchOptions& options)
{
    if (std::isnan(options.timeLimit))
        throw std::invalid_argument("the time limit is not a number");
    return Search(problem, base, options).run();
}

} // namespace annealscope
