#pragma once

#include "annealscope/methods/method.h"
#include "annealscope/problem/formulation.h"
#include "annealscope/sampling/engine.h"
#include "annealscope/sampling/schedule.h"

#include <memory>
#include <string>

namespace annealscope {

/// All that decides a run's results. The defaults are the chapter's.
struct Settings {
    std::int64_t seed = 20260808;
    int reads = 500;
    int sweeps = 2000; ///< A listed schedule has its own length: see sweepCount().
    int sweepsPerBeta = 1;
    Engine engine = Engine::Book;
    Schedule schedule{};
    Acceptance acceptance = Acceptance::Metropolis;
    Order order = Order::Sequential;
    Formulation formulation{};
    /// For a LabelledQubo: a read succeeds if it is at least this good, in the model's own sense.
    std::optional<double> target{};
    /// Where every read starts: the problem's own bits, with or without slack. Fixed bits keep their fixed values.
    std::optional<State> start{};
    Method method{};
    /// Another sampler's reads, as such states. They are then judged, and nothing is sampled.
    std::shared_ptr<const std::vector<State>> samples{};

    [[nodiscard]] std::int64_t sweepCount() const
    {
        return schedule.kind == ScheduleKind::Listed ? std::ssize(schedule.listed) * sweepsPerBeta : sweeps;
    }

    /// Gives a listed schedule the length that `sweeps` asks for.
    void stretchList()
    {
        if (schedule.kind == ScheduleKind::Listed)
            schedule.listed = BetaList(schedule.listed.stretchedTo(std::max(sweeps / sweepsPerBeta, 1)));
    }

    /// The sweeps of all a read's replicas or slices together, by which methods are given equal work.
    [[nodiscard]] double sweepsOfAllLayers() const { return static_cast<double>(sweepCount()) * layersOf(method); }
    /// False if the reads go by a method's own controls, or are another sampler's.
    [[nodiscard]] bool followsSchedule() const { return std::holds_alternative<Annealing>(method) && !samples; }

    bool operator==(const Settings&) const = default;
};

/// Those that a newly opened problem gets: the chapter's, unless the problem chooses its own weight.
[[nodiscard]] Settings defaultSettings(const Domain& domain);

/// For work that must keep up with the user: the same Markov chain, on other random numbers.
[[nodiscard]] inline Settings withFastEngine(Settings settings)
{
    settings.engine = Engine::Fast;
    return settings;
}
[[nodiscard]] constexpr Limit limitOf(Setting setting)
{
    switch (setting) {
    case Setting::Seed: return {0, 2'147'483'647};
    case Setting::Reads: return {1, 10'000'000};
    case Setting::Sweeps:
    case Setting::SweepsPerBeta: return {1, 5'000'000};
    case Setting::Beta: return {0, 1e300};
    case Setting::Weight: return {0, 1'000'000};
    case Setting::Penalty: return {0, 1e50};
    case Setting::Target: return {-1e300, 1e300};
    case Setting::Threads: return {1, 256};
    case Setting::TimeLimit: return {0.001, 86'400};
    case Setting::ShownSolutions: return {0, 10'000'000};
    }
    return {};
}

struct SettingsFault {
    enum class Reason : std::uint8_t {
        OutOfRange,   ///< `value` is outside limitOf(setting), or is not a number.
        UnevenSweeps, ///< The sweeps are not a multiple of `value`, the sweeps per beta.
        EmptySchedule,
        GeometricFromZero,
        PointsOutOfOrder ///< A curve's positions do not ascend from 0 to 1.
    };

    Reason reason = Reason::OutOfRange;
    Setting setting = Setting::Seed;
    double value = 0;
};

[[nodiscard]] std::optional<SettingsFault> validate(Setting setting, double value);

[[nodiscard]] std::optional<SettingsFault> validate(const Schedule& schedule);
[[nodiscard]] std::optional<SettingsFault> validate(const Settings& settings);
/// The first whose value is outside its limit; null if there is none.
[[nodiscard]] const Parameter* parameterOutOfRange(const Settings& settings);

} // namespace annealscope
