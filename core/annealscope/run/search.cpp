#include "annealscope/run/search.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace annealscope {

Run search(const std::shared_ptr<const Problem>& problem, const Settings& base, const SearchOptions& options)
{
    using Clock = std::chrono::steady_clock;
    const auto started = Clock::now();
    const auto elapsed = [&] { return std::chrono::duration<double>(Clock::now() - started).count(); };
    std::stop_source stop;
    const std::stop_callback onStop(options.stop, [&] { stop.request_stop(); });
    const std::jthread timer([&](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, std::chrono::duration<double>(options.timeLimit),
                                               [] { return false; });
        stop.request_stop();
    });

    Settings settings = base;
    settings.engine = Engine::Fast;
    settings.schedule = {};
    settings.sweepsPerBeta = 1;
    settings.reads = 1;
    settings.sweeps = 1;
    Run best = solve(problem, settings);

    const double cold = defaultBetaRange(problem->sampled()).cold;
    settings.schedule = {ScheduleKind::Geometric, {{0, cold / 8}, {0.95, cold / 4}, {1, cold}}};
    settings.reads = 256;
    SearchProgress progress;
    for (settings.sweeps = 256; best.tally.successes() == 0; settings.sweeps = std::min(2 * settings.sweeps, 1 << 18)) {
        settings.seed = (settings.seed + 1) % (std::int64_t{1} << 31);
        Run run = solve(problem, settings, {options.threads, false, stop.get_token()});
        if (!run.isComplete())
            break;
        if (run.tally.successes() > 0 || run.tally.bestEnergy() < best.tally.bestEnergy())
            best = std::move(run);
        progress = {elapsed(), cold / 6, progress.sweeps + std::int64_t{settings.reads} * settings.sweeps,
                    best.tally.bestEnergy()};
        if (options.progress)
            options.progress(progress);
    }
    best.seconds = elapsed();
    return best;
}

} // namespace annealscope
