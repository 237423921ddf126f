#include "annealscope/basics/stopping.h"
#include "annealscope/problem/settling.h"
#include "annealscope/proof/optimum.h"
#include "annealscope/search/search.h"
#include "engine_checks.h"
#include "small_problems.h"
#include "support/suite.h"

using namespace annealscope;

class EncodingTest : public QObject {
    Q_OBJECT

    static IntegerProgram randomBits(unsigned seed)
    {
        checks::Instances draw(seed);
        IntegerProgram program;
        for (int bit = 0; bit < 7; ++bit) {
            program.variables.push_back({std::string(1, static_cast<char>('a' + bit))});
            program.linear.push_back({bit, 1.0 * draw.between(-9, 9)});
        }
        for (const char* name : {"p", "q", "r"}) {
            IntegerProgram::Row& row = program.rows.emplace_back(IntegerProgram::Row{name});
            for (int bit = draw.between(0, 2); bit < 7; bit += draw.between(1, 4))
                row.terms.push_back({bit, 1.0 * draw.between(-3, 3)});
            row.least = draw.between(-3, 1);
            row.most = row.least + draw.between(0, 3);
        }
        return program;
    }

private slots:
    void noFeasibleAnswerGoesAgainstWhatIsSettled()
    {
        int settled = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            const SharedDomain instance = makeDomain<ProgramDomain>(randomBits(seed));
            const Problem problem(instance, {.penalty = 1});
            settled += problem.full().size() - problem.sampledSize();
            const std::vector<double> energies = checks::everyEnergy(problem.full());
            std::vector<double> least(128, INFINITY);
            for (unsigned number = 0; number < energies.size(); ++number)
                least[number % 128] = std::min(least[number % 128], energies[number]);
            for (unsigned number = 0; number < least.size(); ++number) {
                const State state = problem.encoding().completed(checks::stateNumbered(number, 7));
                const double penalty = least[number] - problem.objectiveIn(state);
                QVERIFY2(problem.isFeasible(state) ? problem.fixing().admits(state) && penalty == 0 : penalty > 0,
                         qPrintable(QString::number(seed)));
            }
        }
        QCOMPARE_GT(settled, 100);
    }

    void aChainOfRowsIsSettledToItsEnd()
    {
        std::vector<Constraint> rows;
        rows.reserve(5);
        for (int bit = 3; bit >= 0; --bit)
            rows.push_back({{bit + 1, bit}, 0, {1, -1}, -INFINITY, 0});
        rows.push_back({{0}, 0, {}, 0, 0});
        QCOMPARE(settle(rows, 6).bits, (SettledBits{false, false, false, false, false, {}}));
        rows.push_back({{4}});
        QVERIFY(settle(rows, 6).bits.empty());
    }

    void roundedFractionsKeepTheirUnit()
    {
        QVERIFY(checks::isNear(*commonUnit(std::array{0.666666666667, 1.33333333333, 0.5}), 1 / 6.0));
        QVERIFY(!commonUnit(std::array{0.666666666667, 0.5}, Units::Decimal));
        QVERIFY(!commonUnit(std::array{1.41421356237, 1.0}));
    }

    /// The least weight that works is found here by going through every state.
    void theChosenWeightIsJustStrongEnough()
    {
        int tempted = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            const SharedDomain instance = makeDomain<ProgramDomain>(randomBits(seed));
            const Problem unit(instance, {.fix = false, .penalty = 1});
            std::vector<State> states;
            double best = INFINITY;
            for (unsigned number = 0; number < 128; ++number)
                best = std::min(
                    best, unit.domain()
                              .costOf(states.emplace_back(unit.encoding().completed(checks::stateNumbered(number, 7))))
                              .value_or(INFINITY));
            double needed = 0;
            for (const State& state : states) {
                if (!unit.isFeasible(state))
                    needed = std::max(needed, (best - unit.objectiveIn(state))
                                                  / (unit.fullEnergy(state) - unit.objectiveIn(state)));
            }
            if (std::isinf(best) || needed < 1)
                continue;
            ++tempted;
            const double chosen = Problem(instance, {.fix = false}).penalty();
            QVERIFY2(chosen > needed && chosen <= 1.2 * needed + 1, qPrintable(QString::number(seed)));
        }
        QCOMPARE_GT(tempted, 40);
    }

    void aFamilyOfLargeCoefficientsGetsAWeightOfItsOwn()
    {
        IntegerProgram program = randomBits(1);
        program.rows = {{"need", {{0, 1}, {1, 1}, {2, 1}}, 2, INFINITY},
                        {"budget", {{0, 310}, {1, 470}, {3, 655}}, -INFINITY, 1000}};
        const Problem problem(makeDomain<ProgramDomain>(program), {});
        QCOMPARE_LT(problem.penalties()[1].weight, problem.penalties()[0].weight / 100);
        QVERIFY(Problem(problem.source(), problem.statedFormulation()).full() == problem.full());
    }

    void buildingAModelCanBeStopped()
    {
        std::stop_source stop;
        stop.request_stop();
        const SharedDomain instance = makeDomain<KnapsackDomain>(checks::Instances(1).knapsack(50, 9));
        QVERIFY_THROWS_EXCEPTION(Stopped, Problem(instance, {}, stop.get_token()));
        QVERIFY_THROWS_EXCEPTION(
            Stopped,
            std::ignore = chooseWeight(Encoding(instance, {}), instance->makeObjective().get(), stop.get_token()));
    }

    void aListOfBetasKeepsEachPlateauOnce()
    {
        const BetaList list(std::array{1.0, 1.0, 2.0}, std::array{2'000'000, 1, 3'000'000});
        QCOMPARE(list.plateaus().size(), 2U);
        QCOMPARE(list.size(), 5'000'001U);
        QCOMPARE(list[2'000'000], 1);
        QCOMPARE(list[2'000'001], 2);
        QCOMPARE(list.stretchedTo(5), (std::vector{1.0, 1.0, 2.0, 2.0, 2.0}));
    }
};

const bool encodingIsEntered = enterSuite<EncodingTest>("encoding");

#include "tst_encoding.moc"
