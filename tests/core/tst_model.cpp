#include "annealscope/kinds/sudoku/bits.h"
#include "annealscope/kinds/sudoku/sat_check.h"
#include "annealscope/kinds/sudoku/text.h"
#include "annealscope/kinds/sudoku/validator.h"
#include "annealscope/qubo/builder.h"
#include "annealscope/run/run.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QTest>

#include <random>

using namespace annealscope;

namespace {

/// The energy from the rules as the chapter states them, with none of the core's tables.
double plainPenalties(const Board& givens, const Weights& weights, const State& bits)
{
    const Shape shape = givens.shape();
    const int side = shape.side();
    const auto on = [&](int row, int column, int digit) { return bits[(row * side + column) * side + digit]; };
    double total = 0;
    for (int first = 0; first < side; ++first) {
        for (int second = 0; second < side; ++second) {
            std::array<int, 4> counts{};
            for (int each = 0; each < side; ++each) {
                counts[0] += on(first, second, each);
                counts[1] += on(first, each, second);
                counts[2] += on(each, first, second);
                counts[3] +=
                    on(first / (side / shape.blockColumns) * shape.blockRows + each / shape.blockColumns,
                       first % (side / shape.blockColumns) * shape.blockColumns + each % shape.blockColumns, second);
            }
            for (std::size_t family = 0; family < counts.size(); ++family)
                total += weights.values[family] * (counts[family] - 1) * (counts[family] - 1);
            if (const int given = givens.digit(first * side + second); given > 0 && !on(first, second, given - 1))
                total += weights[Family::Given];
        }
    }
    return total;
}

/// Up to two, by plain backtracking.
int countSolutions(Board& board, int cell = 0)
{
    if (!findClashes(board).empty())
        return 0;
    while (cell < board.shape().cellCount() && board.digit(cell) > 0)
        ++cell;
    if (cell == board.shape().cellCount())
        return 1;
    int found = 0;
    for (int digit = 1; digit <= board.shape().side() && found < 2; ++digit) {
        board.setDigit(cell, digit);
        found += countSolutions(board, cell + 1);
    }
    board.setDigit(cell, 0);
    return std::min(found, 2);
}

Board randomGivens(Shape shape, int count, std::mt19937& random)
{
    Board board(shape);
    for (int placed = 0; placed < count; ++placed)
        board.setDigit(static_cast<int>(random() % shape.cellCount()), static_cast<int>(random() % shape.side()) + 1);
    return board;
}

State randomBits(int size, unsigned oneIn, std::mt19937& random)
{
    State bits(size);
    for (std::uint8_t& bit : bits)
        bit = random() % oneIn == 0 ? 1 : 0;
    return bits;
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void sizesAndBetaRangesAreThePeers()
    {
        struct Figures {
            Board givens;
            double offset;
            int variables;
            std::size_t pairs;
            double fixedOffset;
            BetaRange range;
        };
        for (const Figures& peer : {Figures{fixtures::standard(), 349, 223, 1330, 224, {0.013863, 10.0123}},
                                    Figures{fixtures::unsat(), 354, 153, 658, 204, {0.020387, 9.6356}},
                                    Figures{fixtures::multiple(), 387, 36, 66, 72, {0.173287, 8.1887}}}) {
            const Problem problem(peer.givens);
            QCOMPARE(problem.full().size(), 729);
            QCOMPARE(problem.full().pairCount(), 10206U);
            QCOMPARE(pairTermCount(problem.full()), 11664U);
            QCOMPARE(problem.full().offset(), peer.offset);
            QCOMPARE(problem.sampled().size(), peer.variables);
            QCOMPARE(problem.sampled().pairCount(), peer.pairs);
            QCOMPARE(problem.sampled().offset(), peer.fixedOffset);
            QVERIFY(std::abs(defaultBetaRange(problem.sampled()).hot - peer.range.hot) < 1e-6);
            QVERIFY(std::abs(defaultBetaRange(problem.sampled()).cold - peer.range.cold) < 1e-4);
        }
    }

    void smallChangesToTheSolutionCostWhatTheLessonSays()
    {
        const Qubo model = fixtures::encode(fixtures::standard());
        const auto energyAfter = [&](std::initializer_list<int> flips) {
            State state = toState(fixtures::standardSolution());
            for (const int bit : flips)
                state[bit] ^= 1U;
            return model.energy(state);
        };
        const Shape shape;
        QCOMPARE(energyAfter({}), 0);
        QCOMPARE(energyAfter({bitOf(shape, 1, 3)}), 4);
        QCOMPARE(energyAfter({bitOf(shape, 1, 7)}), 4);
        QCOMPARE(energyAfter({bitOf(shape, 1, 3), bitOf(shape, 1, 7)}), 6);
        QCOMPARE(energyAfter({bitOf(shape, 0, 5)}), 5);
        QCOMPARE(model.energy(State(729, 0)), 349);
        QCOMPARE(model.energy(State(729, 1)), 20736);
        QCOMPARE(model.neighbours(400).size(), 28U);
    }

    void fullFixedAndCountedEnergiesAgree()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            const Shape shape = knownShapes[round % 4];
            const Board givens = randomGivens(shape, static_cast<int>(random() % shape.cellCount()), random);
            Weights weights;
            for (double& weight : weights.values)
                weight = static_cast<double>(random() % 5) / 2;
            const Problem problem(givens, fixtures::weighted(weights));
            const State free = randomBits(problem.sampled().size(), 2 + round % 9, random);
            const State state = problem.fixing().expand(free);
            const double counted = plainPenalties(givens, weights, state);
            QCOMPARE(problem.full().energy(state), counted);
            QCOMPARE(problem.sampled().energy(free), counted);
            QCOMPARE(problem.energy(free), counted);

            State any = randomBits(bitCount(shape), 2 + round % 9, random);
            const double before = plainPenalties(givens, weights, any);
            QCOMPARE(problem.fullEnergy(any), before);
            const int bit = static_cast<int>(random() % any.size());
            const double cost = problem.full().flipCost(any, bit);
            any[bit] ^= 1U;
            QCOMPARE(plainPenalties(givens, weights, any), before + cost);
        }
    }

    void fixingPropagatesNoFurtherThanAGiven()
    {
        Board corner;
        corner.setDigit(0, 5);
        QCOMPARE(Problem(corner).sampled().size(), 700);
        QCOMPARE(settlingGiven(corner, unitWeights, bitOf({}, 8, 5)), 0);
        QCOMPARE(settlingGiven(corner, unitWeights, bitOf({}, 8, 4)), std::nullopt);
        Board oneLeft = fixtures::standardSolution();
        oneLeft.setDigit(40, 0);
        QCOMPARE(Problem(oneLeft).sampled().size(), 1);
    }

    void emptyFullAndClashingGridsRun()
    {
        const Settings brief{.reads = 3, .sweeps = 20};
        QCOMPARE(solve(Board(), brief).tally.size(), 3);
        QCOMPARE(solve(fixtures::standardSolution(), brief).tally.successes(), 3);
        Board clashing = fixtures::standardSolution();
        clashing.setDigit(0, 3);
        QCOMPARE(solve(clashing, brief).tally.status(), SamplingStatus::Unknown);
        QCOMPARE(solve(clashing, brief).tally.bestEnergy(), 6);
    }

    void zeroEnergyWithoutTheBlockRuleIsNoSolution()
    {
        Settings settings{.reads = 30, .sweeps = 300};
        settings.formulation.weights["block"] = 0;
        const Run run = solve(Board(Shape{2, 3}), settings);
        QVERIFY(run.tally.rejections() > 0);
        QCOMPARE(run.tally.bestEnergy(), 0);
        QCOMPARE(run.tally.status(), SamplingStatus::Unknown);
    }

    void scalingTheCoefficientsDividesTheBetas()
    {
        std::mt19937 random(2);
        std::uniform_real_distribution coefficient(-3.0, 3.0);
        QuboBuilder builder(8);
        for (int term = 0; term < 30; ++term)
            builder.addQuadratic(static_cast<int>(random() % 8), static_cast<int>(random() % 8), coefficient(random));
        const Qubo model = std::move(builder).build();
        for (const double scale : {0.001, 2.0, 77.0}) {
            QuboBuilder scaled(8);
            scaled.addModel(model, scale);
            const BetaRange range = defaultBetaRange(std::move(scaled).build());
            QCOMPARE(range.hot * scale, defaultBetaRange(model).hot);
            QCOMPARE(range.cold * scale, defaultBetaRange(model).cold);
        }
    }

    void theRangeNeedsNoSubstitution()
    {
        constexpr int size = 12;
        std::mt19937 random(3);
        std::uniform_real_distribution coefficient(-3.0, 3.0);
        for (int round = 0; round < 20; ++round) {
            QuboBuilder builder(size);
            for (int term = 0; term < 50; ++term)
                builder.addQuadratic(static_cast<int>(random() % size), static_cast<int>(random() % size),
                                     coefficient(random));
            const Qubo model = std::move(builder).build();
            std::vector<std::optional<bool>> values(size);
            for (std::optional<bool>& value : values)
                value = random() % 2 == 0 ? std::optional(random() % 2 == 0) : std::nullopt;
            const Fixing fixing(values);
            const BetaRange direct = defaultBetaRange(model, fixing);
            const BetaRange substituted = defaultBetaRange(fixing.substitute(model));
            QVERIFY(direct.hot == substituted.hot && direct.cold == substituted.cold); // to the last bit
        }
    }

    void exactCheckJudgesTheFixtures()
    {
        QCOMPARE(checkExactly(fixtures::standard())->verdict, ExactVerdict::Unique);
        QCOMPARE(checkExactly(fixtures::standard())->solutions, std::vector{fixtures::standardSolution()});
        QCOMPARE(checkExactly(fixtures::multiple())->verdict, ExactVerdict::Multiple);
        QCOMPARE(checkExactly(fixtures::unsat())->verdict, ExactVerdict::Unsat);
        QCOMPARE(checkExactly(fixtures::unsat())->starvedRule, (Rule{Family::Column, 7, 1}));
    }

    void exactCheckAgreesWithBacktrackingAndItsConflictsAreMinimal()
    {
        std::mt19937 random(3);
        std::array<int, 3> seen{};
        for (int round = 0; round < 300; ++round) {
            Board givens = randomGivens({2, 2}, 3 + round % 4, random);
            const ExactResult result = *checkExactly(givens);
            QCOMPARE(static_cast<int>(result.verdict), countSolutions(givens));
            ++seen[static_cast<std::size_t>(result.verdict)];
            if (result.verdict != ExactVerdict::Unsat)
                continue;
            Board core(givens.shape());
            for (const int cell : result.conflictingGivens)
                core.setDigit(cell, givens.digit(cell));
            QCOMPARE(countSolutions(core), 0);
            for (const int cell : result.conflictingGivens) {
                Board relaxed = core;
                relaxed.setDigit(cell, 0);
                QVERIFY(countSolutions(relaxed) > 0);
            }
        }
        QVERIFY(std::ranges::min(seen) > 0);
    }

    void aStoppedCheckGivesNoVerdict()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!checkExactly(Board(Shape{4, 4}), source.get_token()));
    }
};

const bool modelIsEntered = enterSuite<ModelTest>("model");

#include "tst_model.moc"
