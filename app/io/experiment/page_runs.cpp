#include "io/experiment/page_runs.h"

#include "io/experiment/examples.h"

#include <cmath>

namespace annealscope {

Setup withSettings(Setup setup, Settings settings)
{
    settings.start.reset();
    settings.target = setup.settings.target;
    setup.settings = std::move(settings);
    return setup;
}

std::vector<Setup> columnsOf(const Experiment& experiment)
{
    if (!experiment.columns.empty())
        return experiment.columns;
    std::vector<Setup> fixtures;
    for (const QString& id : exampleIds().first(3))
        fixtures.push_back(withSettings(example(id), experiment.setup.settings));
    return fixtures;
}

std::vector<Settings> trialsOf(const Experiment& experiment, const Problem& problem)
{
    std::vector<Settings> trials;
    const auto add = [&](const Schedule& schedule) {
        Settings& settings = trials.emplace_back(withFastEngine(experiment.setup.settings));
        settings.sweeps = static_cast<int>(settings.sweepCount());
        settings.schedule = schedule;
        if (schedule.kind == ScheduleKind::Listed)
            settings.schedule.listed = betaSteps(schedule, problem.sampled(), settings.sweeps / settings.sweepsPerBeta);
    };
    add(experiment.setup.settings.schedule);
    for (const PinnedSchedule& pinned : experiment.pinned)
        add(pinned.schedule);
    return trials;
}

std::pair<double, double> rangeOf(const ScanRequest& request, const Settings& settings, const Problem& problem)
{
    if (request.range)
        return *request.range;
    const auto sweeps = static_cast<double>(settings.sweepCount());
    switch (request.kind) {
    case ScanKind::HeldBeta: {
        const double tenth = QString::number(problem.defaultRange().cold / 10, 'g', 1).toDouble();
        return {tenth, 3 * tenth};
    }
    case ScanKind::Sweeps:
        return {std::ceil(sweeps / 10), std::min(sweeps * std::min(10, settings.reads), limitOf(Setting::Sweeps).most)};
    case ScanKind::Weight: break;
    }
    return {0, problem.domain().hasObjective() ? 10 : 2};
}

Scan scanOf(const ScanRequest& request, const Settings& settings, const Problem& problem)
{
    const auto [from, to] = rangeOf(request, settings, problem);
    return {request.kind, scanValues(request.kind, from, to, request.steps), request.family};
}

} // namespace annealscope
