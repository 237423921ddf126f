#include "annealscope/run/diagnosis.h"
#include "annealscope/run/race.h"
#include "engine_checks.h"
#include "small_problems.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace annealscope;

class DiagnosisTest : public QObject {
    Q_OBJECT

    static SharedDomain tour() { return makeDomain<TourDomain>(checks::Instances(1).map(7)); }

    static Run tourAt(double penalty, const Schedule& schedule = {})
    {
        return solve(tour(), {.reads = 64,
                              .sweeps = 400,
                              .engine = Engine::Fast,
                              .schedule = schedule,
                              .formulation = {.penalty = penalty}});
    }

    static std::optional<Remedy> remedyOf(const Run& run) { return diagnose(run, true).remedy; }

private slots:
    void breachesAreCountedByConstraint()
    {
        const Run run = tourAt(20);
        std::vector<int> counts(12);
        forEachFinalState(run, [&](StateView state) {
            for (int line = 0; line < 6; ++line) {
                int ofCity = 0;
                int ofStop = 0;
                for (int other = 0; other < 6; ++other) {
                    ofCity += state[6 * line + other];
                    ofStop += state[6 * other + line];
                }
                counts[line] += ofCity != 1 ? 1 : 0;
                counts[6 + line] += ofStop != 1 ? 1 : 0;
            }
        });
        const std::vector<Breach> breaches = breachesOf(run.tally);
        QVERIFY(!breaches.empty());
        QCOMPARE(std::ssize(breaches), 12 - std::ranges::count(counts, 0));
        QVERIFY(std::ranges::is_sorted(breaches, std::greater(), &Breach::reads));
        for (const Breach& breach : breaches)
            QCOMPARE(breach.reads, counts[breach.constraint]);
    }

    void aRemedyNamesTheCauseAndHelps()
    {
        using enum Remedy::Cause;
        const SharedDomain knapsack = makeDomain<KnapsackDomain>(Knapsack{41, {{27, 33}, {12, 37}, {31, 15}}});
        const std::vector<std::pair<Run, Remedy::Cause>> cases{
            {tourAt(2), WeakPenalty},
            {tourAt(100'000), StrongPenalty},
            {tourAt(Problem(tour(), {}).penalty(), Schedule::held(0.001)), HotEnding},
            {solve(knapsack, {.reads = 64, .formulation = {.inequality = Inequality::Unbalanced}}), ShiftingEncoding}};
        for (const auto& [run, cause] : cases) {
            const std::optional<Remedy> remedy = diagnose(run, true).remedy;
            QVERIFY(remedy);
            QCOMPARE(remedy->cause, cause);
            const Run followed = solve(run.problem->source(), remedy->settings);
            QVERIFY(followed.tally.bestFeasible());
            if (const std::optional<BestFeasible>& before = run.tally.bestFeasible())
                QVERIFY(followed.tally.bestFeasible()->cost < before->cost
                        || followed.readsAtBest() > 2 * run.readsAtBest());
        }
    }

    void nothingIsAdvisedThatWouldNotHelp()
    {
        const SharedDomain plain = fixtures::plain(*checks::randomPairs(1, 12, 3));
        QVERIFY(!remedyOf(solve(plain, {.reads = 200, .sweeps = 200, .schedule = Schedule::between({0.1, 10})})));
        QVERIFY(!remedyOf(solve(tour(), {.reads = 64, .formulation = {}})));
        QVERIFY(!remedyOf(solve(makeDomain<QueensDomain>(3), {.reads = 64})));
    }

    void theYardstickTellsTheCausesApart()
    {
        const Cities cities = checks::Instances(1).map(7);
        const SharedDomain knapsack = makeDomain<KnapsackDomain>(Knapsack{30, {{9, 15}, {10, 30}}});
        const Run shifted =
            solve(knapsack, {.reads = 2, .formulation = {.penalty = 100, .inequality = Inequality::Unbalanced}});
        const Run hasty = solve(tour(), {.reads = 2, .sweeps = 20, .formulation = {.penalty = 100'000}});
        const Run sound = solve(tour(), {.reads = 200, .engine = Engine::Fast});
        const std::vector<std::tuple<Run, std::optional<Shortfall>, double>> cases{
            {tourAt(2), Shortfall::Penalty, checks::shortestTour(cities)},
            {shifted, Shortfall::Encoding, 10},
            {hasty, Shortfall::Search, checks::shortestTour(cities)},
            {sound, std::nullopt, checks::shortestTour(cities)}};
        for (const auto& [run, shortfall, best] : cases) {
            const Diagnosis found = diagnose(run, true);
            QCOMPARE(found.yardstick->reference->objective, best);
            QCOMPARE(found.yardstick->shortfall, shortfall);
            QVERIFY(!shortfall || found.remedy);
            QVERIFY(!diagnose(run, false).yardstick);
        }
        QCOMPARE(diagnose(solve(makeDomain<QueensDomain>(3), {.reads = 8}), true).yardstick->shortfall,
                 Shortfall::Unknown);
    }

    void whereNoChangeToTheQuboHelpsTheConstrainedMethodIsOffered()
    {
        const SharedDomain large = makeDomain<TourDomain>(checks::Instances(2).map(25));
        const Run run = solve(large, {.reads = 8, .sweeps = 100, .engine = Engine::Fast});
        const Diagnosis found = diagnose(run, true);
        QCOMPARE(found.remedy->cause, Remedy::Cause::SingleFlips);
        QVERIFY(solve(large, found.remedy->settings).tally.bestFeasible()->cost <= found.yardstick->reference->cost);
    }

    void anotherMethodKeepsTheBudget()
    {
        const auto problem = std::make_shared<const Problem>(fixtures::standard());
        for (const MethodChoice& method : std::vector<MethodChoice>{
                 MethodChoice{"tempering"}, MethodChoice{"sqa", {{"replicas", 5}}}, MethodChoice{"tabu"}})
            QCOMPARE(prepareRun(problem, withMethod({}, method)).proposalsPerRead(), 2000 * 223);
    }

    void aRaceTellsALeadFromNoise()
    {
        const auto runAt = [](double beta, int seed) {
            return solve(fixtures::standard(), {.seed = seed,
                                                .reads = 512,
                                                .sweeps = 1500,
                                                .engine = Engine::Fast,
                                                .schedule = Schedule::between({beta, 4})});
        };
        const std::array runs{runAt(3.9, 1), runAt(1.5, 1), runAt(1.5, 2)};
        const Standings standings = standingsOf(std::array{runs.data(), &runs[1], &runs[2]}, Budget::Proposals);
        QVERIFY(standings.leader == 1 || standings.leader == 2);
        QCOMPARE(standings.withinNoise, std::vector{3 - *standings.leader});
        const double rate = runs[1].tally.successes() / 512.0;
        QVERIFY(checks::isNear(standings.entries[1].cost, std::log(0.01) / std::log(1 - rate) * 1500 * 223));
    }

    void withNoTargetARaceIsToTheBestFound()
    {
        const std::array runs{tourAt(1), tourAt(80)};
        const Standings standings = standingsOf(std::array{runs.data(), &runs[1]}, Budget::Seconds);
        QCOMPARE(standings.bestFound, checks::shortestTour(checks::Instances(1).map(7)));
        QCOMPARE(standings.leader, 1);
        QCOMPARE(standings.entries[0].score.successes, 0);
    }
};

const bool diagnosisIsEntered = enterSuite<DiagnosisTest>("diagnosis");

#include "tst_diagnosis.moc"
