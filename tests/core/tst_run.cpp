#include "annealscope/kinds/queens/queens_domain.h"
#ifndef Q_MOC_RUN // which finds no class here once it has read libc++'s headers
#include "annealscope/basics/deadline.h"
#include "annealscope/basics/job.h"
#include "annealscope/run/scan.h"
#include "annealscope/run/timeline.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QTest>

#include <random>
#endif

using namespace annealscope;

namespace {

bool isWithin(double value, double expected, double tolerance)
{
    return std::abs(value - expected) <= tolerance;
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void schedulesHaveBothEnds()
    {
        const Qubo none;
        QCOMPARE(betaSteps(Schedule::between({1, 4}, ScheduleKind::Linear), none, 4),
                 (std::vector{1.0, 2.0, 3.0, 4.0}));
        const std::vector<double> geometric = betaSteps(Schedule::between({0.5, 8}), none, 5);
        for (int step = 0; step < 5; ++step)
            QCOMPARE(geometric[step], 0.5 * (1 << step));
        QCOMPARE(betaSteps(Schedule::between({0.5, 8}), none, 1), std::vector{8.0});
        QCOMPARE(betaSteps({ScheduleKind::Linear, {{0, 0}, {0.5, 4}, {1, 2}}}, none, 5),
                 (std::vector{0.0, 2.0, 4.0, 3.0, 2.0}));
        QCOMPARE(applyHolds({1, 2, 3, 4, 5}, std::array{Hold{1, 9}, Hold{3}}), (std::vector{1.0, 9.0, 9.0, 4.0, 5.0}));
    }

    void aShortListBecomesACurveThroughItsBetas()
    {
        const Qubo none;
        QCOMPARE(asCurve(Schedule::fromList({1, 5, 2}), none),
                 (Schedule{ScheduleKind::Geometric, {{0, 1}, {0.5, 5}, {1, 2}}}));
        QCOMPARE(asCurve(Schedule::fromList({0, 3}), none), Schedule::between({0, 3}, ScheduleKind::Linear));
    }

    void badSettingsAreRefusedWithTheirReason()
    {
        using Reason = SettingsFault::Reason;
        QCOMPARE(validate(Schedule::fromList({}))->reason, Reason::EmptySchedule);
        QCOMPARE(validate(Schedule::fromList({1, -1}))->reason, Reason::OutOfRange);
        QCOMPARE(validate(Schedule::fromList({std::nan("")}))->reason, Reason::OutOfRange);
        QCOMPARE(validate(Schedule::held(std::numeric_limits<double>::infinity()))->reason, Reason::OutOfRange);
        QCOMPARE(validate(Schedule::between({0, 1}))->reason, Reason::GeometricFromZero);
        QVERIFY(!validate(Schedule::between({0, 1}, ScheduleKind::Linear)));
        QCOMPARE(validate(Settings{.sweeps = 10, .sweepsPerBeta = 3})->reason, Reason::UnevenSweeps);
        QCOMPARE(validate(Settings{.reads = 0})->noun, "The number of reads");
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)solve(Board(), {.seed = -1}));
        // A list has its own length, and excuses no other setting.
        QVERIFY(!validate(Settings{.sweeps = 0, .schedule = Schedule::fromList({1})}));
        QCOMPARE(validate(Settings{.reads = 0, .schedule = Schedule::fromList({1})})->noun, "The number of reads");
        const auto problem = std::make_shared<const Problem>(Board({2, 2}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)prepareRun(problem, {.formulation = {.fix = false}}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)prepareRun(problem, {.start = State(63)}));
    }

    void aReplayEndsWhereItsReadEndedFlipByFlip()
    {
        std::mt19937 random(4);
        for (unsigned round = 0; round < 16; ++round) {
            const Settings settings{.seed = static_cast<int>(random() % 1000),
                                    .reads = 5,
                                    .sweeps = 40,
                                    .sweepsPerBeta = 2,
                                    .engine = static_cast<Engine>(round % 2),
                                    .acceptance = static_cast<Acceptance>(round / 2 % 2),
                                    .order = static_cast<Order>(round / 4 % 2),
                                    .formulation = {.fix = round < 8}};
            const Run run = solve(fixtures::unsat(), settings);
            const int read = static_cast<int>(random() % 5);
            const Timeline timeline = recordRead(run, read);
            QCOMPARE(timeline.frames().back().energy, run.tally.reads()[read].energy);

            const int sweep = static_cast<int>(random() % 40) + 1;
            State state = timeline.state(sweep - 1);
            for (const Proposal& proposal : timeline.proposals(sweep)) {
                QCOMPARE(proposal.cost, run.problem->sampled().flipCost(state, proposal.variable));
                if (proposal.draw)
                    QCOMPARE(proposal.accepted, *proposal.draw < proposal.probability);
                state[proposal.variable] ^= proposal.accepted ? 1U : 0U;
            }
            QCOMPARE(state, timeline.state(sweep));
        }
    }

    void checkpointsGiveTheStatesThatAFullRecordKeeps()
    {
        for (const Engine engine : {Engine::Book, Engine::Fast}) {
            const Run run = solve(fixtures::standard(), {.reads = 2, .sweeps = 100, .engine = engine});
            const Timeline full = recordRead(run, 1);
            Timeline sparse(run, 1, {}, 0);
            sparse.record([&](Stretch stretch) {
                QVERIFY(stretch.packedStates.empty());
                sparse.append(std::move(stretch));
            });
            for (const int sweep : {0, 1, 15, 16, 17, 63, 100}) {
                QCOMPARE(sparse.state(sweep), full.state(sweep));
                QCOMPARE(sparse.recentAverage(sweep, 24), full.recentAverage(sweep, 24));
            }
        }
    }

    void aHoldChangesOnlyWhatFollowsIt()
    {
        for (const Engine engine : {Engine::Book, Engine::Fast}) {
            const Run run = solve(fixtures::standard(), {.reads = 1, .sweeps = 200, .engine = engine});
            const Timeline plain = recordRead(run, 0);
            const Timeline heated = recordRead(run, 0, std::array{Hold{170, 0.05}});
            QCOMPARE(heated.state(170), plain.state(170));
            QVERIFY(heated.frames().back().energy > 200);
            QVERIFY(plain.frames().back().energy < 30);
        }
    }

    void wilsonIntervalsMatchSciPys()
    {
        // From SciPy: binomtest(k, n).proportion_ci(method="wilson").
        for (const auto& [successes, trials, low, high] : {std::tuple{81, 263, 0.2553, 0.3662},
                                                           {15, 148, 0.0624, 0.1605},
                                                           {0, 20, 0.0, 0.1611},
                                                           {1, 29, 0.0061, 0.1718},
                                                           {20, 20, 0.8389, 1.0}}) {
            QVERIFY(isWithin(wilsonInterval(successes, trials).low, low, 5e-5));
            QVERIFY(isWithin(wilsonInterval(successes, trials).high, high, 5e-5));
        }
    }

    void timeToSolutionIsRightAtBothExtremes()
    {
        // ln 0.01 / ln 0.5 = 6.6439 reads, and each read took 0.2 s.
        QVERIFY(isWithin(Score{5, 10, 100, 2}.sweepsToSolution(), 664.39, 0.01));
        QVERIFY(isWithin(Score{5, 10, 100, 2}.secondsToSolution(), 1.32877, 1e-5));
        QCOMPARE((Score{10, 10, 100, 2}.sweepsToSolution()), 100);
        QVERIFY(std::isinf(Score{0, 20, 100, 2}.sweepsToSolution()));
        // ln 0.01 / ln (1 - 0.16113) = 26.21
        QVERIFY(isWithin(Score{0, 20, 100, 2}.sweepsToSolutionInterval().low, 2621, 1));
    }

    void spreadIsTheStandardDeviationOverMergedReads()
    {
        SweepStatistics all(1, 1);
        for (const double energy : {2, 4, 4, 4, 5, 5, 7, 9}) {
            SweepStatistics one(1, 1);
            one.sums(1).add(energy);
            one.addReads(1);
            all.merge(one);
        }
        QCOMPARE(all.meanEnergy(1), 5);
        QCOMPARE(all.energySpread(1), 2);
    }

    void statisticsOfALongRunKeepFewRowsAndBothEnds()
    {
        QCOMPARE(SweepStatistics(2000, 223).rowCount(), 2001);
        QCOMPARE(SweepStatistics(4096, 223).rowCount(), 4097);
        QCOMPARE(SweepStatistics(4097, 223).rowCount(), 2050);
        const SweepStatistics thinned(1'000'000, 1);
        QVERIFY(thinned.rowCount() > 1000 && thinned.rowCount() < 5000);
        QCOMPARE(thinned.sweepOfRow(0), 0);
        QCOMPARE(thinned.sweepOfRow(thinned.rowCount() - 1), 1'000'000);
        for (int row = 0; row < thinned.rowCount(); ++row)
            QCOMPARE(thinned.rowOfSweep(thinned.sweepOfRow(row)), row);
    }

    void freezingRunsFromATenthOfTheFallToAThousandth()
    {
        const std::array energies{1000.0, 500.0, 90.0, 10.0, 0.5, 0.0, 0.0};
        SweepStatistics statistics(6, 1);
        statistics.addReads(1);
        for (int row = 0; row < statistics.rowCount(); ++row)
            statistics.sums(row).add(energies[row]);
        Run run = solve(fixtures::standard(), {.reads = 1, .schedule = Schedule::fromList({1, 2, 3, 4, 5, 6})});
        run.statistics = std::make_shared<SweepStatistics>(statistics);
        const std::optional<FreezingWindow> window = freezingWindow(run);
        QVERIFY(window);
        QCOMPARE(window->hotBeta, 2);
        QCOMPARE(window->coldBeta, 4);
    }

    void theStandardPuzzleFreezesAroundItsBestHeldBeta()
    {
        const auto windowOf = [](const Schedule& schedule) {
            return freezingWindow(solve(fixtures::standard(),
                                        {.reads = 64, .sweeps = 500, .engine = Engine::Fast, .schedule = schedule},
                                        {.gatherStatistics = true}));
        };
        const FreezingWindow window = *windowOf({});
        QVERIFY(window.hotBeta > 0.6 && window.hotBeta < 1.4);
        QVERIFY(window.coldBeta > 2 && window.coldBeta < 4);
        QVERIFY(!windowOf(Schedule::held(0.5)));
    }

    void aScanOfSweepsKeepsTheBudgetAndEqualsPlainRuns()
    {
        const auto problem = std::make_shared<const Problem>(fixtures::multiple());
        const Scan scan = scanBetween(parameterNamed("sweeps"), 2, 200, 3);
        QCOMPARE(scan.values, (std::vector{2.0, 20.0, 200.0}));
        std::vector<ScanPoint> points;
        runScan(scan, problem, {.reads = 50, .sweeps = 20}, [&](const ScanPoint& point) { points.push_back(point); });
        QCOMPARE(points.size(), 3U);
        for (const auto& [sweeps, score] : points) {
            QCOMPARE(score.reads * score.sweeps, 1000);
            QCOMPARE(score.successes,
                     solve(problem, {.reads = score.reads, .sweeps = static_cast<int>(sweeps)}).tally.successes());
        }
    }

    void theWeightOfAnyFamilyCanBeScanned()
    {
        const SharedDomain queens = makeDomain<QueensDomain>(5);
        const Settings base{.reads = 40, .sweeps = 30, .formulation = {.penalty = 2}};
        const Scan scan{scannableSetting(*queens, base, "diagonals-weight").value(), {0, 3}};
        std::vector<ScanPoint> points;
        runScan(scan, std::make_shared<const Problem>(queens, base.formulation), base,
                [&](const ScanPoint& point) { points.push_back(point); });
        QCOMPARE(points.size(), 2U);
        for (const auto& [weight, score] : points) {
            Settings plain = base;
            plain.formulation.weights["diagonals"] = weight;
            QCOMPARE(score.successes, solve(queens, plain).tally.successes());
        }
        QCOMPARE_LT(points[0].score.successes, points[1].score.successes);
    }

    void aScanOfSweepsStretchesAList()
    {
        const Settings scanned =
            settingsAt({parameterNamed("sweeps")}, 4, {.reads = 10, .schedule = Schedule::fromList({1, 3})});
        QCOMPARE(scanned.reads, 5);
        QCOMPARE(scanned.schedule.listed.values(), (std::vector{1.0, 1.0, 3.0, 3.0}));
    }

    void aJobLosesNothingHoweverSlowlyItIsDrained()
    {
        Job<int> job([](const auto& send, const auto&) {
            for (int number = 0; number < 1000; ++number)
                send(number);
        });
        std::vector<int> received;
        while (!job.drain([&](int number) { received.push_back(number); }))
            std::this_thread::yield();
        QCOMPARE(received.size(), 1000U);
        QVERIFY(std::ranges::is_sorted(received));
    }

    void aJobHasFreedItsWorkWhenItSaysThatItEnded()
    {
        std::atomic<bool> isFreed = false;
        const auto freeSlowly = [&](std::nullptr_t) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            isFreed = true;
        };
        Job<int> job([held = std::shared_ptr<void>(nullptr, freeSlowly)](const auto&, const auto&) {});
        while (!job.drain([](int) {}))
            std::this_thread::yield();
        QVERIFY(isFreed);
    }

    void aJobPassesOnItsFailureAndEndsWhenDropped()
    {
        Job<int> failing([](const auto&, const auto&) { throw std::runtime_error("failed"); });
        const auto drainAll = [&] {
            while (!failing.drain([](int) {}))
                std::this_thread::yield();
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, drainAll());

        bool ended = false;
        {
            const Job<int> endless([&](const auto& send, const std::stop_token& stop) {
                while (!stop.stop_requested())
                    send(0);
                ended = true;
            });
        }
        QVERIFY(ended);
    }

    void aDeadlineEndsAtAnyMomentOfItsWait()
    {
        // A wake-up that is missed leaves a thread waiting for good, so this test then runs into Qt Test's time limit.
        for (int round = 0; round < 4000; ++round) {
            std::stop_source outer;
            const Deadline deadline(3600, outer.get_token());
            for (int pause = 0; pause < round % 4; ++pause)
                std::this_thread::yield();
            QVERIFY(!deadline.hasExpired());
            outer.request_stop();
            QVERIFY(deadline.hasExpired());
        }
    }
};

const bool runIsEntered = enterSuite<RunTest>("run");

#include "tst_run.moc"
