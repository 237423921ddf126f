#include "annealscope/kinds/sudoku/bits.h"
#include "annealscope/proof/optimum.h"
#include "annealscope/run/run.h"
#include "engine_checks.h"
#include "small_problems.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <set>

using namespace annealscope;

class KindsTest : public QObject {
    Q_OBJECT

    using Instances = checks::Instances;

    /// The best of the answers that the test's own rules allow, as they are offered one by one.
    struct Optima {
        double cost = INFINITY;
        std::set<Answer> answers;

        void offer(double itsCost, const Answer& answer)
        {
            if (itsCost < cost - 1e-9)
                *this = {itsCost, {}};
            if (itsCost <= cost + 1e-9)
                answers.insert(answer);
        }
    };

    /// Every list of so many numbers in the range.
    static std::vector<Answer> everyList(int length, int least, int most)
    {
        std::vector<Answer> lists{{}};
        for (int place = 0; place < length; ++place) {
            for (const Answer& start : std::exchange(lists, {})) {
                for (int value = least; value <= most; ++value)
                    lists.emplace_back(start).push_back(value);
            }
        }
        return lists;
    }

    static bool areDistinct(const Answer& answer)
    {
        return std::set(answer.begin(), answer.end()).size() == answer.size();
    }

    static Optima minimaOf(const Problem& problem)
    {
        Optima minima;
        const std::vector<double> energies = checks::everyEnergy(problem.sampled());
        const double lowest = std::ranges::min(energies);
        for (unsigned number = 0; number < energies.size(); ++number) {
            if (energies[number] <= lowest + 1e-9)
                minima.offer(lowest, problem.domain().decode(problem.fixing().expand(
                                         checks::stateNumbered(number, problem.sampled().size()))));
        }
        return minima;
    }

    /// What is proved is true, and what a run reports is an answer of the value that it says.
    static void checkClaims(const SharedDomain& instance, const Optima& optima)
    {
        const SharedDomain& domain = instance;
        const Optimum proved = optimumOf(*domain).value();
        QCOMPARE(proved.answers.empty(), optima.answers.empty());
        for (const Answer& answer : proved.answers)
            QVERIFY(optima.answers.contains(answer));
        if (!domain->hasObjective())
            QCOMPARE(proved.answers.size(), std::min(optima.answers.size(), Optimum::mostSolutions));
        else if (!optima.answers.empty())
            QVERIFY(checks::isNear(domain->inOwnSense(proved.objective), optima.cost));

        const Run run = solve(instance, {.reads = 128, .sweeps = 100, .engine = Engine::Fast, .formulation = {}});
        const std::optional<BestFeasible>& best = run.tally.bestFeasible();
        QCOMPARE(best.has_value(), !optima.answers.empty());
        if (best) {
            QCOMPARE_GE(best->cost, optima.cost - 1e-9);
            QCOMPARE(optima.answers.contains(domain->decode(best->state)), checks::isNear(best->cost, optima.cost));
        }
    }

    /// The QUBO's minima are the optima and nothing else, and the domain judges and encodes those rightly.
    static void check(const SharedDomain& instance, const Optima& optima, const Formulation& formulation = {})
    {
        const Problem problem(instance, formulation);
        QVERIFY(problem.isExact());
        checkClaims(instance, optima);
        const Optima minima = minimaOf(problem);
        if (optima.answers.empty()) {
            QCOMPARE_GT(minima.cost, 0);
            QVERIFY(std::ranges::none_of(minima.answers,
                                         [&](const Answer& answer) { return problem.domain().accepts(answer); }));
            return;
        }
        QCOMPARE(minima.answers, optima.answers);
        QVERIFY(checks::isNear(minima.cost, optima.cost));
        for (const Answer& answer : optima.answers) {
            const State state = problem.encoding().completed(problem.domain().encode(answer));
            QVERIFY(problem.isFeasible(state));
            QVERIFY(checks::isNear(problem.fullEnergy(state), optima.cost));
            QVERIFY(!problem.domain().hasObjective() || checks::isNear(*problem.domain().costOf(state), optima.cost));
        }
    }

    static Optima optimaOf(const Knapsack& knapsack)
    {
        Optima optima;
        for (const Answer& bits : everyList(static_cast<int>(knapsack.items.size()), 0, 1)) {
            Answer taken;
            Knapsack::Item total;
            for (int item = 0; item < std::ssize(bits); ++item) {
                if (bits[item] == 0)
                    continue;
                taken.push_back(item + 1);
                total = {total.value + knapsack.items[item].value, total.weight + knapsack.items[item].weight};
            }
            if (total.weight <= knapsack.capacity)
                optima.offer(-total.value, taken);
        }
        return optima;
    }

    static Optima optimaOf(const IntegerProgram& program)
    {
        Optima optima;
        for (Answer values : everyList(3, -2, 3)) {
            values.push_back(4);
            bool holds = true;
            for (int index = 0; const IntegerProgram::Variable& variable : program.variables)
                holds &= Limit{1.0 * variable.least, 1.0 * variable.most}.admits(values[index++]);
            double cost = program.constant;
            for (const auto& [variable, coefficient] : program.linear)
                cost += coefficient * values[variable];
            for (const auto& [first, second, coefficient] : program.quadratic)
                cost += coefficient * values[first] * values[second];
            cost *= program.sense == Sense::Maximize ? -1 : 1;
            for (const IntegerProgram::Row& row : program.rows) {
                double sum = 0;
                for (const auto& [variable, coefficient] : row.terms)
                    sum += coefficient * values[variable];
                const double violation = std::max({row.least - sum, sum - row.most, 0.0});
                cost += row.softWeight.value_or(0) * violation * violation;
                holds &= row.softWeight || violation == 0;
            }
            if (holds)
                optima.offer(cost, values);
        }
        return optima;
    }

private slots:
    void queens()
    {
        for (const int side : {1, 2, 3, 4}) {
            Optima optima;
            for (const Answer& columns : everyList(side, 1, side)) {
                Answer rising = columns;
                Answer falling = columns;
                for (int row = 0; row < side; ++row) {
                    rising[row] += row;
                    falling[row] -= row;
                }
                if (areDistinct(columns) && areDistinct(rising) && areDistinct(falling))
                    optima.offer(0, columns);
            }
            QCOMPARE(std::ssize(optima.answers), side == 1 ? 1 : side == 4 ? 2 : 0);
            check(makeDomain<QueensDomain>(side), optima);
        }
    }

    void assignment()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const auto costs = Instances(seed).table(3, 3, seed % 2 == 0 ? 0 : -9, 9);
            Optima optima;
            for (const Answer& jobs : everyList(3, 1, 3)) {
                if (areDistinct(jobs))
                    optima.offer(costs[0][jobs[0] - 1] + costs[1][jobs[1] - 1] + costs[2][jobs[2] - 1], jobs);
            }
            check(makeDomain<AssignmentDomain>(costs), optima);
        }
    }

    void colouring()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Graph graph = Instances(seed).graph(4, 1, 1);
            const int colours = 2 + static_cast<int>(seed % 2);
            Optima optima;
            for (const Answer& chosen : everyList(4, 1, colours)) {
                if (std::ranges::all_of(graph.edges, [&](const Graph::Edge& edge) {
                        return chosen[edge.first] != chosen[edge.second];
                    }))
                    optima.offer(0, chosen);
            }
            check(makeDomain<ColouringDomain>(graph, colours), optima);
        }
    }

    void maxCut()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Graph graph = Instances(seed).graph(7, -2, 4);
            Optima optima;
            for (const Answer& sides : everyList(7, 0, 1)) {
                double cut = 0;
                for (const auto& [first, second, weight] : graph.edges)
                    cut += weight * std::abs(sides[first] - sides[second]);
                optima.offer(-cut, sides);
            }
            check(makeDomain<MaxCutDomain>(graph), optima);
        }
    }

    void tour()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            // Listed distances go one way, and need not keep the triangle inequality.
            const Cities cities = seed % 2 == 0
                                      ? Instances(seed).map(4)
                                      : Cities{Cities::Metric::Listed, {}, Instances(seed).table(4, 4, 0, 30)};
            Optima optima;
            for (const Answer& order : everyList(4, 1, 4)) {
                double length = 0;
                for (int stop = 0; stop < 4; ++stop)
                    length += cities.distance(order[stop] - 1, order[(stop + 1) % 4] - 1);
                if (order.front() == 1 && areDistinct(order))
                    optima.offer(length, order);
            }
            check(makeDomain<TourDomain>(cities), optima);
        }
    }

    void knapsack()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Knapsack drawn = Instances(seed).knapsack(6, 9);
            check(makeDomain<KnapsackDomain>(drawn), optimaOf(drawn), {.inequality = Inequality::Slack});
        }
    }

    void partition()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const std::vector<double> numbers = Instances(seed).numbers(7, 1, 50);
            Optima optima;
            for (const Answer& piles : everyList(7, 0, 1))
                optima.offer(std::pow(std::reduce(numbers.begin(), numbers.end())
                                          - 2 * std::inner_product(numbers.begin(), numbers.end(), piles.begin(), 0.0),
                                      2),
                             piles);
            check(makeDomain<PartitionDomain>(numbers), optima);
        }
    }

    void shifts()
    {
        for (unsigned seed = 0; seed < 6; ++seed) {
            const Roster roster{Instances(seed).table(3, 3, 0, 5),
                                {1, 1 + static_cast<int>(seed % 2), 1},
                                1 + static_cast<int>(seed % 3)};
            Optima optima;
            for (const Answer& works : everyList(9, 0, 1)) {
                double cost = 0;
                bool holds = true;
                for (int each = 0; each < 3; ++each) {
                    const std::span week = std::span(works).subspan(3 * each, 3);
                    holds &= works[each] + works[3 + each] + works[6 + each] == roster.needed[each];
                    holds &= week[0] + week[1] + week[2] <= roster.mostNights && week[1] * (week[0] + week[2]) == 0;
                    cost += std::inner_product(week.begin(), week.end(), roster.costs[each].begin(), 0.0);
                }
                if (holds)
                    optima.offer(cost, works);
            }
            const SharedDomain instance = makeDomain<ShiftsDomain>(roster);
            check(instance, optima, {.inequality = seed < 3 ? Inequality::Pairs : Inequality::Slack});
        }
    }

    void integerProgram()
    {
        for (unsigned seed = 0; seed < 24; ++seed) {
            IntegerProgram program = Instances(seed).program();
            if (seed % 3 == 0)
                program.rows.front().softWeight = 3;
            const SharedDomain instance = makeDomain<ProgramDomain>(program);
            check(instance, optimaOf(program), {.inequality = seed % 2 == 0 ? Inequality::Pairs : Inequality::Slack});
        }
    }

    void anUnbalancedPenaltyMovesTheMinimaAndSaysSo()
    {
        int moved = 0;
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Knapsack drawn = Instances(seed).knapsack(8, 9);
            const Problem problem(makeDomain<KnapsackDomain>(drawn), {.inequality = Inequality::Unbalanced});
            QVERIFY(!problem.isExact());
            QCOMPARE(problem.sampled().size(), 8);
            moved += minimaOf(problem).answers != optimaOf(drawn).answers ? 1 : 0;
        }
        QCOMPARE_GT(moved, 0);
    }

    void anExactPenaltyIsZeroJustWhereItsConstraintHolds()
    {
        for (unsigned seed = 0; seed < 150; ++seed) {
            Instances draw(seed);
            Domain::Statement statement{.kind = "lp", .variables = 4};
            Constraint& constraint =
                statement.constraints.emplace_back(Constraint{{0, 1, 2, 3}, 0, draw.numbers(4, -3, 3)});
            constraint.least = draw.between(-4, 3);
            constraint.most = constraint.least + draw.between(0, 4) * 0.75;
            if (seed % 3 > 0)
                (seed % 3 == 1 ? constraint.least : constraint.most) = seed % 3 == 1 ? -INFINITY : INFINITY;
            Penalty penalty = Penalty::of(constraint, AllowedSums::of(constraint),
                                          seed % 2 == 0 ? Inequality::Slack : Inequality::Pairs);
            penalty.firstSlack = statement.variables;
            statement.variables += static_cast<int>(penalty.slackValues().size());
            QVERIFY(penalty.isExact());

            QuboBuilder builder(statement.variables);
            penalty.addTo(builder, constraint);
            const std::vector<double> energies = checks::everyEnergy(std::move(builder).build());
            std::vector<double> least(16, INFINITY);
            for (unsigned number = 0; number < energies.size(); ++number) {
                least[number % 16] = std::min(least[number % 16], energies[number]);
                QVERIFY(checks::isNear(
                    energies[number],
                    penalty.at(penalty.sumIn(constraint, checks::stateNumbered(number, statement.variables)))));
            }
            for (unsigned number = 0; number < 16; ++number) {
                const double sum = constraint.sum(checks::stateNumbered(number, 4));
                QVERIFY2(sum >= constraint.least && sum <= constraint.most ? least[number] == 0 : least[number] > 0,
                         qPrintable(QString::number(seed)));
            }
        }
    }

    void wrongSlackBitsDoNotMakeAnAnswerInfeasible()
    {
        const Problem problem(makeDomain<KnapsackDomain>(Knapsack{9, {{5, 4}, {6, 7}}}),
                              {.inequality = Inequality::Slack});
        State state = problem.encoding().completed(problem.domain().encode({1}));
        state.back() ^= 1U;
        QCOMPARE_GT(problem.fullEnergy(state), -5);
        QCOMPARE(problem.domain().costOf(state), -5);
        state[1] = 1;
        QVERIFY(!problem.domain().costOf(state));
        QCOMPARE(problem.domain().broken(state), std::vector{0});
    }

    void eachFamilyMayHaveItsOwnWeight()
    {
        const Problem problem(makeDomain<QueensDomain>(4), {.penalty = 3, .weights = {{"rows", 100}}});
        QCOMPARE(problem.fullEnergy(State(16)), 4 * 100 + 4 * 3);
    }

    void aSudokuThatFollowsAnotherSharesItsPairs()
    {
        Board givens(Shape{2, 3});
        const Problem before(givens);
        givens.setDigit(7, 2);
        const Problem after(givens, {}, {}, &before);
        QCOMPARE(after.full().neighbours(0).data(), before.full().neighbours(0).data());
        QVERIFY(after.full() == fixtures::encode(givens));
        const Weights weights{{1, 2, 1, 1, 1}};
        QVERIFY(Problem(givens, fixtures::weighted(weights)).full() == fixtures::encode(givens, weights));
    }
};

const bool kindsIsEntered = enterSuite<KindsTest>("kinds");

#include "tst_kinds.moc"
