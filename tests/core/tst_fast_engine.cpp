#include "annealscope/run/run.h"
#include "annealscope/sampling/fast/lane_model.h"
#include "engine_checks.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <numbers>

using namespace annealscope;
using namespace annealscope::checks;
using fast::Kernel;

class FastEngineTest : public QObject {
    Q_OBJECT

    static Model sudoku(const Board& givens, const Formulation& formulation = {})
    {
        return Problem(givens, formulation).sharedSampled();
    }

    /// One variable tied to all others, by coefficients whose sizes add up to `span`.
    static Model star(int span, int sign)
    {
        QuboBuilder builder(4);
        builder.addQuadratic(0, 1, 1);
        builder.addQuadratic(0, 2, 2 * sign);
        builder.addQuadratic(0, 3, sign * (span - 3));
        builder.addLinear(0, -sign * span);
        return finish(builder);
    }

    static std::pair<double, double> meanAndVariance(const Run& run)
    {
        double sum = 0;
        double squares = 0;
        for (const Read& read : run.tally.reads()) {
            sum += read.energy;
            squares += read.energy * read.energy;
        }
        const double mean = sum / run.tally.size();
        return {mean, squares / run.tally.size() - mean * mean};
    }

private slots:
    void everyTargetEqualsTheScalarChain_data()
    {
        QTest::addColumn<Model>("model");
        QTest::addColumn<Kernel>("kernel");
        const auto row = [](const char* name, const Model& model, Kernel kernel) {
            QTest::newRow(name) << model << kernel;
        };
        row("no variable", gridRules(0, 0), Kernel::RuleTable);
        row("one variable", gridRules(1, 1), Kernel::RuleTable);
        row("sudoku", sudoku(fixtures::unsat()), Kernel::RuleTable);
        row("unfixed sudoku", sudoku(Board({2, 2}, {1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 3, 0, 0}), {.fix = false}),
            Kernel::RuleTable);
        row("decimal weights", sudoku(fixtures::multiple(), fixtures::weighted({{0.2, 0.3, 0, 0.5, 1}})),
            Kernel::RuleTable);
        row("huge equal weights", gridRules(3, 4, 1e6, 1e6), Kernel::RuleTable);
        row("last level of a table", gridRules(1, 128), Kernel::RuleTable);
        row("last level by one step", gridRules(2, 2, 126, 1), Kernel::RuleTable);
        row("one odd weight", sudoku(fixtures::standard(), fixtures::weighted({{1, 1.37, 1, 1, 1}})),
            Kernel::RuleProduct);
        row("one light weight", sudoku(fixtures::multiple(), fixtures::weighted({{0.013, 2, 2, 2, 1}})),
            Kernel::RuleProduct);
        row("two pages of products", gridRules(3, 40, 1, std::sqrt(2.0)), Kernel::RuleProduct);
        row("odd rule past a page", gridRules(17, 17, 1, 1.37), Kernel::RuleWeighted);
        row("two odd weights", sudoku(fixtures::multiple(), fixtures::weighted({{1, 1.37, 1, std::sqrt(2.0), 1}})),
            Kernel::RuleWeighted);
        row("rules multiplied out", multipliedOut(*sudoku(fixtures::standard())), Kernel::RuleTable);
        row("past a table", gridRules(1, 129), Kernel::RuleWeighted);
        row("unlike weights", sudoku(fixtures::multiple(), fixtures::weighted({{1e6, 1e-3, 1.37, 1, 1}})),
            Kernel::RuleWeighted);
        row("negative weight", gridRules(3, 3, 1, -1), Kernel::RuleWeighted);
        row("last count of a byte", gridRules(1, 255), Kernel::RuleWeighted);
        row("rule past a byte", gridRules(1, 256), Kernel::Pairs8);
        row("small pairs", randomPairs(1, 24, 5), Kernel::Pairs8);
        row("last level of 8 bits", star(255, 1), Kernel::Pairs8);
        row("last level of 8 bits, negative", star(255, -1), Kernel::Pairs8);
        row("past 8 bits", star(256, 1), Kernel::Pairs16);
        row("decimal pairs", randomPairs(2, 24, 900, 0.01), Kernel::Pairs16);
        row("last level of 16 bits", star(65535, -1), Kernel::Pairs16);
        row("past 16 bits", star(65536, 1), Kernel::Pairs32);
        row("large whole pairs", randomPairs(5, 24, 900'000), Kernel::Pairs32);
        row("last level of 24 bits", star((1 << 24) - 1, -1), Kernel::Pairs32);
        row("past 24 bits", star(1 << 24, 1), Kernel::PairsReal);
        row("real pairs", randomPairs(3, 24, 5, 0), Kernel::PairsReal);
        row("huge pairs", randomPairs(4, 8, 3, 0x1p300), Kernel::Pairs8);
        row("tiny pairs", randomPairs(4, 8, 3, 0x1p-300), Kernel::Pairs8);
    }

    void everyTargetEqualsTheScalarChain()
    {
        QFETCH(Model, model);
        QFETCH(Kernel, kernel);
        QCOMPARE(fast::LaneModel(model).kernel(), kernel);

        // The last vector is part-filled at every width. Starting all on takes every level to its end.
        const bool isLarge = model->pairCount() > 5000;
        Plan plan = coolingPlan(model, isLarge ? 5 : 131, 6);
        plan.betas.insert(plan.betas.end(), {0, 1e300, 1e-300, 1});
        for (Plan each : withEveryRuleAndOrder(plan)) {
            if ((each.acceptance == Acceptance::Gibbs) == (each.order == Order::Sequential))
                each.start = State(model->size(), 1);
            compareWithReplays(Engine::Fast, each, onEveryTarget);
        }
    }

    // Long enough for dozens of heads to tie with their thresholds.
    void longReadsEqualTheScalarChain()
    {
        for (const Model& model : {gridRules(3, 3, 1, 2), gridRules(3, 3, 1, 1.37), gridRules(3, 3, 1, -1),
                                   randomPairs(2, 9, 400, 0.005), randomPairs(3, 9, 2, 0)})
            compareWithReplays(Engine::Fast, coolingPlan(model, 33, 4200), onEveryTarget);
    }

    // The 16-bit kernel keeps its levels in one way while flips are many, and in another while they are few.
    void reheatedReadsEqualTheScalarChain()
    {
        for (const Model& model : {randomPairs(6, 30, 5), randomPairs(7, 30, 5, 0)}) {
            Plan plan{model, {}, 7, 70};
            for (const double beta : {0.1, 30.0, 0.5, 3.0, 1.0})
                plan.betas.insert(plan.betas.end(), 12, beta);
            QVERIFY(fast::LaneModel(model).narrowing());
            compareWithReplays(Engine::Fast, plan, onEveryTarget);
        }
    }

    void readDependsOnItsNumberAlone()
    {
        for (const Model& model : {gridRules(4, 4), randomPairs(1, 16, 5)}) {
            Plan plan = coolingPlan(model, 9000, 3);
            plan.order = Order::Random;
            std::vector<State> states = sampleAll(Engine::Fast, plan, {.threads = 1}).states;
            QVERIFY(sampleAll(Engine::Fast, plan, {.threads = 5}).states == states);
            states.resize(plan.reads = 77);
            QVERIFY(sampleAll(Engine::Fast, plan).states == states);
            ++plan.seed;
            QVERIFY(sampleAll(Engine::Fast, plan).states != states);
            QVERIFY(originInAdvance(Engine::Fast, plan, 76));
        }
    }

    void proposalsAreTrue()
    {
        for (const Model& model : smallModels()) {
            for (const Plan& plan : withEveryRuleAndOrder(coolingPlan(model, 1, 60)))
                checkProposals(Engine::Fast, plan);
        }
    }

    // Finds the least of many draws, and puts the probability a millionth of itself to either side.
    // That is far less than 2^-32, at a dE of about a thousand.
    void tinyProbabilitiesDecideRightly()
    {
        for (const Model& rules : smallModels()) {
            QuboBuilder builder(rules->size());
            if (!rules->pairsComeFromRules())
                builder.addModel(*rules);
            for (const ExactlyOne& rule : rules->rules())
                builder.addExactlyOne(rule);
            for (int variable = 0; variable < rules->size(); ++variable)
                builder.addLinear(variable, 1000);
            Plan plan{finish(builder), {}, 3, 200};
            plan.start = State(rules->size());
            QCOMPARE(fast::LaneModel(plan.model).kernel(), fast::LaneModel(rules).kernel());

            Proposal least{.draw = 1};
            int minRead = 0;
            for (int read = 0; read < plan.reads; ++read) {
                std::vector<Proposal> log;
                const auto chain = replay(Engine::Fast, plan, read, {});
                for (int sweep = 1; sweep <= 150; ++sweep, log.clear()) {
                    chain->sweep(1, &log);
                    if (const Proposal found = std::ranges::min(log, {}, &Proposal::draw); found.draw < least.draw) {
                        least = found;
                        minRead = read;
                        plan.betas.assign(sweep, 1);
                    }
                }
            }
            QCOMPARE_LT(*least.draw, 0x1p-16);

            for (const double factor : {1 - 1e-6, 1 + 1e-6}) {
                plan.betas.back() = -std::log(*least.draw * factor) / least.cost;
                onEveryTarget(
                    [&] { QCOMPARE(sampleAll(Engine::Fast, plan).states[minRead][least.variable], factor > 1); });
            }
        }
    }

    void rareFlipsComeAtTheirRate()
    {
        QuboBuilder builder(200);
        for (int variable = 0; variable < 200; ++variable)
            builder.addLinear(variable, 1);
        Plan plan{finish(builder), {}, 5, 1024};
        plan.start = State(200);
        for (const int halvings : {7, 12, 17, 19}) {
            plan.betas.assign(halvings < 16 ? 20 : 600, halvings * std::numbers::ln2);
            const int sweeps = static_cast<int>(plan.betas.size());
            SweepStatistics statistics(sweeps, 200);
            sampleAll(Engine::Fast, plan, {.statistics = &statistics});
            // A bit that is on has just turned on, and turns off at its next visit.
            double turnedOn = 0;
            double expected = 0;
            for (int row = 1; row <= sweeps; ++row) {
                turnedOn += statistics.sums(row).energy;
                expected += std::ldexp(200.0 * plan.reads - statistics.sums(row - 1).energy, -halvings);
            }
            QCOMPARE_LT(std::abs(turnedOn - expected), 4.5 * std::sqrt(expected));
        }
    }

    void samplesTheBoltzmannDistribution()
    {
        for (const Model& model : smallModels())
            checkBoltzmann(Engine::Fast, model);
    }

    // The means and variances are those of 10,000 reads of dwave-samplers 1.8.0.
    void energiesAreSpreadLikeThePeers()
    {
        struct Case {
            double beta;
            int sweeps;
            double mean;
            double variance;
        };
        for (const Case& peer :
             {Case{0.03, 30, 405.2504, 3749.022}, {0.6, 60, 87.594, 110.732}, {1.7, 200, 10.797, 26.704}}) {
            const auto [mean, variance] = meanAndVariance(solve(
                fixtures::standard(),
                {.reads = 5000, .sweeps = peer.sweeps, .engine = Engine::Fast, .schedule = Schedule::held(peer.beta)}));
            QCOMPARE_LT(std::abs(mean - peer.mean), 4.5 * std::sqrt(peer.variance * (1.0 / 5000 + 1.0 / 10000)));
            QCOMPARE_LT(std::abs(variance / peer.variance - 1), 0.12);
        }
    }

    void reachesTheMinimum() { checkMinima(Engine::Fast); }
    void stops() { checkStopping(Engine::Fast); }
};

const bool fastEngineIsEntered = enterSuite<FastEngineTest>("fast_engine");

#include "tst_fast_engine.moc"
