#include "annealscope/sampling/fast/narrowing.h"

#include "annealscope/sampling/fast/lane_model.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <limits>

namespace annealscope::fast {
namespace {

/// Calls visit(target, step, count) for each link of the variable. `step` is in units of energy, and `count` is the
/// most times that it can enter the field: once for a neighbour, and once for each other member of a rule.
template <class Visit>
void forEachShare(const LaneModel& model, int variable, const Visit& visit)
{
    for (const Link& link : model.links(variable))
        visit(link.target, link.step * model.unit(), model.countsRules() ? model.ruleSize(link.target) - 1 : 1);
}

/// Rounds the number to 16 bits, and repeats it in both halves of a word.
std::uint32_t twiceOver(double number)
{
    return static_cast<std::uint16_t>(std::lround(number)) * 0x0001'0001U;
}

std::vector<Narrowing::Quad> quadsOf(std::span<const Narrowing::Step> steps)
{
    assert(steps.size() % Narrowing::quadLinks == 0);
    std::vector<Narrowing::Quad> quads(steps.size() / Narrowing::quadLinks);
    for (Narrowing::Quad& quad : quads) {
        std::array<std::uint16_t, 1U << Narrowing::quadLinks> sums{};
        for (unsigned on = 1; on < sums.size(); ++on) {
            sums[on] = static_cast<std::uint16_t>(sums[on & (on - 1)] + steps[std::countr_zero(on)].size);
            quad.low[on] = static_cast<std::uint8_t>(sums[on]);
            quad.high[on] = static_cast<std::uint8_t>(sums[on] >> 8U);
        }
        steps = steps.subspan(Narrowing::quadLinks);
    }
    return quads;
}

} // namespace

std::optional<Narrowing> Narrowing::of(const LaneModel& model)
{
    double widest = 0;
    std::vector<double> sizes;
    for (int variable = 0; variable < model.size(); ++variable) {
        double least = model.qubo().linear(variable);
        double most = least;
        forEachShare(model, variable, [&](int, double step, int count) {
            (step < 0 ? least : most) += step * count;
            widest = std::max(widest, std::abs(step));
            sizes.push_back(std::abs(step));
        });
        widest = std::max({widest, -least, most});
        if (model.countsRules() && model.links(variable).size() > LaneModel::tableLinks)
            return std::nullopt;
    }
    if (sizes.empty())
        return std::nullopt;
    std::ranges::nth_element(sizes, sizes.begin() + std::ssize(sizes) / 2);
    const double typical = sizes[sizes.size() / 2];

    // `finest` is the least quantum at which the widest field still fits. The quantum is chosen to divide `whole`, so
    // that steps which are multiples of it round without error: all steps if possible, or else the median one.
    const double finest = widest / (reach * 0.98);
    const double whole = model.grain() >= finest ? model.grain() : typical;
    if (whole < finest)
        return std::nullopt;
    // A model of rules may get tilts, which can add many steps to a field. A coarser quantum leaves room for them.
    const double fineEnough = model.countsRules() ? std::clamp(typical / 512, finest, whole) : finest;
    Narrowing narrowed{whole / std::exp2(std::floor(std::log2(whole / fineEnough)))};
    narrowed.isExact = whole == model.grain();
    if (!narrowed.isExact)
        narrowed.quantum = whole / std::floor(whole / finest);

    for (int variable = 0; variable < model.size(); ++variable) {
        const auto firstStep = static_cast<std::uint32_t>(narrowed.steps.size());
        double below = 0;
        double above = 0;
        double own = 0;
        bool isLost = false;
        forEachShare(model, variable, [&](int target, double step, int count) {
            const double exact = step / narrowed.quantum;
            const double rounded = std::round(exact);
            narrowed.steps.push_back({static_cast<std::uint32_t>(target), twiceOver(rounded)});
            (exact < rounded ? below : above) += (exact - rounded) * count;
            own += model.countsRules() ? rounded : 0;
            isLost |= model.countsRules() && rounded == 0;
        });
        const double base = model.qubo().linear(variable) / narrowed.quantum;
        const double rounded = std::round(base + (below + above) / 2);
        narrowed.error = std::max({narrowed.error, base + above - rounded, rounded - base - below});
        if (isLost || narrowed.error > reach / 100.0 || narrowed.error * narrowed.quantum > typical / 48)
            return std::nullopt;
        narrowed.isExact = narrowed.isExact && std::abs(base - rounded) <= 1e-14 * std::abs(base);
        narrowed.sites.push_back({firstStep, static_cast<std::uint32_t>(narrowed.steps.size()), twiceOver(rounded),
                                  twiceOver(own - rounded + 1)});

        // Pad with steps of size 0. A flip writes to each of its rules' rows, so there the padding leads to a spare
        // row.
        const auto filler = static_cast<std::uint32_t>(model.countsRules() ? model.targetCount() : variable);
        while (narrowed.steps.size() % quadLinks != 0 || narrowed.steps.size() == firstStep)
            narrowed.steps.push_back({filler, 0});
    }
    assert(!model.countsRules() || narrowed.steps.size() == narrowed.sites.size() * quadLinks);
    narrowed.error += narrowed.isExact ? 1e-9 : 1e-4; // the exact rule's doubles round too
    if (!model.countsRules())
        narrowed.quads = quadsOf(narrowed.steps);
    return narrowed;
}

double Narrowing::drift(const LaneModel& model, const Plan& plan) const
{
    // Errors of rounding add up like a random walk, with the root of their number. The factor 16 is a wide margin.
    const double additions =
        static_cast<double>(plan.betas.size() + 1) * static_cast<double>(steps.size()) / model.size();
    return model.kernel() != Kernel::PairsReal
               ? 0
               : 16 * std::numeric_limits<double>::epsilon() * quantum * reach * std::sqrt(additions + 1);
}

bool Narrowing::suits(const LaneModel& model, const Plan& plan) const
{
    // A draw that the drift could decide is settled by replaying the whole read, so such draws must be rare.
    const double doubt = drift(model, plan);
    return plan.acceptance == Acceptance::Metropolis
           && std::ranges::all_of(plan.betas, [&](double beta) { return beta * doubt < 1e-4; });
}

bool Narrowing::holdsTiltsOf(double strength) const
{
    const double quanta = strength / quantum;
    return quanta < 255 && std::abs(quanta - std::round(quanta)) < 0.02;
}

} // namespace annealscope::fast
