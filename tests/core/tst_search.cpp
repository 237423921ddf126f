#include "annealscope/kinds/sudoku/text.h"
#include "annealscope/kinds/sudoku/validator.h"
#include "annealscope/search/search.h"
#include "engine_checks.h"
#include "small_problems.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace annealscope;

class SearchTest : public QObject {
    Q_OBJECT

    static constexpr double ample = 300; // seconds; a search that succeeds never comes near it

    static Run searchFor(const SharedDomain& instance, const SearchOptions& options = {ample},
                         const Settings& base = {})
    {
        return search(std::make_shared<const Problem>(instance, base.formulation), base, options);
    }

    static SharedDomain instanceOf(const checks::Model& model) { return fixtures::plain(*model); }

    static void checkOrdinary(const Run& run)
    {
        QVERIFY(run.isComplete());
        QCOMPARE_GT(run.tally.size(), 0);
        QCOMPARE(run.settings.engine, Engine::Fast);
        const Run again = solve(run.problem, run.settings);
        QVERIFY(std::ranges::equal(again.tally.reads(), run.tally.reads(), {}, &Read::energy, &Read::energy));
        QCOMPARE(again.tally.bestState(), run.tally.bestState());
        QCOMPARE(again.tally.successes(), run.tally.successes());
    }

    /// A valid grid with two cells in three emptied.
    static Board patterned(Shape shape)
    {
        Board board(shape);
        std::mt19937 random(1);
        for (int cell = 0; cell < shape.cellCount(); ++cell) {
            const int row = shape.rowOf(cell);
            const int shift = row % shape.blockRows * shape.blockColumns + row / shape.blockRows;
            if (random() % 3 == 0)
                board.setDigit(cell, (shift + shape.columnOf(cell)) % shape.side() + 1);
        }
        return board;
    }

    /// Arto Inkala's puzzle of 2012.
    static Board hard()
    {
        return boardFromLine("800000000003600000070090200050007000000045700000100030001000068008500010090000400");
    }

private slots:
    void solves_data()
    {
        QTest::addColumn<Board>("givens");
        QTest::addColumn<Settings>("base");
        QTest::newRow("hard") << hard() << Settings{};
        QTest::newRow("full") << fixtures::standardSolution() << Settings{};
        QTest::newRow("empty") << Board() << Settings{};
        QTest::newRow("6x6") << patterned({2, 3}) << Settings{};
        QTest::newRow("16x16") << patterned({4, 4}) << Settings{};
        QTest::newRow("unfixed") << fixtures::multiple() << Settings{.formulation = {.fix = false}};
        QTest::newRow("heavy") << fixtures::standard()
                               << Settings{.formulation = fixtures::weighted({{1e6, 1e6, 1e6, 1e6, 1}})};
        QTest::newRow("light") << fixtures::standard()
                               << Settings{.formulation = fixtures::weighted({{0.011, 0.01, 0.013, 0.01, 1}})};
        QTest::newRow("other settings") << fixtures::standard()
                                        << Settings{.seed = 2'147'483'647,
                                                    .sweepsPerBeta = 400,
                                                    .acceptance = Acceptance::Gibbs,
                                                    .order = Order::Random};
    }

    void solves()
    {
        QFETCH(Board, givens);
        QFETCH(Settings, base);
        const Run run = searchFor(givens, {ample}, base);
        QCOMPARE(run.tally.status(), SamplingStatus::Solved);
        QVERIFY(isSolution(fixtures::boardsOf(run).begin()->first, givens));
        checkOrdinary(run);
    }

    void outcomeDoesNotDependOnThreads()
    {
        QVERIFY(searchFor(hard(), {ample, 1}).settings == searchFor(hard(), {ample, 4}).settings);
    }

    void runsOutOfTimeOnAnUnsolvablePuzzle()
    {
        const Run run = searchFor(fixtures::unsat(), {0.1});
        QCOMPARE(run.tally.status(), SamplingStatus::Unknown);
        QCOMPARE_GE(run.seconds, 0.1);
        checkOrdinary(run);
    }

    void zeroEnergyIsNotEnough()
    {
        std::stop_source stop;
        const auto stopLate = [&](const SearchProgress& progress) {
            if (progress.sweeps > 200'000) // past the pilots
                stop.request_stop();
        };
        const Run run = searchFor(hard(), {ample, 2, stop.get_token(), stopLate},
                                  {.formulation = fixtures::weighted({{1, 0, 0, 0, 1}})});
        QVERIFY(stop.stop_requested());
        QCOMPARE(run.tally.status(), SamplingStatus::Unknown);
        QCOMPARE_GT(run.tally.rejections(), 0);
    }

    void stopAtOnceLeavesARead()
    {
        std::stop_source stop;
        stop.request_stop();
        checkOrdinary(searchFor(hard(), {ample, 0, stop.get_token()}));
    }

    void reachesATarget()
    {
        for (const checks::Model& model :
             {checks::randomPairs(1, 14, 9), checks::randomPairs(2, 14, 9, 0), checks::randomPairs(3, 1, 9)}) {
            const Run run =
                searchFor(instanceOf(model), {ample}, {.target = std::ranges::min(checks::everyEnergy(*model))});
            QCOMPARE_GT(run.tally.successes(), 0);
            checkOrdinary(run);
        }
    }

    void withoutATargetKeepsTheBestAndReports()
    {
        const checks::Model model = checks::randomPairs(2, 14, 9, 0);
        std::stop_source stop;
        std::vector<SearchProgress> reports;
        const auto note = [&](const SearchProgress& progress) {
            reports.push_back(progress);
            if (reports.size() == 4)
                stop.request_stop();
        };
        const Run run = searchFor(instanceOf(model), {ample, 3, stop.get_token(), note});
        QCOMPARE(run.tally.bestEnergy(), std::ranges::min(checks::everyEnergy(*model)));
        QCOMPARE_GT(reports.back().sweeps, reports.front().sweeps);
        QCOMPARE_GT(reports.back().beta, 0);
        checkOrdinary(run);
    }

    void tunesTheWeightOfATour()
    {
        const Cities cities = checks::Instances(2).map(9);
        const SharedDomain tour = makeDomain<TourDomain>(cities);
        const Settings base{.formulation = {}, .target = checks::shortestTour(cities)};
        const Run run = searchFor(tour, {.timeLimit = ample, .threads = 1, .keepsMethod = true}, base);
        QCOMPARE(run.tally.bestFeasible()->objective, *base.target);
        QVERIFY(searchFor(tour, {.timeLimit = ample, .threads = 4, .keepsMethod = true}, base).settings
                == run.settings);
        checkOrdinary(run);
    }

    void tunesTheEncodingOfAKnapsack()
    {
        const Knapsack knapsack = checks::Instances(3).knapsack(25, 60);
        std::vector<double> best(static_cast<std::size_t>(knapsack.capacity) + 1);
        for (const auto& [value, weight] : knapsack.items) {
            for (auto room = std::ssize(best) - 1; room >= std::lround(weight); --room)
                best[room] = std::max(best[room], best[room - std::lround(weight)] + value);
        }
        const Run run = searchFor(makeDomain<KnapsackDomain>(knapsack), {.timeLimit = ample, .keepsMethod = true},
                                  {.formulation = {}, .target = best.back()});
        QCOMPARE(run.tally.bestFeasible()->objective, best.back());
        checkOrdinary(run);
    }

    // No one temperature suits both of these weights.
    void multipliersTakeOverFromPlainAnnealing()
    {
        const Run run = searchFor(hard(), {ample}, {.formulation = fixtures::weighted({{1, 5, 1, 1, 1}})});
        QCOMPARE(run.tally.status(), SamplingStatus::Solved);
        QVERIFY(run.settings.method["multiplier-step"]);
        checkOrdinary(run);
    }

    void failureInProgressPropagates()
    {
        const auto failLate = [](const SearchProgress& progress) {
            if (progress.sweeps > 200'000)
                throw std::runtime_error("no more");
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, searchFor(fixtures::unsat(), {ample, 3, {}, failLate}));
    }
};

const bool searchIsEntered = enterSuite<SearchTest>("search");

#include "tst_search.moc"
