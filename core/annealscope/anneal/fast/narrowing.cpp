#include "annealscope/anneal/fast/narrowing.h"

#include "annealscope/anneal/fast/lane_model.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace annealscope::fast {
namespace {

/// Calls visit(link, count) with the most that the link's step can be counted in the variable's level.
template <class Visit>
void forEachShare(const LaneModel& model, int variable, const Visit& visit)
{
    for (const Link& link : model.links(variable))
        visit(link.step * model.unit(), model.countsRules() ? model.ruleSize(link.target) - 1 : 1);
}

} // namespace

std::optional<Narrowing> Narrowing::of(const LaneModel& model)
{
    double widest = 0;
    std::vector<double> sizes;
    for (int variable = 0; variable < model.size(); ++variable) {
        double least = model.qubo().linear(variable);
        double most = least;
        forEachShare(model, variable, [&](double step, int count) {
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

    // A quantum that divides every step, or else the typical one, keeps those free of error.
    const double finest = widest / (reach * 0.98);
    const double whole = model.grain() >= finest ? model.grain() : typical;
    if (whole < finest)
        return std::nullopt;
    Narrowing narrowed{whole / std::exp2(std::floor(std::log2(whole / finest)))};
    if (whole != model.grain())
        narrowed.quantum = whole / std::floor(whole / finest);
    for (int variable = 0; variable < model.size(); ++variable) {
        double below = 0;
        double above = 0;
        bool isLost = false;
        forEachShare(model, variable, [&](double step, int count) {
            const double exact = step / narrowed.quantum;
            narrowed.steps.push_back(static_cast<std::int16_t>(std::lround(exact)));
            (exact < narrowed.steps.back() ? below : above) += (exact - narrowed.steps.back()) * count;
            isLost |= model.countsRules() && narrowed.steps.back() == 0;
        });
        const double base = model.qubo().linear(variable) / narrowed.quantum;
        const double rounded = std::round(base + (below + above) / 2);
        narrowed.error = std::max({narrowed.error, base + above - rounded, rounded - base - below});
        if (isLost || narrowed.error > reach / 100.0 || narrowed.error * narrowed.quantum > typical / 48)
            return std::nullopt;
        narrowed.bases.push_back(static_cast<std::int16_t>(rounded));
    }
    narrowed.error += 1e-4; // for the rounding of the doubles that it is held against
    return narrowed;
}

double Narrowing::drift(const LaneModel& model, const Plan& plan) const
{
    // Roundings add up as a random walk does, and this is many times its reach.
    const double additions =
        static_cast<double>(plan.betas.size() + 1) * static_cast<double>(steps.size()) / model.size();
    return model.kernel() != Kernel::PairsReal
               ? 0
               : 16 * std::numeric_limits<double>::epsilon() * quantum * reach * std::sqrt(additions + 1);
}

bool Narrowing::suits(const LaneModel& model, const Plan& plan) const
{
    // A verdict within the drift costs a replay, so those must be rare.
    const double doubt = drift(model, plan);
    return plan.acceptance == Acceptance::Metropolis
           && std::ranges::all_of(plan.betas, [&](double beta) { return beta * doubt < 1e-4; });
}

} // namespace annealscope::fast
