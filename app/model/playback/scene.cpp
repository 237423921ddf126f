#include "model/playback/scene.h"

#include "annealscope/encoding/encoding.h"

namespace annealscope {

Scene puzzleScene(std::shared_ptr<const Problem> problem)
{
    return {std::move(problem)};
}

Scene stateScene(std::shared_ptr<const Problem> problem, State state, const Display& display)
{
    Scene scene{std::move(problem), std::move(state)};
    const Board* givens = scene.problem->givens();
    scene.levels.assign(scene.state.begin(), scene.state.end());
    if (display.mode == HeatmapMode::FlipCost) {
        scene.mode = display.mode;
        for (int bit = 0; bit < std::ssize(scene.levels); ++bit)
            scene.levels[bit] = static_cast<float>(scene.problem->full().flipCost(scene.state, bit));
    }
    if (givens) {
        if (display.mode == HeatmapMode::Digits)
            scene.mode = display.mode;
        scene.digitFilter = display.digitFilter <= givens->shape().side() ? display.digitFilter : 0;
        scene.broken = brokenRules(*givens, scene.problem->formulation().weights, scene.state);
    }
    return scene;
}

Scene timelineScene(std::shared_ptr<const Problem> problem, const Timeline& timeline, const SweepStatistics* statistics,
                    const Moment& moment, const Display& display)
{
    Scene scene = stateScene(std::move(problem), moment.state, display);
    const Fixing& fixing = scene.problem->fixing();
    if (moment.proposal) {
        // An average would hide the one flip that is being looked at.
        scene.proposal = moment.proposal;
        scene.proposal->variable = fixing.freeVariables()[moment.proposal->variable];
    } else if (display.mode == HeatmapMode::AllReads && statistics) {
        scene.mode = display.mode;
        scene.levels = fixing.expand(statistics->occupancy(statistics->rowOfSweep(moment.sweep)));
        scene.broken.clear();
    } else if (display.mode == HeatmapMode::RecentAverage || display.mode == HeatmapMode::AllReads) {
        scene.mode = HeatmapMode::RecentAverage;
        scene.levels = fixing.expand(timeline.recentAverage(moment.sweep, averagingWindow));
    }
    return scene;
}

Scene replayScene(const std::shared_ptr<const Problem>& puzzle, const Replay& replay, int sweep, int visit,
                  const Display& display)
{
    const Run* run = replay.annealer().run();
    if (!replay.timeline() || run->problem->subject() != puzzle->subject())
        return puzzleScene(puzzle);
    return timelineScene(run->problem, *replay.timeline(), run->statistics.get(), *momentOf(replay, sweep, visit),
                         display);
}

State knownSolution(const Problem& problem, const Run* run, const Prover& prover, StateView near)
{
    if (run && run->problem->subject() != problem.subject())
        run = nullptr;
    if (!problem.givens())
        return run ? run->tally.bestState() : State();

    const Board* nearest = nullptr;
    int maxShared = -1;
    const auto consider = [&](const Board& board) {
        int shared = 0;
        for (int cell = 0; !near.empty() && cell < board.shape().cellCount(); ++cell)
            shared += near[bitOf(board.shape(), cell, board.digit(cell))];
        if (shared > maxShared) {
            maxShared = shared;
            nearest = &board;
        }
    };
    if (run) {
        for (const auto& [board, seen] : run->tally.solutions())
            consider(board);
    }
    if (prover.result())
        std::ranges::for_each(prover.result()->solutions, consider);
    return nearest ? toState(*nearest) : State();
}

Scene conflictScene(std::shared_ptr<const Problem> problem, const ExactResult& result)
{
    Scene scene = puzzleScene(std::move(problem));
    scene.litCells = result.conflictingGivens;
    scene.litRule = result.starvedRule;
    return scene;
}

std::vector<int> differences(const Scene& scene)
{
    const Board* givens = scene.problem->givens();
    std::vector<int> found;
    for (int bit = 0; !scene.state.empty() && bit < std::ssize(scene.reference); ++bit) {
        if (scene.state[bit] == scene.reference[bit])
            continue;
        if (!givens)
            found.push_back(bit);
        else if (const int cell = cellOfBit(givens->shape(), bit); scene.reference[bit] && givens->digit(cell) == 0)
            found.push_back(cell);
    }
    return found;
}

} // namespace annealscope
