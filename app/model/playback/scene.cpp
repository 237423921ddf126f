#include "model/playback/scene.h"

#include <numeric>

namespace annealscope {

Scene stateScene(std::shared_ptr<const Problem> problem, State state, const Display& display)
{
    Q_ASSERT(std::ssize(state) == problem->full().size());
    Scene scene{std::move(problem), std::move(state)};
    const Domain& domain = scene.problem->domain();
    const int digits = kindOf(domain).digitCount(domain);
    scene.levels.assign(scene.state.begin(), scene.state.end());
    if (display.mode == HeatmapMode::FlipCost || (display.mode == HeatmapMode::Digits && digits > 0))
        scene.mode = display.mode;
    for (int bit = 0; scene.mode == HeatmapMode::FlipCost && bit < std::ssize(scene.levels); ++bit)
        scene.levels[bit] = static_cast<float>(scene.problem->full().flipCost(scene.state, bit));
    scene.digitFilter = display.digitFilter <= digits ? display.digitFilter : 0;
    scene.broken = domain.broken(scene.state);
    return scene;
}

Scene momentScene(const Run& run, const Moment& moment, const Display& display)
{
    Scene scene = stateScene(run.problem, moment.state, display);
    scene.proposal = moment.proposal;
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
        scene.levels = moment.average;
    }
    return scene;
}

Scene replayScene(const std::shared_ptr<const Problem>& problem, const Replay& replay, const Prover& prover,
                  const Display& display, ResultsTab tab)
{
    if (const Proof* proof = prover.result();
        proof && proof->verdict == ExactVerdict::Unsat && tab == ResultsTab::Evidence)
        return {.problem = problem, .litPlaces = proof->conflict, .litConstraint = proof->starved};
    const Run* run = replay.annealer().run();
    const bool hasMoment = replay.moment() && run->problem->subject() == problem->subject();
    return withReference(hasMoment ? momentScene(*run, *replay.moment(), display) : Scene{problem}, run, prover,
                         display);
}

State knownSolution(const Problem& problem, const Run* run, const Prover& prover, StateView near)
{
    const Domain& domain = problem.domain();
    if (run && run->problem->subject() != problem.subject())
        run = nullptr;
    if (domain.hasObjective())
        return run && run->tally.bestFeasible() ? run->tally.bestFeasible()->state : State();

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
        std::ranges::for_each(prover.result()->solutions, consider);
    return nearest ? domain.encode(*nearest) : State();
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
    return scene.state.empty() ? std::vector<int>() : kindOf(domain).differences(domain, scene.state, scene.reference);
}

} // namespace annealscope
