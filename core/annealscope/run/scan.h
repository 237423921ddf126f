#pragma once

#include "annealscope/run/score.h"

namespace annealscope {

enum class ScanKind : std::uint8_t {
    HeldBeta,
    Sweeps, ///< At a fixed budget: the reads follow, so that reads x sweeps stays as in the settings.
    Weight  ///< Of one family, or of a LabelledQubo's constraints.
};

struct Scan {
    ScanKind kind = ScanKind::HeldBeta;
    std::vector<double> values{};
    Family family = Family::Block;
    std::string parameter{}; ///< One of the method's own, which is then scanned in place of `kind`.
};

struct ScanPoint {
    double value = 0;
    Score score;
};

inline constexpr int mostScanPoints = 1000;

/// `count` values with both ends: evenly spaced, but for sweeps whole and in equal ratios.
[[nodiscard]] std::vector<double> scanValues(ScanKind kind, double from, double to, int count);

/// The same in equal ratios, to three digits. Both ends are positive.
[[nodiscard]] std::vector<double> ratioValues(double from, double to, int count);

/// The first value that would make settings that do not validate.
[[nodiscard]] std::optional<SettingsFault> validate(const Scan& scan, const Settings& base);

/// The ordinary settings behind one point of a valid scan.
[[nodiscard]] Settings settingsAt(const Scan& scan, double value, const Problem& problem, Settings base);

/// Reports each point as it finishes. A point cut short by a stop is not reported.
void runScan(const Scan& scan, const std::shared_ptr<const Problem>& problem, const Settings& base,
             const std::function<void(ScanPoint)>& report, const RunOptions& options = {});

} // namespace annealscope
