#include "io/experiment/page_runs.h"

#include "annealscope/run/race.h"
#include "io/kinds/examples.h"
#include "io/kinds/problem_kind.h"
#include "io/text/error.h"
#include "io/text/format.h"
#include "io/text/tr.h"

#include <cmath>

namespace annealscope {
namespace {

std::vector<Setup> exampleColumns(const QStringList& ids, Settings settings)
{
    settings.samples.reset();
    settings.start.reset();
    settings.target.reset();
    std::vector<Setup> columns;
    for (const QString& id : ids)
        columns.push_back({id, example(id).domain, settings});
    return columns;
}

Parameter requestedSetting(const ScanRequest& request, const Settings& settings, const Problem& problem)
{
    if (std::optional<Parameter> setting = scannableSetting(problem.domain(), settings, request.setting))
        return std::move(*setting);
    throw FileError(Tr::tr("This does not apply to this problem (%1).").arg(QString::fromStdString(request.setting)));
}

/// Thirty times either side of the weight that the program has chosen, or else of its rule of thumb.
std::pair<double, double> rangeOfWeight(const Parameter& weight, const Problem& problem)
{
    if (!problem.domain().takesPenalty())
        return {0, 2};
    double middle = problem.domain().ruleOfThumb();
    if (const auto& chosen = problem.chosenWeight())
        middle = weight.field.get({.formulation = chosen->statedIn({})}).value_or(chosen->weight);
    return {format::tidy(middle / 30), format::tidy(middle * 30)};
}

/// Between its bounds, or else from half its value to twice that.
std::pair<double, double> rangeOfDial(const Dial& dial)
{
    const auto [low, high] = std::ranges::minmax({dial.value / 2, dial.value == 0 ? 1 : dial.value * 2});
    const bool isBounded = std::isfinite(dial.most - dial.least);
    const double from = isBounded ? dial.least : std::max(dial.isWhole ? std::ceil(low) : low, dial.least);
    const double to = isBounded ? dial.most : std::min(high, dial.most);
    // A bound that is itself left out lies a last bit inside, which no text could state.
    const auto stated = [&](double end, double inwards) {
        return QString::number(end, 'g', 15).toDouble() == end && std::fpclassify(end) != FP_SUBNORMAL
                   ? end
                   : format::tidy(end + inwards / 100);
    };
    return {stated(from, to - from), stated(to, from - to)};
}

} // namespace

int mostColumns()
{
    return std::max(4, static_cast<int>(allMethods().size()));
}

Setup withSettings(Setup setup, const Setup& source)
{
    Settings settings = source.settings;
    settings.samples.reset();
    if (setup.domain->statement.kind != source.domain->statement.kind) {
        settings.formulation = setup.settings.formulation;
        settings.setSchedule(setup.settings.schedule);
    }
    settings.start.reset();
    settings.target = setup.settings.target;
    setup.settings = fittedTo(setup.domain, std::move(settings));
    return setup;
}

std::vector<Setup> methodColumns(Setup setup)
{
    setup.settings.samples.reset();
    const Settings own = withFastEngine(setup.settings);
    std::vector<Setup> columns;
    const bool hasQubo = fitsInQubo(setup.domain, own.formulation);
    for (const Method* method : allMethods()) {
        const MethodChoice usual{method->declared.choice.name};
        const bool isOwn = usual.name == own.method.name;
        if (isOwn || (method->declared.searchesQubo ? hasQubo : setup.domain->takesPenalty()))
            columns.emplace_back(setup).settings = withMethod(own, isOwn ? own.method : usual);
    }
    if (columns.size() == 1) // there is nothing to race against but another seed
        columns.emplace_back(columns.front()).settings.seed ^= 1;
    return columns;
}

std::vector<Setup> encodingColumns(Setup setup)
{
    setup.settings.samples.reset();
    if (!fitsInQubo(setup.domain, widestFormulation))
        return methodColumns(setup);
    if (!searchesQubo(setup.settings))
        switchMethod(setup.settings, MethodChoice().name);
    const auto changes = [&](Inequality encoding, Inequality other) {
        return std::ranges::any_of(setup.domain->statement.constraints, [&](const Constraint& each) {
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
    settings.formulation = {.fix = settings.formulation.fix};
    return exampleColumns(problemKinds().front()->comparedExamples(), std::move(settings));
}

std::vector<Setup> columnsOf(const Experiment& experiment)
{
    if (!experiment.columns.empty())
        return experiment.columns;
    const Setup& setup = experiment.setup;
    if (const QStringList ids = kindOf(*setup.domain).comparedExamples(); !ids.isEmpty())
        return exampleColumns(ids, setup.settings);
    return setup.settings.samples ? std::vector{setup, withSettings(setup, setup)} : methodColumns(setup);
}

std::vector<Settings> trialsOf(const Experiment& experiment, bool useFastEngine)
{
    std::vector<Settings> trials;
    const auto add = [&](const Schedule& schedule) {
        Settings& settings =
            trials.emplace_back(useFastEngine ? withFastEngine(experiment.setup.settings) : experiment.setup.settings);
        settings.setSchedule(schedule);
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
    const Scan scan{requestedSetting(request, settings, problem)};
    if (!scan.setting.dial.empty())
        return rangeOfDial(*std::ranges::find(problem.domain().dials(), scan.setting.dial, &Dial::name));
    if (scan.isOfWeight())
        return rangeOfWeight(scan.setting, problem);
    if (const auto sweeps = static_cast<double>(settings.sweepCount()); scan.keepsBudget())
        return {std::ceil(sweeps / 10), std::min(sweeps * std::min(10, settings.reads), limits::sweeps.most)};
    BetaRange betas = problem.defaultRange();
    if (!problem.domain().hasObjective()) {
        // With no objective, all that matters happens near the cold end.
        betas.hot = betas.cold / 10;
        if (const double tenth = QString::number(betas.hot, 'g', 1).toDouble(); !scan.setting.isOwn())
            return {tenth, 3 * tenth};
    }
    const auto [from, to] = scan.setting.scanRange
                                ? scan.setting.scanRange({betas, problem.sampledSize(), layersOf(settings)})
                                : std::pair(betas.hot, betas.cold);
    return scan.setting.field.isWhole() ? std::pair(from, to) : std::pair(format::tidy(from), format::tidy(to));
}

Scan scanOf(const ScanRequest& request, const Settings& settings, const Problem& problem)
{
    const auto [from, to] = rangeOf(request, settings, problem);
    const Scan scan{requestedSetting(request, settings, problem)};
    return scanBetween(scan.setting, from, to, request.steps, !scan.keepsBudget() && from > 0 && to >= 30 * from);
}

} // namespace annealscope
