#include "annealscope/kinds/assignment/assignment_domain.h"
#include "annealscope/kinds/tour/tour_domain.h"
#include "annealscope/qubo/builder.h"
#include "annealscope/run/score.h"
#include "annealscope/search/search.h"
#include "support/fixtures.h"
#include "support/starvation.h"
#include "support/suite.h"

#include <numeric>
#include <random>

namespace annealscope {

/// What a run claims, against exact arithmetic.
class ResultsTest : public QObject {
    Q_OBJECT

    static constexpr int size = 8;

    /// A model whose coefficients are whole numbers of a unit, so that its energies can be counted exactly.
    struct Counted {
        std::array<std::array<std::int64_t, size>, size> units{};

        Counted(std::mt19937& random, std::int64_t largest)
        {
            for (int first = 0; first < size; ++first) {
                for (int second = first; second < size; ++second)
                    units[first][second] = std::uniform_int_distribution(-largest, largest)(random);
            }
        }

        [[nodiscard]] SharedDomain instance(double perWhole, double constant, Sense sense = Sense::Minimize) const
        {
            QuboBuilder builder(size);
            builder.addOffset(constant);
            for (int first = 0; first < size; ++first) {
                for (int second = first; second < size; ++second)
                    builder.addQuadratic(first, second, static_cast<double>(units[first][second]) / perWhole);
            }
            return fixtures::plain(std::move(builder).build(), sense);
        }

        [[nodiscard]] std::int64_t count(const State& state) const
        {
            std::int64_t sum = 0;
            for (int first = 0; first < size; ++first) {
                for (int second = first; second < size; ++second)
                    sum += units[first][second] * state[first] * state[second];
            }
            return sum;
        }
    };

    static SharedDomain threeWorkers()
    {
        return makeDomain<AssignmentDomain>(AssignmentDomain::Costs{{3, 8, 9}, {2, 9, 11}, {9, 4, 12}});
    }

private slots:
    void aTargetIsReachedExactlyWhenTheTrueValueReachesIt()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            const double perWhole = std::array{1, 10, 1000}[round % 3];
            const std::int64_t constant =
                std::array<std::int64_t, 3>{0, 5'000'000'000, -100'000'000'000}[round / 3 % 3];
            const Counted model(random, round / 9 % 2 == 0 ? 50 : 1'000'000'000'000);
            const double sign = round / 18 % 2 == 0 ? 1 : -1;
            const Problem problem(
                model.instance(perWhole, static_cast<double>(constant), sign > 0 ? Sense::Minimize : Sense::Maximize));
            State state(size);
            std::ranges::generate(state, [&] { return random() % 2; });
            const auto units = static_cast<double>(model.count(state) + constant * static_cast<std::int64_t>(perWhole));
            for (const int spare : {-1, 0, 1}) {
                Tally tally;
                tally.add(problem, sign * (units + spare) / perWhole, state, {});
                QCOMPARE(tally.successes(), spare >= 0 ? 1 : 0);
            }
            QCOMPARE(problem.tolerance() == 0, perWhole == 1);
        }
    }

    void aTourTiesWithItselfInTheOtherDirection()
    {
        std::mt19937 random(4);
        int roundedApart = 0;
        for (int round = 0; round < 100; ++round) {
            // The cities lie on a circle, so going round it is shortest.
            Cities cities{Cities::Metric::Euclidean};
            for (int city = 0; city < 6; ++city) {
                const double angle = city + std::uniform_real_distribution(0.0, 0.5)(random);
                cities.places.push_back({700 * std::cos(angle), 700 * std::sin(angle)});
            }
            const Problem problem(makeDomain<TourDomain>(cities), {.penalty = 5000});
            std::array<Answer, 4> tours{
                {{1, 2, 3, 4, 5, 6}, {1, 6, 5, 4, 3, 2}, {1, 3, 2, 4, 5, 6}, {1, 2, 3, 4, 5, 6}}};
            roundedApart += problem.domain().worth(tours[0]) != problem.domain().worth(tours[1]) ? 1 : 0;
            std::ranges::shuffle(tours, random);
            std::array<Tally, 2> parts;
            for (int read = 0; read < 4; ++read)
                parts[read < round % 5 ? 0 : 1].add(problem, {}, problem.domain().encode(tours[read]), {});
            parts[0].append(parts[1]);
            QCOMPARE(parts[0].bestFeasible()->seen.count, 3);
        }
        QVERIFY(roundedApart > 10);
    }

    void theSearchClaimsNoTargetThatNoStateReaches()
    {
        QuboBuilder builder(2);
        builder.addOffset(5e9);
        builder.addLinear(0, -3);
        const auto problem = std::make_shared<const Problem>(fixtures::plain(std::move(builder).build()));
        QCOMPARE(search(problem, {.target = 5e9 - 4}, {.timeLimit = 0.05}).tally.status(), SamplingStatus::Unknown);
        QCOMPARE(search(problem, {.target = 5e9 - 3}).tally.status(), SamplingStatus::Solved);
    }

    void aLargeConstantChangesNoStatistic()
    {
        std::mt19937 random(2);
        const Counted model(random, 5);
        for (const Engine engine : {Engine::Book, Engine::Fast}) {
            const auto statisticsWith = [&](double constant) {
                return solve(model.instance(1, constant), {.reads = 700, .sweeps = 20, .engine = engine},
                             {.threads = 3, .gatherStatistics = true})
                    .statistics;
            };
            const auto plain = statisticsWith(0);
            const auto far = statisticsWith(1e12);
            QVERIFY(plain->energySpread(0) > 1);
            for (int row = 0; row < plain->rowCount(); ++row) {
                QVERIFY(std::abs(far->energySpread(row) - plain->energySpread(row)) < 1e-6);
                QVERIFY(std::abs(far->meanEnergy(row) - 1e12 - plain->meanEnergy(row)) < 1e-3);
            }
        }
    }

    void theAnswerIsTheBestFeasibleRead()
    {
        const Problem problem(threeWorkers(), {.penalty = 0.1});
        const Domain& domain = problem.domain();
        // Costs 0 (infeasible), 24, 15, 9 (infeasible) and 15.
        const std::vector<Answer> answers{{0, 0, 0}, {1, 2, 3}, {3, 1, 2}, {1, 1, 2}, {3, 1, 2}};
        for (std::size_t split = 0; split <= answers.size(); ++split) {
            Tally tally;
            Tally later;
            for (std::size_t read = 0; read < answers.size(); ++read)
                (read < split ? tally : later).add(problem, 15, domain.encode(answers[read]), {});
            tally.append(later);
            QCOMPARE(tally.bestRead(), 0);
            QCOMPARE(tally.foremostRead(), 2);
            QCOMPARE(tally.bestFeasible()->objective, 15);
            QCOMPARE(tally.bestFeasible()->seen.count, 2);
            QCOMPARE(domain.decode(tally.bestFeasible()->state), answers[2]);
            QCOMPARE(tally.feasibleReads(), 3);
            QCOMPARE(tally.feasibleValues().begin()->second.firstRead, 2);
            QCOMPARE(tally.successes(), 2);
            QCOMPARE(tally.rejections(), 2);
            QCOMPARE(tally.objective(3), 9);
            QVERIFY(!tally.isFeasible(3) && tally.isFeasible(4));
        }
    }

    /// The test that any Domain must pass.
    void eachJudgeAgreesWithItsConstraints()
    {
        LabelledQubo plain{*threeWorkers()->makeObjective(), {}};
        plain.constraints = {{0, 1, 2}, {3, 4, 5}, {0, 3, 6}};
        std::mt19937 random(3);
        for (const auto& [instance, solution] : {std::pair<SharedDomain, SharedDomain>{threeWorkers(), {}},
                                                 {makeDomain<QuboDomain>(plain), {}},
                                                 {fixtures::standard(), fixtures::standardSolution()}}) {
            const Problem problem(instance);
            const Domain& domain = problem.domain();
            int accepted = 0;
            for (int round = 0; round < 2000; ++round) {
                State state = domain.hasGivens() ? solution->statement.givens : State(domain.statement.variables);
                for (unsigned flips = random() % 5; flips > 0; --flips)
                    state[random() % state.size()] ^= 1U;
                const double objective = domain.hasObjective() ? problem.objective()->energy(state) : 0;
                QCOMPARE(problem.isFeasible(state), domain.broken(state).empty());
                QCOMPARE(problem.isFeasible(state), problem.fullEnergy(state) == objective);
                if (problem.isFeasible(state))
                    QCOMPARE(domain.encode(domain.decode(state)), state);
                accepted += problem.isFeasible(state);
            }
            QVERIFY(accepted > 0 && accepted < 2000);
        }
    }

    void everyParameterRoundTripsAndIsValidated()
    {
        for (const Parameter& parameter : parameters()) {
            Settings settings;
            if (!parameter.isPartOf(settings))
                continue;
            QCOMPARE(parameter.field.get(settings), parameter.defaultValue());
            for (const double end : {parameter.limit.least, parameter.limit.most}) {
                parameter.field.set(settings, end);
                QCOMPARE(parameter.field.get(settings), end);
                QVERIFY(!validate(parameter, end));
            }
            if (parameter.field.type == Accessor::Type::Switch || parameter.name == "method"
                || !parameter.family.empty())
                continue;
            settings = {};
            parameter.field.set(settings, 2 * parameter.limit.most + 1);
            QVERIFY2(validate(settings), parameter.name.c_str());
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)solve(Board({2, 2}), settings));
        }
    }

    void aParameterAppliesOnlyWhereItHasAnEffect()
    {
        const SharedDomain sudoku = Board({2, 2});
        const auto workers = threeWorkers();
        for (const std::string name : {"penalty", "target", "block-weight", "fix"}) {
            const bool isSudokus = name == "block-weight" || name == "fix";
            QCOMPARE(parameterNamed(name).appliesTo(*sudoku, {}), isSudokus);
            QCOMPARE(parameterNamed(name).appliesTo(*workers, {}), !isSudokus);
        }
    }

    void aKindOfProblemNeedsNoObjective()
    {
        struct OneOfThree : Domain {
            OneOfThree()
                : Domain({.kind = "one-of-three", .variables = 3, .constraints = {{{0, 1, 2}}}, .families = {"one"}})
            {
            }
            [[nodiscard]] std::string label(int variable) const override { return std::to_string(variable); }
            [[nodiscard]] bool isSameAs(const Domain& /*other*/) const override { return true; }
            [[nodiscard]] bool accepts(const Answer& answer) const override
            {
                return std::ranges::count(answer, 1) == 1;
            }
        };
        const Run run = solve(makeDomain<OneOfThree>(), {.reads = 60, .sweeps = 50});
        QCOMPARE(run.tally.status(), SamplingStatus::Solved);
        QCOMPARE(run.tally.answers().size(), 3U);
    }

    void theFastEngineDoesWithoutThreadsThatCannotStart()
    {
        NEEDS_LINUX();
        const Settings settings{.reads = 600, .sweeps = 10, .engine = Engine::Fast};
        const Run usual = solve(fixtures::standard(), settings);
        const NoThreads none;
        QVERIFY(std::ranges::equal(solve(fixtures::standard(), settings, {.threads = 4}).tally.reads(),
                                   usual.tally.reads(), {}, &Read::energy, &Read::energy));
    }
};

const bool resultsIsEntered = enterSuite<ResultsTest>("results");

} // namespace annealscope

#include "tst_results.moc"
