#include "annealscope/proof/optimum.h"
#include "annealscope/qubo/groups.h"
#include "annealscope/run/run.h"
#include "engine_checks.h"
#include "small_problems.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <random>
#include <set>

using namespace annealscope;

class GroupsTest : public QObject {
    Q_OBJECT

    using Groups = std::set<std::vector<int>>;

    /// Of two or more members, as one alone leaves no pair to go by.
    static Groups groupsOf(std::span<const ExactlyOne> rules)
    {
        Groups groups;
        for (const ExactlyOne& rule : rules) {
            if (rule.members.size() > 1)
                groups.insert(rule.members);
        }
        return groups;
    }

    static void checkFound(const Problem& problem)
    {
        QCOMPARE(groupsOf(inferGroups(*checks::multipliedOut(problem.sampled()))), groupsOf(problem.sampled().rules()));
    }

private slots:
    void findsThoseOfToursAndAssignments()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const int size = 4 + static_cast<int>(seed);
            const Formulation formulation{.penalty = seed % 2 == 0 ? std::nullopt : std::optional(37.25)};
            checkFound(Problem(makeDomain<TourDomain>(checks::Instances(seed).map(size)), formulation));
            checkFound(
                Problem(makeDomain<AssignmentDomain>(checks::Instances(seed).table(size, size, 1, 30)), formulation));
        }
    }

    void findsThemWithoutTheConstant()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const SharedDomain cities = makeDomain<TourDomain>(checks::Instances(seed).map(6 + static_cast<int>(seed)));
            const Problem tour(cities, {.penalty = cities->ruleOfThumb()});
            QuboBuilder builder(tour.full().size());
            builder.addModel(tour.full());
            builder.addOffset(-tour.full().offset());
            QCOMPARE(groupsOf(inferGroups(std::move(builder).build())), groupsOf(tour.full().rules()));
        }
    }

    void findsThoseOfSudokus()
    {
        checkFound(Problem(Board()));
        checkFound(Problem(Board(Shape{2, 3}), fixtures::weighted({{1, 2, 1, 1, 1}})));
    }

    // After fixing, several sets of groups may give the same pairs. Any will do that a solution alone keeps.
    void thoseOfAFixedSudokuHoldJustInItsSolutions()
    {
        const Problem puzzle(fixtures::standard());
        const Settings settings{
            .reads = 200, .sweeps = 1000, .engine = Engine::Fast, .schedule = Schedule::between({1.3, 6})};
        const Run run = solve(fixtures::plain(*checks::multipliedOut(puzzle.sampled())), settings);
        QVERIFY(run.problem->domain().isInferred());
        QCOMPARE(run.tally.bestEnergy(), 0);
        forEachFinalState(run, [&](StateView state) {
            QCOMPARE(run.problem->domain().broken(state).empty(), run.problem->energy(state) == 0);
        });
    }

    void findsNoneWhereThereAreNone()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            checks::Instances draw(seed);
            QVERIFY(inferGroups(*checks::randomPairs(seed, 30, 1 + static_cast<int>(seed))).empty());
            QVERIFY(inferGroups(Problem(makeDomain<MaxCutDomain>(draw.graph(20, 1, 1))).full()).empty());
            QVERIFY(inferGroups(Problem(makeDomain<KnapsackDomain>(draw.knapsack(12, 4))).full()).empty());
        }
    }

    void aFewTrianglesAreNoGroups()
    {
        constexpr int size = 2000;
        std::mt19937 random(1);
        QuboBuilder builder(size);
        for (int variable = 0; variable < size; ++variable) {
            builder.addLinear(variable, -1);
            for (int pair = 0; pair < 10; ++pair)
                builder.addQuadratic(variable, static_cast<int>(random() % size), random() % 2 == 0 ? -1 : 1);
        }
        QCOMPARE(std::ssize(inferGroups(std::move(builder).build())), 0);
    }

    void aSquareThatWantsTwoIsNoGroup()
    {
        constexpr int people = 4;
        constexpr int days = 5;
        QuboBuilder builder(people * days);
        for (int day = 0; day < days; ++day) {
            builder.addExactlyOne({{day, days + day, 2 * days + day, 3 * days + day}, 10});
            builder.addLinear(day, -30); // of 10 (the first person's days - 2)^2
            for (int earlier = 0; earlier < day; ++earlier)
                builder.addQuadratic(earlier, day, 20);
        }
        builder.addOffset(40);
        const std::vector<ExactlyOne> inferred = inferGroups(*checks::multipliedOut(std::move(builder).build()));
        QCOMPARE(std::ssize(inferred), days);
        for (const ExactlyOne& group : inferred)
            QCOMPARE(std::ssize(group.members), people);
    }

    /// The cliques of an independent set's edges look like exactly-one groups, and are not.
    void aGuessChangesNoResult()
    {
        int misread = 0;
        for (unsigned seed = 0; seed < 60; ++seed) {
            checks::Instances draw(seed);
            QuboBuilder builder(7);
            for (int vertex = 0; vertex < 7; ++vertex)
                builder.addLinear(vertex, -draw.between(1, 4));
            for (const Graph::Edge& edge : draw.graph(7, 0, 3).edges)
                builder.addQuadratic(edge.first, edge.second, edge.weight > 0 ? 6 : 0);
            const Qubo model = std::move(builder).build();
            const double lowest = std::ranges::min(checks::everyEnergy(model));
            const Run run = solve(fixtures::plain(model), {.reads = 50, .sweeps = 100, .target = lowest});
            QCOMPARE(run.tally.feasibleReads(), 50);
            QCOMPARE(run.tally.bestFeasible()->objective, lowest);
            QCOMPARE(run.tally.successes(), run.tally.histogram().at(lowest).count);
            QCOMPARE(optimumOf(run.problem->domain())->objective, lowest);
            misread += run.problem->domain().broken(run.tally.bestState()).empty() ? 0 : 1;
        }
        QCOMPARE_GT(misread, 0);
    }

    void cliquesAddUpToThePairs()
    {
        const checks::Model model = checks::multipliedOut(Problem(fixtures::multiple()).sampled());
        const auto cliques = cliquesOf(*model, 4);
        QVERIFY(cliques);
        QuboBuilder builder(model->size());
        for (const ExactlyOne& clique : *cliques)
            builder.addExactlyOne(clique);
        const Qubo rebuilt = std::move(builder).build();
        for (int variable = 0; variable < model->size(); ++variable)
            QVERIFY(std::ranges::equal(rebuilt.neighbours(variable), model->neighbours(variable)));
        QVERIFY(!cliquesOf(*checks::randomPairs(1, 12, 3), 4));
    }
};

const bool groupsIsEntered = enterSuite<GroupsTest>("groups");

#include "tst_groups.moc"
