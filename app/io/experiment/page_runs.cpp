#include "io/experiment/page_runs.h"

#include "annealscope/run/race.h"
#include "io/experiment/examples.h"
#include "io/problem_kind.h"
#include "io/text/format.h"

#include <cmath>

namespace annealscope {

Setup withSettings(Setup setup, const Setup& source)
{
    Settings settings = source.settings;
    settings.samples.reset();
    if (domainOf(setup.subject)->statement.kind != domainOf(source.subject)->statement.kind) {
        settings.formulation = setup.settings.formulation;
        settings.sweeps = static_cast<int>(settings.sweepCount());
        settings.schedule = setup.settings.schedule;
    }
    settings.start.reset();
    settings.target = setup.settings.target;
    setup.settings = std::move(settings);
    return setup;
}

std::vector<Setup> methodColumns(Setup setup)
{
    setup.settings.samples.reset();
    const Settings own = withFastEngine(setup.settings);
    std::vector<Setup> columns;
    for (const Method& method :
         {Method(Annealing()), Method(Tempering()), Method(SimulatedQuantumAnnealing()), Method(TabuSearch())})
        columns.emplace_back(setup).settings =
            withMethod(own, method.index() == own.method.index() ? own.method : method);
    return columns;
}

std::vector<Setup> encodingColumns(Setup setup)
{
    setup.settings.samples.reset();
    const std::vector<Constraint> constraints = domainOf(setup.subject)->statement.constraints;
    const auto changes = [&](Inequality encoding, Inequality other) {
        return std::ranges::any_of(constraints, [&](const Constraint& each) {
            return Penalty::of(each, AllowedSums::of(each), encoding).form
                   != Penalty::of(each, AllowedSums::of(each), other).form;
        });
    };
    std::vector<Setup> columns;
    for (const Inequality encoding : {Inequality::Slack, Inequality::Pairs, Inequality::Unbalanced}) {
        if (encoding != Inequality::Pairs
            || (changes(encoding, Inequality::Slack) && changes(encoding, Inequality::Unbalanced)))
            columns.emplace_back(setup).settings.formulation.inequality = encoding;
    }
    return columns;
}

std::vector<Setup> chapterColumns(Settings settings)
{
    settings.samples.reset();
    settings.start.reset();
    settings.target.reset();
    std::vector<Setup> fixtures;
    for (const QString& id : exampleIds().first(3))
        fixtures.push_back({id, example(id).subject, settings});
    return fixtures;
}

std::vector<Setup> columnsOf(const Experiment& experiment)
{
    if (!experiment.columns.empty())
        return experiment.columns;
    if (!domainOf(experiment.setup.subject)->hasGivens())
        return experiment.setup.settings.samples
                   ? std::vector{experiment.setup, withSettings(experiment.setup, experiment.setup)}
                   : methodColumns(experiment.setup);
    return chapterColumns(experiment.setup.settings);
}

std::vector<Settings> trialsOf(const Experiment& experiment)
{
    std::vector<Settings> trials;
    const auto add = [&](const Schedule& schedule) {
        Settings& settings = trials.emplace_back(withFastEngine(experiment.setup.settings));
        settings.sweeps = static_cast<int>(settings.sweepCount());
        settings.schedule = schedule;
        settings.stretchList();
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
    const auto tidy = [](double from, double to) { return std::pair(format::tidy(from), format::tidy(to)); };
    const double cold = problem.defaultRange().cold;
    // With no objective, all that matters happens near the cold end.
    const double hot = problem.domain().hasObjective() ? problem.defaultRange().hot : cold / 10;
    if (request.parameter == "replicas")
        return {2, 22};
    if (request.parameter == "tenure")
        return {1, std::clamp(problem.sampledSize() / 10, std::min(11, problem.sampledSize()), 1'000'000)};
    if (request.parameter == "multiplier-step")
        return tidy(0.01 / cold, 10 / cold);
    if (request.parameter.ends_with("gamma"))
        return tidy(1 / cold, 1 / hot);
    if (!request.parameter.empty())
        return request.parameter == "beta" ? tidy(hot * layersOf(settings.method), cold * layersOf(settings.method))
                                           : tidy(hot, cold);
    switch (request.kind) {
    case ScanKind::HeldBeta: {
        if (problem.domain().hasObjective())
            return tidy(hot, cold);
        const double tenth = QString::number(problem.defaultRange().cold / 10, 'g', 1).toDouble();
        return {tenth, 3 * tenth};
    }
    case ScanKind::Sweeps:
        return {std::ceil(sweeps / 10), std::min(sweeps * std::min(10, settings.reads), limitOf(Setting::Sweeps).most)};
    case ScanKind::Weight: break;
    }
    if (!problem.domain().takesPenalty())
        return {0, 2};
    Formulation chosen = problem.formulation();
    chosen.choosesPenalty = true;
    const ChosenWeight weight =
        problem.chosenWeight() ? *problem.chosenWeight() : chooseWeight(Encoding(domainOf(problem.subject()), chosen));
    const double own = std::min(weight.weight, limitOf(Setting::Weight).most / 30);
    return tidy(own / 30, own * 30);
}

Scan scanOf(const ScanRequest& request, const Settings& settings, const Problem& problem)
{
    const auto [from, to] = rangeOf(request, settings, problem);
    Scan scan{request.kind, scanValues(request.kind, from, to, request.steps), request.family, request.parameter};
    if (request.kind != ScanKind::Sweeps && from > 0 && to >= 30 * from)
        scan.values = ratioValues(from, to, request.steps);
    roundValues(scan, settings);
    return scan;
}

bool takesWholeValues(const Scan& scan, const Settings& settings)
{
    const Parameter* own = parameterIn(settings, scan.parameter);
    return own && own->field.isWhole();
}

void roundValues(Scan& scan, const Settings& settings)
{
    if (!takesWholeValues(scan, settings))
        return;
    std::ranges::transform(scan.values, scan.values.begin(), [](double value) { return std::round(value); });
    scan.values.erase(std::ranges::unique(scan.values).begin(), scan.values.end());
}

} // namespace annealscope
