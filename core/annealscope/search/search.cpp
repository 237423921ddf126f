// The search for a schedule, and for weights and an encoding where those are left to the program.
//
// No one schedule suits all models, and the length that a read needs is not known beforehand. So the search makes
// numbered attempts that grow longer, as restart strategies for SAT solvers do (Luby, Sinclair and Zuckerman, 1993).
// A Recipe turns the model's measured Activity into an attempt's settings, a Lookout watches its reads, and for a
// problem with constraints a Tuner picks the weights of each round of attempts.
//
// Every eighth attempt of a long search goes to one of the other methods. A problem whose constraints need a penalty is
// first given to a RowSearch, and the QUBO then gets a quarter of the time.
//
// An attempt is one batch of the fast engine on one thread, with its own seed. All that is kept of it is its settings
// and its best moment, and those make an ordinary Run that anyone can repeat.

#include "annealscope/search/search.h"

#include "annealscope/basics/deadline.h"
#include "annealscope/basics/stopping.h"
#include "annealscope/methods/anneal/multipliers.h"
#include "annealscope/sampling/fast/batch.h"
#include "annealscope/sampling/fast/helpers.h"
#include "annealscope/search/lookout.h"
#include "annealscope/search/recipe.h"
#include "annealscope/search/row_search.h"
#include "annealscope/search/tuner.h"

#include <chrono>
#include <limits>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace annealscope {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int batchReads = 128;

constexpr int firstCoolingSweeps = 512;
constexpr int firstHeldSweeps = 2048;
constexpr int maxAttemptSweeps = 1 << 18;
constexpr double attemptsPerDoubling = 8;
constexpr int sweepsBetweenLooks = 16;
constexpr int plainAttempts = 8;
constexpr int attemptsBeforeGuests = 24;
constexpr int attemptsPerGuest = 8;
constexpr std::chrono::milliseconds reportInterval(50);
constexpr std::chrono::milliseconds timeToWindUp(30);

constexpr std::array heldActivities{0.08, 0.06, 0.1};

/// A model with its kernel's form, which is made once for all attempts.
struct Prepared {
    explicit Prepared(std::shared_ptr<const Problem> source)
        : problem(std::move(source)), lanes(std::make_shared<const fast::LaneModel>(problem->sharedSampled()))
    {
    }

    std::shared_ptr<const Problem> problem;
    std::shared_ptr<const fast::LaneModel> lanes;
};

/// Numbered attempts, each one batch of reads with its own seed, longer as they go on. The first
/// by number to succeed wins, so the outcome does not depend on the threads.
class Search {
public:
    Search(std::shared_ptr<const Problem> problem, Settings base, const SearchOptions& options)
        : m_problem(std::move(problem)), m_base(withFastEngine(std::move(base))), m_options(options),
          m_goal(m_problem->goalEnergy(m_base.target)), m_deadline(options.timeLimit, options.stop)
    {
        if (options.keepsMethod)
            m_guests = {m_base.method};
        for (const Method* method : options.keepsMethod ? std::span<const Method* const>() : allMethods()) {
            if (method->declared.searchesQubo || m_problem->domain().hasGivens())
                m_guests.push_back({method->declared.choice.name});
        }
        m_anneals =
            std::erase_if(m_guests, [](const MethodChoice& each) { return each.name == MethodChoice().name; }) > 0;
        m_base.method = {};
        m_base.samples.reset();
        m_base.sweepsPerBeta = 1;
        m_base.reads = batchReads;
    }

    Run run()
    {
        // The least that can be shown, in case there is time for no more.
        Settings least = m_base;
        least.schedule = Schedule::held(m_problem->survey()->widest().cold);
        least.reads = least.sweeps = 1;
        least.method = m_anneals ? least.method : m_guests.front();
        offer(solve(m_problem, least), 0);

        if (m_problem->sampledSize() > 0 && isWanted(1))
            m_anneals&& Tuner::suits(*m_problem) ? tune() : attemptInTurn();
        m_best.seconds = seconds();
        m_best.statistics = nullptr;
        return std::move(m_best);
    }

private:
    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - m_started).count(); }
    [[nodiscard]] bool isWanted(int attempt) const { return attempt < m_winner && !m_deadline.hasExpired(); }

    void onThreads(int threads, const std::function<void()>& work)
    {
        const auto guarded = [&] {
            try {
                work();
            } catch (const Stopped&) {
                return;
            } catch (...) {
                m_deadline.expire();
                throw;
            }
        };
        std::vector<Helper<void>> helpers = startHelpers(threads - 1, guarded);
        guarded();
        for (Helper<void>& helper : helpers)
            helper.get();
    }

    void attemptInTurn()
    {
        const Prepared model(m_problem);
        onThreads(threadsToUse(m_options.threads), [&] {
            for (int number = ++m_attempts; isWanted(number); number = ++m_attempts) {
                if (!m_anneals
                    || (!m_guests.empty() && number > attemptsBeforeGuests && number % attemptsPerGuest == 0)) {
                    attemptAsGuest(number);
                    continue;
                }
                const Recipe recipe = recipeOfAttempt(number);
                // A large model takes long to settle from its random start, and its multipliers far longer.
                const int settling = (recipe.usesMultipliers ? 40 : 2) * m_problem->sampledSize();
                const int first = recipe.holdsBeta ? std::max(firstHeldSweeps, settling) : firstCoolingSweeps;
                const double sweeps =
                    std::min<double>(first * std::exp2(number / attemptsPerDoubling), maxAttemptSweeps);
                attempt(number, model, recipe, static_cast<int>(sweeps));
            }
        });
    }

    /// An ordinary run of another method, which takes about as long as the attempts around it.
    void attemptAsGuest(int number)
    {
        Settings settings = m_base;
        settings.schedule = {};
        settings.seed = seedOfAttempt(number);
        settings.method = m_guests[number / attemptsPerGuest % m_guests.size()];
        const int layers = layersOf(settings);
        // A method with one state runs alone in place of a whole vector of reads, and so can go much further.
        constexpr double loneReach = 16;
        const double reach = layers > 1 ? 1.0 / layers : searchesQubo(settings) ? loneReach : 1 / loneReach;
        settings.reads = layers > 1 ? batchReads : 1;
        settings.sweeps = static_cast<int>(std::max(
            reach * std::min<double>(firstHeldSweeps * std::exp2(number / attemptsPerDoubling), maxAttemptSweeps),
            1.0));
        std::unique_lock lock(m_mutex);
        const std::stop_source own = m_guestStops[number];
        lock.unlock();
        const std::stop_callback relay(m_deadline.token(), [source = own]() mutable { source.request_stop(); });
        if (Run run = isWanted(number) ? solve(m_problem, settings, {1, false, own.get_token()}) : Run();
            run.tally.size() == settings.reads) {
            report(0, std::int64_t{settings.reads} * settings.sweeps);
            offer(std::move(run), number);
        }
    }

    [[nodiscard]] std::int64_t seedOfAttempt(int number) const
    {
        return (m_base.seed + number) % (static_cast<std::int64_t>(limits::seed.most) + 1);
    }

    void tune()
    {
        using Models = std::map<std::pair<int, int>, std::shared_ptr<const Prepared>>;
        Tuner tuner(*m_problem);
        std::vector<Tuner::Trial> trials;
        Models models;
        // Each weight is a model of its own. Large ones are neither kept nor built side by side.
        constexpr std::size_t pairsAtOnce = 6'000'000;
        const auto fitting = static_cast<int>(pairsAtOnce / (m_problem->full().pairCount() + 1));
        const int threads = std::clamp(fitting, 1, threadsToUse(m_options.threads));
        while (isWanted(m_attempts + 1)) {
            trials = tuner.nextRound(trials);
            const Models before = std::exchange(models, {});
            for (const Tuner::Trial& trial : trials) {
                if (const auto known = before.find({trial.encoding, trial.notch}); known != before.end())
                    models.insert(*known);
            }
            const int first = m_attempts + 1;
            onThreads(threads, [&] {
                for (int number = ++m_attempts; number < first + std::ssize(trials) && isWanted(number);
                     number = ++m_attempts) {
                    Tuner::Trial& trial = trials[number - first];
                    std::unique_lock lock(m_mutex);
                    std::shared_ptr<const Prepared> model = models[{trial.encoding, trial.notch}];
                    lock.unlock();
                    if (!model) {
                        model = std::make_shared<const Prepared>(
                            m_problem->reformulated(trial.formulation, m_deadline.token()));
                        lock.lock();
                        if (fitting > std::ssize(trials))
                            models[{trial.encoding, trial.notch}] = model;
                        lock.unlock();
                    }
                    trial.merit = attempt(number, *model, trial.recipe, trial.sweeps);
                }
            });
            m_attempts = first + static_cast<int>(trials.size()) - 1;
        }
    }

    [[nodiscard]] Recipe recipeOfAttempt(int number) const
    {
        // What plain annealing has not soon solved has traps, and most attempts then go to getting out of those.
        const Qubo& model = m_problem->sampled();
        if (number > plainAttempts && !model.rules().empty()
            && (model.pairsComeFromRules() ? number % 5 != 0 : number % 3 == 0))
            return {.holdsBeta = m_goal.has_value(), .usesMultipliers = true};
        // With a goal to watch for, it pays to stay where states change fastest short of melting.
        const std::size_t turn = (number - 1) % (heldActivities.size() + 1);
        return m_goal && turn < heldActivities.size() ? Recipe{.holdsBeta = true, .activity = heldActivities[turn]}
                                                      : Recipe();
    }

    /// At a constant beta, stopping early equals a run of fewer sweeps. So the attempt keeps the sweep at which its
    /// reads were best.
    /// It returns the mean cost of the three best feasible answers that it met.
    double attempt(int number, const Prepared& model, const Recipe& recipe, int sweeps)
    {
        Settings base = m_base;
        base.sweeps = sweeps;
        std::optional<Settings> made =
            recipe.appliedTo(std::move(base), *model.problem, *model.lanes, m_deadline.token());
        if (!made)
            return INFINITY;
        Settings& settings = *made;
        settings.formulation = model.problem->formulation();
        settings.seed = seedOfAttempt(number);
        const std::shared_ptr<const Plan> plan = prepareRun(model.problem, settings).plan;
        const std::optional<double> step = settings.method["multiplier-step"];
        const std::unique_ptr<fast::PlainBatch> batch =
            step ? makeBatchWithMultipliers(model.lanes, *plan, *step) : fast::makeKernelBatch(model.lanes, *plan);
        batch->start(0);
        Lookout lookout(*model.problem, m_goal);
        fast::BatchStates kept;
        for (int sweep = 1, reported = 0;
             sweep <= std::ssize(plan->betas) && !lookout.hasSucceeded() && isWanted(number); ++sweep) {
            batch->sweep(plan->betas[sweep - 1]);
            const bool isLast = sweep == std::ssize(plan->betas);
            if (sweep % sweepsBetweenLooks != 0 && !isLast)
                continue;
            report(plan->betas[sweep - 1], batch->width() * (sweep - std::exchange(reported, sweep)));
            if ((recipe.holdsBeta || isLast) && lookout.seesBetter(*batch)) {
                kept = batch->states();
                settings.sweeps = sweep;
            }
        }
        if (kept.reads > 0 && number < m_winner)
            offer(runOf(model.problem, std::move(settings), kept, lookout.hasSucceeded()), number);
        return lookout.merit();
    }

    /// Judging a huge model's reads takes a while, so after a stop a run with no success may get fewer.
    [[nodiscard]] Run runOf(const std::shared_ptr<const Problem>& problem, Settings settings,
                            const fast::BatchStates& states, bool succeeded) const
    {
        const auto deadline = Clock::now() + timeToWindUp;
        State state(problem->sampledSize());
        Tally tally;
        do {
            states.unpack(tally.size(), state);
            tally.add(*problem, settings.target, state, {});
        } while (tally.size() < states.reads && (succeeded || !m_deadline.hasExpired() || Clock::now() < deadline));
        settings.reads = tally.size();
        Run run = prepareRun(problem, settings);
        run.chosen = settings.method;
        run.tally = std::move(tally);
        return run;
    }

    void offer(Run run, int number)
    {
        const std::scoped_lock lock(m_mutex);
        if (run.tally.successes() > 0 && number < m_winner) {
            m_winner = number;
            for (auto later = m_guestStops.upper_bound(number); later != m_guestStops.end(); ++later)
                later->second.request_stop();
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
    bool m_anneals = true;
    std::vector<MethodChoice> m_guests; ///< The methods beside annealing.

    Deadline m_deadline;
    std::atomic<int> m_attempts = 0;
    std::atomic<int> m_winner = std::numeric_limits<int>::max();

    std::mutex m_mutex; // for the rest
    Run m_best;
    std::map<int, std::stop_source> m_guestStops;
    std::int64_t m_sweeps = 0;
    Clock::time_point m_nextReport{};
};

bool startsWithRows(const Domain& domain, const Settings& base, const SearchOptions& options)
{
    return options.keepsMethod ? !searchesQubo(base) : domain.takesPenalty();
}

/// `problem` may lack its QUBO, which is built only once it gets a turn.
Run searchRowsFirst(const std::shared_ptr<const Problem>& problem, const Settings& base, const SearchOptions& options)
{
    const auto started = Clock::now();
    const auto seconds = [&] { return std::chrono::duration<double>(Clock::now() - started).count(); };
    const Deadline deadline(options.timeLimit, options.stop);
    std::mutex mutex;
    SearchProgress progress;
    const auto report = [&](double beta, std::int64_t sweeps) {
        const std::scoped_lock lock(mutex);
        progress = {seconds(), beta, progress.sweeps + sweeps, progress.bestEnergy};
        if (options.progress)
            options.progress(progress);
    };
    RowSearch rows(problem, base, report);
    // A larger QUBO would use up its turn in being built.
    constexpr double mostPairs = 300'000;
    const bool triesQubo = !options.keepsMethod && problem->domain().statement.variables > 0
                           && Encoding(problem->source(), base.formulation).pairsOfPenalties() < mostPairs;
    std::shared_ptr<const Problem> qubo;
    Run best;
    const auto offer = [&](const Run& run) {
        // Energies with penalties and without do not compare, so a run of the QUBO counts only if it is feasible.
        if (best.tally.size() == 0
            || (rankOf(run.tally) < rankOf(best.tally) && (run.tally.bestFeasible() || !searchesQubo(run.settings))))
            best = run;
        progress.bestEnergy = rankOf(best.tally).second;
        return best.tally.successes() > 0 || deadline.hasExpired();
    };
    for (double quboSeconds = 0;;) {
        rows.runRound(threadsToUse(options.threads), deadline.token());
        if (offer(*rows.best()))
            break;
        const double turn = seconds() / 4 - quboSeconds;
        if (!triesQubo || !rows.hasPassedDefault() || turn < seconds() / 8)
            continue;
        try {
            qubo = qubo ? qubo : problem->reformulated(base.formulation, deadline.token());
        } catch (const Stopped&) {
            break;
        }
        Settings next = base;
        next.seed = (base.seed + progress.sweeps) % (static_cast<std::int64_t>(limits::seed.most) + 1);
        quboSeconds += turn;
        const auto goOn = [&](const SearchProgress& own) { report(own.beta, 0); };
        if (offer(Search(qubo, next, {turn, options.threads, deadline.token(), goOn}).run()))
            break;
    }
    best.seconds = seconds();
    return best;
}

} // namespace

Run search(const std::shared_ptr<const Problem>& problem, const Settings& base, const SearchOptions& options)
{
    if (std::isnan(options.timeLimit))
        throw std::invalid_argument("the time limit is not a number");
    if (startsWithRows(problem->domain(), base, options))
        return searchRowsFirst(problem, base, options);
    return Search(problem->reformulated(base.formulation, options.stop), base, options).run();
}

Run search(const SharedDomain& domain, const Settings& base, SearchOptions options)
{
    const auto started = Clock::now();
    const auto problem = startsWithRows(*domain, base, options)
                             ? problemToRun(domain, withConstrainedMethod(base), options.stop)
                             : std::make_shared<const Problem>(domain, base.formulation, options.stop);
    options.timeLimit -= std::chrono::duration<double>(Clock::now() - started).count();
    return search(problem, base, options);
}

} // namespace annealscope
