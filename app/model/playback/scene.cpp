#include "model/playback/scene.h"

#include <numeric>

namespace annealscope {

namespace {

template <class Layer>
std::vector<float> meanOver(const std::vector<Layer>& layers)
{
    std::vector<float> mean(layers.front().size());
    for (const Layer& layer : layers)
        std::ranges::transform(mean, layer, mean.begin(), std::plus());
    for (float& level : mean)
        level /= static_cast<float>(layers.size());
    return mean;
}

std::vector<std::pair<int, double>> restingBits(const Problem& problem, const TabuInsight& tabu)
{
    std::vector<std::pair<int, double>> resting;
    for (std::size_t index = 0; index < tabu.rests.size(); ++index) {
        if (tabu.rests[index] > 0)
            resting.emplace_back(problem.fixing().freeVariables()[index],
                                 static_cast<double>(tabu.rests[index]) / tabu.tenure);
    }
    return resting;
}

std::vector<float> burdensOf(const Domain& domain, const RowInsight& rows)
{
    std::vector<double> sorted = rows.weights;
    std::erase(sorted, 0);
    if (sorted.empty())
        return {};
    std::ranges::sort(sorted);
    const double usual = sorted[(sorted.size() - 1) / 2];
    std::vector<float> burdens(domain.statement.variables);
    for (auto weight = rows.weights.begin(); const Constraint& constraint : domain.statement.constraints) {
        for (const int bit : *weight > usual ? std::span(constraint.members) : std::span<const int>())
            burdens[bit] = std::max(burdens[bit], static_cast<float>((*weight - usual) / sorted.back()));
        ++weight;
    }
    return burdens;
}

} // namespace

Scene stateScene(std::shared_ptr<const Problem> problem, State state, const Display& display)
{
    Q_ASSERT(std::ssize(state) == problem->full().size());
    Scene scene{std::move(problem), std::move(state)};
    const Domain& domain = scene.problem->domain();
    const int digits = kindOf(domain).wording().digitCount(domain);
    scene.levels.assign(scene.state.begin(), scene.state.end());
    if (display.mode == HeatmapMode::FlipCost || (display.mode == HeatmapMode::Digits && digits > 0))
        scene.mode = display.mode;
    for (int bit = 0; scene.mode == HeatmapMode::FlipCost && bit < std::ssize(scene.levels); ++bit)
        scene.levels[bit] = static_cast<float>(scene.problem->full().flipCost(scene.state, bit));
    scene.digitFilter = display.digitFilter <= digits ? display.digitFilter : 0;
    scene.broken = domain.broken(scene.state);
    return scene;
}

int shownLayer(const Moment& moment, const Display& display)
{
    return !moment.proposal && display.layer && *display.layer < std::ssize(moment.layers) ? *display.layer
                                                                                           : moment.layer;
}

Scene momentScene(const Run& run, const Moment& moment, Display display)
{
    const int layer = shownLayer(moment, display);
    // The lowest rung's average would be of other states, and would hide the one that the read ends with.
    const bool isOutcome = !moment.layers.empty() && !display.layer
                           && (moment.sweep == run.sweeps() || std::holds_alternative<LadderInsight>(moment.insight));
    // No average stands in for a state that is being judged: a read's last one, or a solution.
    const bool isJudged = moment.sweep == run.sweeps()
                          || (!run.problem->domain().hasObjective() && moment.energy == 0 && moment.layers.empty());
    if ((isOutcome || (isJudged && !moment.proposal)) && display.mode == HeatmapMode::RecentAverage)
        display.mode = HeatmapMode::Digits;
    Scene scene = stateScene(run.problem, moment.layers.empty() ? moment.state : moment.layers[layer], display);
    scene.proposal = moment.proposal;
    const auto* tabu = std::get_if<TabuInsight>(&moment.insight);
    if (tabu && layer == 0)
        scene.resting = restingBits(*run.problem, *tabu);
    if (const auto* rows = std::get_if<RowInsight>(&moment.insight); rows && layer == 0)
        scene.burdens = burdensOf(run.problem->domain(), *rows);
    if (moment.proposal)
        return scene; // an average would hide the one flip that is being looked at
    if (display.mode == HeatmapMode::AllReads && run.statistics) {
        scene.mode = display.mode;
        scene.levels =
            run.problem->fixing().expand(run.statistics->occupancy(run.statistics->rowOfSweep(moment.sweep)));
        scene.broken.clear();
    } else if (moment.sweep > 0
               && (display.mode == HeatmapMode::RecentAverage || display.mode == HeatmapMode::AllReads)) {
        // The start state is its own average, and would seem to have settled.
        scene.mode = HeatmapMode::RecentAverage;
        scene.levels = moment.layerAverages.empty() ? moment.average : moment.layerAverages[layer];
    }
    const bool isAveraged = scene.mode == HeatmapMode::RecentAverage;
    if (std::holds_alternative<SliceInsight>(moment.insight) && !display.layer && !isOutcome
        && (isAveraged || scene.mode == HeatmapMode::Bits)) {
        scene.levels = isAveraged ? meanOver(moment.layerAverages) : meanOver(moment.layers);
        scene.mode = HeatmapMode::RecentAverage;
        scene.isBlurred = true;
    }
    return scene;
}

Scene replayScene(const std::shared_ptr<const Problem>& problem, const Replay& replay, const Prover& prover,
                  const Display& display, ResultsTab tab)
{
    if (const Proof* proof = prover.result(); proof && proof->isFeasible == false && tab == ResultsTab::Evidence) {
        return {.problem = problem,
                .litPlaces = proof->conflictingGivens,
                .litConstraints =
                    proof->starved ? std::vector{*proof->starved} : proof->conflict.value_or(std::vector<int>())};
    }
    const Run* run = replay.annealer().run();
    const bool hasMoment = replay.moment() && run->problem->source() == problem->source();
    return withReference(hasMoment ? momentScene(*run, *replay.moment(), display) : Scene{problem}, run, prover,
                         display);
}

State knownSolution(const Problem& problem, const Run* run, const Prover& prover, StateView near)
{
    const Domain& domain = problem.domain();
    if (run && run->problem->source() != problem.source())
        run = nullptr;
    if (const Proof* proof = prover.result(); proof && proof->optimalState)
        return problem.encoding().completed(*proof->optimalState);
    if (domain.hasObjective())
        return run && run->tally.bestFeasible() ? problem.encoding().completed(run->tally.bestFeasible()->state)
                                                : State();

    const Answer own = near.empty() ? Answer() : domain.decode(near);
    const Answer* nearest = nullptr;
    int maxShared = -1;
    const auto consider = [&](const Answer& answer) {
        const int shared = std::inner_product(own.begin(), own.end(), answer.begin(), 0, std::plus(), std::equal_to());
        if (shared > maxShared) {
            maxShared = shared;
            nearest = &answer;
        }
    };
    if (run) {
        for (const auto& [answer, seen] : run->tally.answers())
            consider(answer);
    }
    if (prover.result())
        std::ranges::for_each(prover.result()->answers, consider);
    return nearest ? problem.encoding().completed(domain.encode(*nearest)) : State();
}

Scene withReference(Scene scene, const Run* run, const Prover& prover, const Display& display)
{
    if (display.showsDifference)
        scene.reference = knownSolution(*scene.problem, run, prover, scene.state);
    return scene;
}

std::vector<int> differences(const Scene& scene)
{
    const Domain& domain = scene.problem->domain();
    return scene.state.empty() ? std::vector<int>()
                               : kindOf(domain).wording().differences(domain, scene.state, scene.reference);
}

} // namespace annealscope
