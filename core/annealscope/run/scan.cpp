#include "annealscope/run/scan.h"

#include "annealscope/basics/stopping.h"

#include <stdexcept>

namespace annealscope {
namespace {

double readsWithinBudget(const Settings& base, double sweeps)
{
    return std::floor(static_cast<double>(base.reads) * static_cast<double>(base.sweepCount()) / std::round(sweeps));
}

Parameter parameterOf(const Dial& dial, bool isNameTaken)
{
    constexpr double largest = 1e15;
    return {.name = isNameTaken ? "param:" + dial.name : dial.name,
            .title = translatable("Parameter", "The parameter"),
            .help = "",
            .field = {dial.isWhole ? Accessor::Type::Whole : Accessor::Type::Real,
                      [value = dial.value](const Settings&) { return value; }, [](Settings&, std::optional<double>) {}},
            .limit = {std::max(dial.least, -largest), std::min(dial.most, largest)},
            .dial = dial.name};
}

} // namespace

std::vector<Parameter> scannableSettings(const Domain& domain, const Settings& settings)
{
    std::vector<Parameter> all;
    if (methodOf(settings).declared.followsSchedule)
        all.push_back(heldBeta());
    std::ranges::copy_if(parameters(), std::back_inserter(all),
                         [&](const Parameter& row) { return row.isOwn() && row.appliesTo(domain, settings); });
    all.push_back(parameterNamed("sweeps"));
    if (domain.takesPenalty())
        all.push_back(parameterNamed("penalty"));
    // A soft constraint has a weight of its own, which its family's does not change.
    std::vector<bool> isWeighted(domain.statement.families.size());
    for (const Constraint& constraint : domain.statement.constraints)
        isWeighted[constraint.family] =
            isWeighted[constraint.family] || (!constraint.softWeight && !constraint.statedWeight);
    for (int family = 0; family < std::ssize(isWeighted); ++family) {
        if (isWeighted[family] || domain.statement.hasUnitWeights)
            all.push_back(weightOf(domain, family));
    }
    for (const Dial& dial : domain.dials())
        all.push_back(parameterOf(dial, std::ranges::count(all, dial.name, &Parameter::name) > 0));
    return all;
}

std::optional<Parameter> scannableSetting(const Domain& domain, const Settings& settings, std::string_view name)
{
    std::vector<Parameter> all = scannableSettings(domain, settings);
    const auto found = std::ranges::find(all, name, &Parameter::name);
    return found != all.end() ? std::optional(std::move(*found)) : std::nullopt;
}

Scan scanBetween(Parameter setting, double from, double to, int count, bool takesRatios)
{
    Scan scan{std::move(setting)};
    for (int step = 0; step < count; ++step) {
        // Weighting the ends gives 1.4 where adding up steps gives 1.4000000000000001.
        const auto between = [&](double first, double last) {
            return count > 1 ? (first * (count - 1 - step) + last * step) / (count - 1) : first;
        };
        const double value = takesRatios ? toThreeDigits(std::exp(between(std::log(from), std::log(to))))
                             : scan.keepsBudget() && from > 0 && to > 0 ? from * std::pow(to / from, between(0, 1))
                                                                        : between(from, to);
        scan.values.push_back(scan.setting.field.isWhole() ? std::round(value) : value);
    }
    scan.values.erase(std::ranges::unique(scan.values).begin(), scan.values.end());
    return scan;
}

std::optional<SettingsFault> validate(const Scan& scan, const Settings& base)
{
    for (const double value : scan.values) {
        if (auto fault = validate(scan.setting, value))
            return fault;
        if (auto fault =
                scan.keepsBudget() ? validate(parameterNamed("reads"), readsWithinBudget(base, value)) : std::nullopt)
            return fault;
    }
    return validate(base);
}

Settings settingsAt(const Scan& scan, double value, Settings base)
{
    if (!scan.keepsBudget()) {
        scan.setting.field.set(base, value);
        return base;
    }
    base.reads = static_cast<int>(readsWithinBudget(base, value));
    base.sweeps = static_cast<int>(std::lround(value));
    if (base.sweeps % base.sweepsPerBeta != 0)
        base.sweepsPerBeta = 1;
    base.stretchList();
    return base;
}

void runScan(const Scan& scan, const std::shared_ptr<const Problem>& problem, const Settings& base,
             const std::function<void(ScanPoint)>& report, const RunOptions& options)
try {
    if (validate(scan, base))
        throw std::invalid_argument("the scan does not validate");
    for (const double value : scan.values) {
        Settings settings = settingsAt(scan, value, base);
        const Domain& domain = problem->domain();
        const SharedDomain turned =
            scan.setting.dial.empty() ? nullptr : domain.withDial(scan.setting.dial, value, options.stop);
        if (turned && turned->statement.variables != domain.statement.variables)
            settings.start.reset();
        const Run run = solve(turned ? problemToRun(turned, settings, options.stop)
                                     : problem->reformulated(formulationOfRun(domain, settings), options.stop),
                              settings, options);
        if (!run.isComplete())
            return;
        report({value, scoreOf(run)});
    }
} catch (const Stopped&) {
    return;
}

} // namespace annealscope
