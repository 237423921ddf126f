#pragma once

#include "annealscope/problem/domain.h"
#include "annealscope/sampling/sample_options.h"
#include "annealscope/sampling/schedule.h"

namespace annealscope {

/// A method by its name, with those of its own settings that are not at their defaults.
struct MethodChoice {
    std::string name = "anneal";
    std::map<std::string, double, std::less<>> values{};

    [[nodiscard]] std::optional<double> operator[](std::string_view setting) const
    {
        const auto found = values.find(setting);
        return found != values.end() ? std::optional(found->second) : std::nullopt;
    }

    bool operator==(const MethodChoice&) const = default;
};

/// All that decides a run's results. The defaults are the chapter's.
struct Settings {
    std::int64_t seed = 20260808;
    int reads = 500;
    int sweeps = 2000; ///< A listed schedule has its own length: see sweepCount().
    // The next five are annealing's. They are kept under any method, so that coming back to it loses nothing.
    int sweepsPerBeta = 1;
    Engine engine = Engine::Book;
    Schedule schedule{};
    Acceptance acceptance = Acceptance::Metropolis;
    Order order = Order::Sequential;
    Formulation formulation{};
    /// For a problem with an objective: a read succeeds if it is at least this good, in the problem's own sense.
    std::optional<double> target{};
    /// Where every read starts: the problem's own bits, with or without slack. Fixed bits keep their fixed values.
    std::optional<State> start{};
    MethodChoice method{};
    /// Another sampler's reads, as such states. They are then judged, and nothing is sampled.
    std::shared_ptr<const std::vector<State>> samples{};

    [[nodiscard]] std::int64_t sweepCount() const
    {
        return schedule.kind == ScheduleKind::Listed ? std::ssize(schedule.listed) * sweepsPerBeta : sweeps;
    }
    /// Keeps the number of sweeps, even if the schedule before was a list and had its own.
    void setSchedule(Schedule other)
    {
        sweeps = static_cast<int>(sweepCount());
        schedule = std::move(other);
    }
    /// Gives a listed schedule the length that `sweeps` asks for.
    void stretchList();

    bool operator==(const Settings&) const = default;
};

/// Those that a newly opened problem gets: the chapter's, but the fast engine where the problem chooses its weight.
[[nodiscard]] Settings defaultSettings(const Domain& domain);

/// For work that must keep up with the user: the same Markov chain, on other random numbers.
[[nodiscard]] inline Settings withFastEngine(Settings settings)
{
    settings.engine = Engine::Fast;
    return settings;
}

} // namespace annealscope
