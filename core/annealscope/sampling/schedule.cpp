#include "annealscope/sampling/schedule.h"

#include "annealscope/basics/vector_state.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <numbers>

namespace annealscope {
namespace {

// Converting bits to spins can leave a tiny bias where the true one is 0. A bias below this share of the variable's
// couplings counts as none, or it would make the cold end far too cold.
constexpr double dust = 1e-11;
constexpr int maxPointsFromList = 11;

/// The beta at a position between two points. `logs` has the logarithms of their two betas, computed once because a
/// long schedule would otherwise compute them millions of times.
double interpolate(const SchedulePoint& from, const SchedulePoint& to, const double* logs, double position,
                   ScheduleKind kind)
{
    if (position >= to.position || from.beta == to.beta)
        return to.beta;
    if (position <= from.position)
        return from.beta;
    const double part = (position - from.position) / (to.position - from.position);
    if (kind == ScheduleKind::Geometric)
        return std::exp(std::lerp(logs[0], logs[1], part));
    return std::lerp(from.beta, to.beta, part);
}

} // namespace

BetaRange defaultBetaRange(const Qubo& model)
{
    return defaultBetaRange(model, Fixing(std::vector<std::optional<bool>>(model.size())));
}

BetaRange defaultBetaRange(const Qubo& full, const Fixing& fixing)
{
    // The range is defined over spins s = 2x - 1, where a flip costs twice the spin's field. `strongest` is the
    // greatest field that any spin can have, and `weakest` has each spin's least coefficient.
    const std::vector<double> linear = fixing.linearTerms(full);
    double strongest = 0;
    std::vector<double> weakest;
    for (const int variable : fixing.freeVariables()) {
        double bias = linear[fixing.freeIndex(variable)] / 2;
        double couplings = 0;
        double least = std::numeric_limits<double>::infinity();
        for (const Coupling& coupling : full.neighbours(variable)) {
            if (fixing.isFixed(coupling.variable))
                continue;
            const double strength = std::abs(coupling.coefficient / 4);
            bias += coupling.coefficient / 4;
            couplings += strength;
            if (strength > 0)
                least = std::min(least, strength);
        }
        if (std::abs(bias) > dust * couplings)
            least = std::min(least, std::abs(bias));
        strongest = std::max(strongest, std::abs(bias) + couplings);
        if (std::isfinite(least))
            weakest.push_back(least);
    }
    if (weakest.empty())
        return {0.1, 1};

    const double least = std::ranges::min(weakest);
    const auto ties = std::ranges::count_if(weakest, [&](double value) { return value <= least * (1 + dust); });
    const auto finite = [](double beta) { return std::min(beta, std::numeric_limits<double>::max() / 2); };
    return {finite(std::numbers::ln2 / (2 * strongest)),
            finite(std::log(static_cast<double>(ties) / 0.01) / (2 * least))};
}

std::vector<double> betaSteps(const Schedule& schedule, const Qubo& model, int count)
{
    if (schedule.kind == ScheduleKind::Listed)
        return schedule.listed.stretchedTo(count);
    std::vector<double> betas(count);
    const std::vector<SchedulePoint> points = asCurve(schedule, model).points;
    assert(points.size() >= 2);
    std::vector<double> logs(points.size());
    std::ranges::transform(points, logs.begin(), [](const SchedulePoint& point) { return std::log(point.beta); });
    clearVectorState();
    std::size_t next = 1;
    for (int step = 0; step < count; ++step) {
        const double position = count > 1 ? static_cast<double>(step) / (count - 1) : 1;
        while (next + 1 < points.size() && points[next].position <= position)
            ++next;
        betas[step] = interpolate(points[next - 1], points[next], &logs[next - 1], position, schedule.kind);
    }
    return betas;
}

Schedule asCurve(const Schedule& schedule, const Qubo& model)
{
    if (schedule.isAutomatic())
        return Schedule::between(defaultBetaRange(model), schedule.kind);
    if (schedule.kind != ScheduleKind::Listed)
        return schedule;

    const BetaList& betas = schedule.listed;
    Schedule curve{std::ranges::min(betas.plateaus(), {}, &BetaList::Plateau::beta).beta > 0 ? ScheduleKind::Geometric
                                                                                             : ScheduleKind::Linear};
    const int count = std::clamp(static_cast<int>(betas.size()), 2, maxPointsFromList);
    for (int point = 0; point < count; ++point) {
        const double position = static_cast<double>(point) / (count - 1);
        curve.points.push_back({position, betas[std::lround(position * static_cast<double>(betas.size() - 1))]});
    }
    return curve;
}

std::vector<double> applyHolds(std::vector<double> betas, std::span<const Hold> holds)
{
    const int sweeps = static_cast<int>(betas.size());
    for (std::size_t index = 0; index < holds.size(); ++index) {
        const Hold& hold = holds[index];
        const int first = std::clamp(hold.sweep, 0, sweeps);
        const int last = index + 1 < holds.size() ? std::clamp(holds[index + 1].sweep, first, sweeps) : sweeps;
        if (hold.beta)
            std::fill(betas.begin() + first, betas.begin() + last, *hold.beta);
    }
    return betas;
}

} // namespace annealscope
