#include "annealscope/run/scan.h"

#include "annealscope/basics/stopping.h"

#include <stdexcept>

namespace annealscope {
namespace {

double readsWithinBudget(const Settings& base, double sweeps)
{
    return std::floor(static_cast<double>(base.reads) * static_cast<double>(base.sweepCount()) / std::round(sweeps));
}

} // namespace

std::vector<double> scanValues(ScanKind kind, double from, double to, int count)
{
    std::vector<double> values;
    for (int step = 0; step < count; ++step) {
        const double part = count > 1 ? static_cast<double>(step) / (count - 1) : 0;
        // Weighting the ends gives 1.4 where adding up steps gives 1.4000000000000001.
        const double even = count > 1 ? (from * (count - 1 - step) + to * step) / (count - 1) : from;
        values.push_back(kind == ScanKind::Sweeps && from > 0 && to > 0 ? std::round(from * std::pow(to / from, part))
                                                                        : even);
    }
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

std::vector<double> ratioValues(double from, double to, int count)
{
    std::vector<double> values = scanValues(ScanKind::HeldBeta, std::log(from), std::log(to), count);
    std::ranges::transform(values, values.begin(), [](double value) { return toThreeDigits(std::exp(value)); });
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

std::optional<SettingsFault> validate(const Scan& scan, const Settings& base)
{
    for (const double value : scan.values) {
        if (!scan.parameter.empty()) {
            const Parameter* own = parameterIn(base, scan.parameter);
            if (!own || !own->method || !own->limit.admits(value))
                return SettingsFault{SettingsFault::Reason::OutOfRange, Setting::Beta, value};
            continue;
        }
        const Setting scanned = scan.kind == ScanKind::HeldBeta ? Setting::Beta
                                : scan.kind == ScanKind::Sweeps ? Setting::Sweeps
                                                                : Setting::Weight;
        if (auto fault = validate(scanned, value))
            return fault;
        if (scan.kind != ScanKind::Sweeps)
            continue;
        if (auto fault = validate(Setting::Reads, readsWithinBudget(base, value)))
            return fault;
    }
    return validate(base);
}

Settings settingsAt(const Scan& scan, double value, const Problem& problem, Settings base)
{
    if (!scan.parameter.empty()) {
        parameterIn(base, scan.parameter)->field.set(base, value);
        return base;
    }
    switch (scan.kind) {
    case ScanKind::HeldBeta:
        base.sweeps = static_cast<int>(base.sweepCount());
        base.schedule = Schedule::held(value);
        break;
    case ScanKind::Sweeps:
        base.reads = static_cast<int>(readsWithinBudget(base, value));
        base.sweeps = static_cast<int>(std::lround(value));
        if (base.sweeps % base.sweepsPerBeta != 0)
            base.sweepsPerBeta = 1;
        base.stretchList();
        break;
    case ScanKind::Weight: problem.domain().setWeight(base.formulation, static_cast<int>(scan.family), value); break;
    }
    return base;
}

void runScan(const Scan& scan, const std::shared_ptr<const Problem>& problem, const Settings& base,
             const std::function<void(ScanPoint)>& report, const RunOptions& options)
try {
    if (validate(scan, base))
        throw std::invalid_argument("the scan does not validate");
    for (const double value : scan.values) {
        const Settings settings = settingsAt(scan, value, *problem, base);
        const Run run = solve(problem->reformulated(settings.formulation, options.stop), settings, options);
        if (!run.isComplete())
            return;
        report({value, scoreOf(run)});
    }
} catch (const Stopped&) {
    return;
}

} // namespace annealscope
