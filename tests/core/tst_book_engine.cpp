#include "annealscope/run/run.h"
#include "annealscope/sampling/book/rule_chain.h"
#include "engine_checks.h"
#include "support/fixtures.h"
#include "support/suite.h"

using namespace annealscope;
using namespace annealscope::checks;

class BookEngineTest : public QObject {
    Q_OBJECT

    static Model sudoku(const Formulation& formulation = {})
    {
        return Problem(fixtures::standard(), formulation).sharedSampled();
    }

private slots:
    // The first energies, and the sum of all 40, from dwave-samplers 1.8.0.
    void equalsThePeer_data()
    {
        QTest::addColumn<Board>("givens");
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<std::vector<double>>("first");
        QTest::addColumn<double>("sum");
        const auto row = [](const char* name, const Board& givens, Settings settings, const std::vector<double>& first,
                            double sum) {
            settings.reads = 40;
            settings.sweeps = settings.sweeps == 1 ? 1 : 300;
            QTest::newRow(name) << givens << settings << first << sum;
        };
        const Board standard = fixtures::standard();
        Board clashing = standard;
        clashing.setDigit(1, 5);
        row("seed 0", standard, {.seed = 0}, {14, 10, 12, 6, 14, 10}, 404);
        row("no fixing", fixtures::unsat(), {.formulation = {.fix = false}}, {25, 29, 23, 27, 32, 26}, 1144);
        row("linear", standard, {.schedule = Schedule::between({0, 3}, ScheduleKind::Linear)}, {4, 8, 6, 8, 14, 4},
            272);
        row("constant", standard, {.schedule = Schedule::held(1.6)}, {16, 14, 4, 10, 12, 8}, 474);
        row("sweeps per beta", standard, {.sweepsPerBeta = 10}, {8, 8, 8, 20, 10, 10}, 394);
        row("gibbs", standard, {.acceptance = Acceptance::Gibbs}, {14, 10, 12, 10, 10, 14}, 468);
        row("random order", standard, {.order = Order::Random}, {12, 18, 10, 14, 14, 8}, 496);
        row("one sweep", standard, {.sweeps = 1}, {128, 128, 114, 132, 146, 134}, 4846);
        row("empty grid", Board(), {}, {4, 8, 10, 6, 12, 10}, 356);
        row("clashing givens", clashing, {}, {16, 16, 18, 18, 16, 14}, 620);
    }

    void equalsThePeer()
    {
        QFETCH(Board, givens);
        QFETCH(Settings, settings);
        QFETCH(std::vector<double>, first);
        QFETCH(double, sum);
        std::vector<double> energies;
        for (const Run run = solve(givens, settings); const Read& read : run.tally.reads())
            energies.push_back(read.energy);
        QCOMPARE(std::reduce(energies.begin(), energies.end()), sum);
        energies.resize(first.size());
        QCOMPARE(energies, first);
    }

    void countingRulesChangesNothing()
    {
        for (const Model& model :
             {sudoku(), sudoku({.fix = false}), sudoku(fixtures::weighted({{1, 2, 0.5, 0, 3}})), gridRules(20, 30)}) {
            const auto layout = book::ruleLayoutOf(model);
            QVERIFY(layout);
            Plan cooling = coolingPlan(model, 1, 150);
            cooling.betas.insert(cooling.betas.end(), {0, 1e-300, 1e300, 44.36142 / 4, 0.3});
            for (const Plan& plan : withEveryRuleAndOrder(cooling)) {
                book::RuleChain counting(layout, plan, State(model->size(), 1), {5, 0});
                book::FieldChain plain(plan, State(model->size(), 1), {5, 0});
                for (const double beta : plan.betas) {
                    QCOMPARE(counting.sweep(beta, nullptr), plain.sweep(beta, nullptr));
                    QCOMPARE(counting.state(), plain.state());
                    QCOMPARE(counting.stream(), plain.stream());
                }
            }
        }
    }

    void drawAtTheBarIsJudgedExactly()
    {
        const Model model = gridRules(1, 2, 1, 0, 4);
        Plan plan{model, {}};
        plan.start = State{0, 0};
        const ReadOrigin origin{0x9e3779b97f4a7c15, 0x0123456789abcdef};
        std::vector<Proposal> log;
        replay(Engine::Book, plan, 0, origin)->sweep(1, &log);
        for (const double factor : {1 - 1e-12, 1 + 1e-12}) {
            const auto chain = replay(Engine::Book, plan, 0, origin);
            chain->sweep(-std::log(*log[0].draw * factor) / log[0].cost, nullptr);
            QCOMPARE(chain->state()[0], factor > 1);
        }
    }

    void sumsThatRoundAreNotCounted()
    {
        QVERIFY(!book::ruleLayoutOf(gridRules(3, 3, 0.1, 0.1)));
        QVERIFY(!book::ruleLayoutOf(gridRules(3, 3, 1, 1, 0.1)));
    }

    void replaysAndStatisticsAgree()
    {
        for (const Model& model : {gridRules(3, 4), randomPairs(1, 9, 5, 0), gridRules(0, 0), gridRules(1, 1)}) {
            for (Plan& plan : withEveryRuleAndOrder(coolingPlan(model, 300, 12))) {
                compareWithReplays(Engine::Book, plan);
                plan.start = State(model->size(), 1);
                compareWithReplays(Engine::Book, plan);
            }
        }
        compareWithReplays(Engine::Book, coolingPlan(gridRules(2, 2), 3, 9001)); // keeps every third sweep
    }

    void proposalsAreTrue()
    {
        for (const Model& model : {sudoku(), randomPairs(1, 30, 5, 0)}) {
            for (const Plan& plan : withEveryRuleAndOrder(coolingPlan(model, 1, 40)))
                checkProposals(Engine::Book, plan);
        }
    }

    void samplesTheBoltzmannDistribution()
    {
        checkBoltzmann(Engine::Book, smallModels().front());
        checkBoltzmann(Engine::Book, smallModels().back());
    }

    void reachesTheMinimum() { checkMinima(Engine::Book); }
    void stops() { checkStopping(Engine::Book); }
};

const bool bookEngineIsEntered = enterSuite<BookEngineTest>("book_engine");

#include "tst_book_engine.moc"
