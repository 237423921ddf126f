#pragma once

#include "annealscope/run/score.h"

namespace annealscope {

/// The runs of one problem at several values of one setting.
struct Scan {
    Parameter setting;
    std::vector<double> values{};

    /// In a scan of the sweeps the reads follow, so that reads x sweeps stays as in the settings.
    [[nodiscard]] bool keepsBudget() const { return setting.name == "sweeps" && setting.dial.empty(); }
    [[nodiscard]] bool isOfWeight() const
    {
        return setting.dial.empty() && (setting.name == "penalty" || !setting.family.empty());
    }
};

struct ScanPoint {
    double value = 0;
    Score score;
};

inline constexpr int mostScanPoints = 1000;

/// What can be scanned under these settings: a held beta, the method's own settings, the sweeps, the weights, and the
/// problem's dials.
[[nodiscard]] std::vector<Parameter> scannableSettings(const Domain& domain, const Settings& settings);
/// Nothing if none of them has the name.
[[nodiscard]] std::optional<Parameter> scannableSetting(const Domain& domain, const Settings& settings,
                                                        std::string_view name);

/// `count` values with both ends, evenly spaced or in equal ratios. Ratios need ends above 0, and get three digits.
/// A scan of the sweeps always takes ratios, and a setting that counts gets each whole number once.
[[nodiscard]] Scan scanBetween(Parameter setting, double from, double to, int count, bool takesRatios = false);

/// The first value that would make settings that do not validate.
[[nodiscard]] std::optional<SettingsFault> validate(const Scan& scan, const Settings& base);

/// The ordinary settings behind one point of a valid scan.
[[nodiscard]] Settings settingsAt(const Scan& scan, double value, Settings base);

/// Reports each point as it finishes. A point cut short by a stop is not reported.
void runScan(const Scan& scan, const std::shared_ptr<const Problem>& problem, const Settings& base,
             const std::function<void(ScanPoint)>& report, const RunOptions& options = {});

} // namespace annealscope
