#pragma once

#include "annealscope/qubo/fixing.h"
#include "annealscope/sampling/beta_list.h"

#include <optional>

namespace annealscope {

struct BetaRange {
    double hot = 0;
    double cold = 0;

    bool operator==(const BetaRange&) const = default;
};

/// At the hot end the costliest flip is accepted half the time, and at the cold end a sweep makes
/// even the cheapest one time in 100. It is D-Wave's default, but that rounding dust counts as no bias.
[[nodiscard]] BetaRange defaultBetaRange(const Qubo& model);
/// That of `fixing.substitute(full)`, without making it.
[[nodiscard]] BetaRange defaultBetaRange(const Qubo& full, const Fixing& fixing);

enum class ScheduleKind : std::uint8_t { Geometric, Linear, Listed };

struct SchedulePoint {
    double position = 0; ///< From 0 at the first beta to 1 at the last.
    double beta = 0;

    bool operator==(const SchedulePoint&) const = default;
};

/// A curve through points, or a plain list of betas.
struct Schedule {
    ScheduleKind kind = ScheduleKind::Geometric;
    /// For a curve: ascending from position 0 to 1. Empty means the model's default range.
    std::vector<SchedulePoint> points{};
    BetaList listed{};

    [[nodiscard]] static Schedule between(BetaRange range, ScheduleKind kind = ScheduleKind::Geometric)
    {
        return {kind, {{0, range.hot}, {1, range.cold}}};
    }
    [[nodiscard]] static Schedule held(double beta) { return between({beta, beta}, ScheduleKind::Linear); }
    [[nodiscard]] static Schedule fromList(const std::vector<double>& betas)
    {
        return {ScheduleKind::Listed, {}, BetaList(betas)};
    }

    [[nodiscard]] bool isAutomatic() const { return kind != ScheduleKind::Listed && points.empty(); }

    bool operator==(const Schedule&) const = default;
};

/// `count` betas, both ends included; a single one is the cold end. A list of another length is
/// stretched to fit.
[[nodiscard]] std::vector<double> betaSteps(const Schedule& schedule, const Qubo& model, int count);

/// The same schedule as a curve with its points spelled out. A list is approximated.
[[nodiscard]] Schedule asCurve(const Schedule& schedule, const Qubo& model);

/// The temperature taken by hand: every sweep after `sweep` runs at `beta`, or again at the
/// schedule's own if there is none.
struct Hold {
    int sweep = 0;
    std::optional<double> beta{};

    bool operator==(const Hold&) const = default;
};

/// `betas` has one entry a sweep, and `holds` is in ascending order.
[[nodiscard]] std::vector<double> applyHolds(std::vector<double> betas, std::span<const Hold> holds);

} // namespace annealscope
