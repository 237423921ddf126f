// If a state that is no optimal answer is as low as an optimal answer can be made, the model is wrong: either that
// state is a best one, or the answer is not. That needs no proof of what the model's lowest energy is.

#include "annealscope/basics/stopping.h"
#include "annealscope/proof/discrepancy.h"
#include "annealscope/proof/lowest_state.h"

#include <cmath>

namespace annealscope {

std::optional<Discrepancy> discrepancyByComparison(const Pairing& pair, std::vector<State> samples,
                                                   const State& optimal, const std::stop_token& stop)
{
    const Lowest held = lowestOf(pair.heldAt(optimal), stop);
    if (!held.isProved)
        return std::nullopt;
    const double level = held.state ? *pair.model.costOf(*held.state) : INFINITY;
    const double optimum = *pair.reference.costOf(optimal) + pair.reference.rounding;

    enum Grade : std::uint8_t { Infeasible, Worse, Optimal };
    std::optional<std::tuple<Grade, double, State>> strongest;
    const auto consider = [&](State state) {
        abandonIfStopped(stop);
        pair.model.complete(state);
        const std::optional<double> cost = pair.model.costOf(state);
        if (!cost || *cost > level + pair.model.rounding)
            return;
        const std::optional<double> judged =
            pair.isInRange(state) ? pair.reference.costOf(pair.asReference(state)) : std::nullopt;
        const Grade grade = !judged ? Infeasible : *judged > optimum ? Worse : Optimal;
        if (grade == Optimal && *cost >= level - pair.model.rounding)
            return;
        if (std::tuple found(grade, *cost, std::move(state)); !strongest || found < *strongest)
            strongest = std::move(found);
    };
    for (State& sample : samples)
        consider(std::move(sample));
    // A weight that only ties shows one flip away from a right answer, and no sampler prefers that state.
    for (int bit = 0; held.state && bit < pair.model.size(); ++bit) {
        if (pair.model.objective->flipCost(*held.state, bit) > pair.model.rounding)
            continue;
        State neighbour = *held.state;
        neighbour[bit] ^= 1U;
        consider(std::move(neighbour));
    }

    if (!strongest)
        return held.state ? std::nullopt : std::optional(Discrepancy{.optimal = optimal, .isOfBestState = false});
    auto& [grade, cost, state] = *strongest;
    return grade == Optimal ? Discrepancy{{}, optimal, std::move(state), held.state, false}
                            : Discrepancy{std::move(state), optimal, {}, held.state, false};
}

} // namespace annealscope
