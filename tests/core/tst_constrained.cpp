#include "annealscope/kinds/placement/placement_domain.h"
#include "annealscope/methods/constrained/constrained_chain.h"
#include "annealscope/run/timeline.h"
#include "annealscope/search/search.h"
#include "small_problems.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <numeric>

using namespace annealscope;

class ConstrainedTest : public QObject {
    Q_OBJECT

    static Settings brief(int reads = 8, int sweeps = 40, double moves = 30)
    {
        return {.reads = reads, .sweeps = sweeps, .method = {"constrained", {{"moves", moves}}}};
    }

    static std::shared_ptr<const constrained::Ground> groundOf(const SharedDomain& domain)
    {
        return constrained::Ground::of(*prepareRun(problemToRun(domain, brief()), brief()).plan, brief().method);
    }

    /// With products, a square and a soft row.
    static IntegerProgram mixedProgram(unsigned seed)
    {
        checks::Instances draw(seed);
        IntegerProgram program = draw.linearProgram(8, 4);
        program.rows.back().softWeight = 1.5;
        for (int pair = 0; pair < 6; ++pair)
            program.quadratic.push_back({draw.between(0, 7), draw.between(0, 7), 1.0 * draw.between(-3, 3)});
        return program;
    }

    static Placement placement(unsigned seed, int size)
    {
        checks::Instances draw(seed);
        return {draw.table(size, size, 0, 9), draw.table(size, size, 0, 9)};
    }

    /// As textbooks write it: a bit for each city at each stop, and the last stop leads back to the first.
    static IntegerProgram ringProgram(const Cities& cities)
    {
        const int size = cities.size();
        IntegerProgram program;
        program.rows.resize(2 * static_cast<std::size_t>(size), {"row", {}, 1, 1});
        for (int bit = 0; bit < size * size; ++bit) {
            program.variables.push_back({std::to_string(bit) + "x"});
            program.rows[bit / size].terms.push_back({bit, 1});
            program.rows[size + bit % size].terms.push_back({bit, 1});
            for (int next = 0; next < size; ++next)
                program.quadratic.push_back({bit, next * size + (bit + 1) % size, cities.distance(bit / size, next)});
        }
        return program;
    }

    static std::vector<SharedDomain> shapes(unsigned seed)
    {
        checks::Instances draw(seed);
        return {makeDomain<ProgramDomain>(mixedProgram(seed)),
                makeDomain<TourDomain>(draw.map(9)),
                makeDomain<TourDomain>(Cities{Cities::Metric::Listed, {}, draw.table(8, 8, 0, 30)}),
                makeDomain<ProgramDomain>(ringProgram(draw.map(6))),
                makeDomain<PlacementDomain>(placement(seed, 5)),
                makeDomain<ColouringDomain>(draw.graph(9, 1, 1), 3),
                makeDomain<KnapsackDomain>(draw.knapsack(14, 30))};
    }

    /// From the domain's own constraints and objective, in its bits.
    static std::pair<double, double> costAndChargesOf(const constrained::Ground& ground, const std::vector<int>& values)
    {
        const State bits = ground.layout.model.bitsOf(values);
        const Problem& problem = *ground.problem;
        double charges = 0;
        for (const constrained::Layout::Row& row : ground.layout.rows) {
            const double violation = problem.domain().statement.constraints[row.constraint].violation(bits)
                                     / ground.layout.model.rows[row.constraint].unit / row.scale;
            if (row.softWeight == 0 && violation > 0)
                charges += (1 + row.constraint % 3) * (0.5 + violation + 0.25 * violation * violation);
        }
        return {problem.inOwnSense(problem.objectiveIn(bits)) - problem.full().offset(), charges};
    }

private slots:
    void atFixedWeightsTheLedgerEqualsARecount()
    {
        int accepted = 0;
        for (unsigned seed = 1; seed <= 12; ++seed) {
            for (const SharedDomain& domain : shapes(seed)) {
                const auto ground = groundOf(domain);
                const constrained::Layout& layout = ground->layout;
                constrained::Mover mover(layout, layout.least, constrained::Dice(seed));
                constrained::Ledger& ledger = mover.ledger();
                for (int row = 0; row < std::ssize(layout.rows); ++row) {
                    if (layout.rows[row].softWeight == 0)
                        ledger.weigh(row, 1 + layout.rows[row].constraint % 3, 0.5, 0.25);
                }
                auto before = costAndChargesOf(*ground, ledger.values());
                for (int move = 0; move < 300 && !layout.movable.empty(); ++move) {
                    const constrained::Verdict verdict = mover.move(constrained::temperamentOf(seed).gait, 0.1, false);
                    const auto [cost, charges] = costAndChargesOf(*ground, ledger.values());
                    QVERIFY(std::abs(ledger.cost() - cost) < 1e-9);
                    QVERIFY(std::abs(cost + charges - before.first - before.second
                                     - (verdict.isAccepted ? verdict.change : 0))
                            < 1e-9);
                    before = {cost, charges};
                    accepted += verdict.isAccepted ? 1 : 0;

                    std::vector<int> listed;
                    for (const int row : ledger.brokenRows())
                        listed.push_back(layout.rows[row].constraint);
                    std::ranges::sort(listed);
                    std::vector<int> broken = domain->broken(layout.model.bitsOf(ledger.values()));
                    // A row that no move can change is not in the ledger.
                    std::erase_if(broken, [&](int row) {
                        const auto moves = [&](const Coupling& term) {
                            return layout.least[term.variable] < layout.most[term.variable];
                        };
                        return layout.model.rows[row].softWeight
                               || std::ranges::none_of(layout.model.rows[row].terms, moves);
                    });
                    QCOMPARE(listed, broken);
                }
            }
        }
        QVERIFY(accepted > 5000);
    }

    void shapesAreFoundFromTheRowsAlone()
    {
        const std::vector<SharedDomain> all = shapes(1);
        const auto permutations = [](const SharedDomain& domain) { return groundOf(domain)->layout.permutations; };
        QVERIFY(permutations(all[0]).empty());
        QVERIFY(permutations(all[1]).at(0).isSymmetric);
        QVERIFY(!permutations(all[2]).at(0).isSymmetric && !permutations(all[2]).at(0).links.empty());
        QVERIFY(permutations(all[3]).at(0).isRing);
        QVERIFY(permutations(all[4]).at(0).links.empty());

        IntegerProgram pinned = ringProgram(checks::Instances(1).map(7));
        pinned.rows.push_back({"home", {{0, 1}}, 1, 1});
        QCOMPARE(permutations(makeDomain<ProgramDomain>(pinned)).at(0).size, 6);
        QVERIFY(!permutations(makeDomain<ProgramDomain>(pinned)).at(0).links.empty());
        pinned.rows.back() = {"apart", {{8, 1}, {16, 1}}, 0, 1};
        QVERIFY(permutations(makeDomain<ProgramDomain>(pinned)).empty());
    }

    void smallProblemsGetTheirOptimum()
    {
        int feasible = 0;
        for (unsigned seed = 1; seed <= 60; ++seed) {
            const IntegerProgram program = mixedProgram(seed);
            const Run run = solve(makeDomain<ProgramDomain>(program), brief(8, 100));
            const std::optional<BestFeasible>& best = run.tally.bestFeasible();
            QCOMPARE(best ? std::optional(best->objective) : std::nullopt, checks::bestByTrying(program));
            feasible += best ? 1 : 0;
        }
        QVERIFY(feasible > 20 && feasible < 60);
        const Cities cities = checks::Instances(3).map(9);
        for (const SharedDomain& tour :
             {makeDomain<TourDomain>(cities), makeDomain<ProgramDomain>(ringProgram(cities))})
            QCOMPARE(solve(tour, brief(8, 100)).tally.bestFeasible()->objective, checks::shortestTour(cities));
        QCOMPARE(solve(fixtures::standard(), brief(2, 2000, 100)).tally.successes(), 2);
    }

    void aReadIsTheSameOnAnyThreadsInAReplayAndAsARunOfOne()
    {
        for (const SharedDomain& domain : shapes(5)) {
            const Run run = solve(domain, brief(8, 150), {.threads = 1});
            QVERIFY(run.problem->keepsRowsApart());
            QCOMPARE(run.problem->full().size(), domain->statement.variables);
            std::vector<State> states;
            forEachFinalState(run, [&](StateView state) { states.emplace_back(state.begin(), state.end()); },
                              {.threads = 3});
            for (int read = 0; read < 8; ++read) {
                const Timeline timeline = recordRead(run, read);
                QCOMPARE(timeline.state(150), states[read]);
                QCOMPARE(timeline.frames().back().energy, run.tally.reads()[read].energy);

                Settings alone = brief(1, 170);
                alone.seed = constrained::keyOfRead(run.plan->seed, read);
                QCOMPARE(recordRead(solve(domain, alone), 0).state(149), timeline.state(149));
            }
        }
    }

    void theLogTellsEachMoveAsItsFlipsAndRows()
    {
        std::size_t longest = 0;
        for (const SharedDomain& domain : shapes(7)) {
            const Run run = solve(domain, brief(1, 10));
            const Timeline timeline = recordRead(run, 0);
            for (int sweep = 1; sweep < 10; ++sweep) {
                State state = timeline.state(sweep - 1);
                const std::vector<Proposal> log = timeline.proposals(sweep);
                QCOMPARE(std::ssize(log), 30);
                for (const Proposal& move : log) {
                    State tried = state;
                    for (const Link& link : move.chain->links) {
                        const std::vector<int> before = domain->broken(tried);
                        for (const int bit : link.flips)
                            tried[bit] ^= 1U;
                        const std::vector<int> after = domain->broken(tried);
                        std::vector<int> broken;
                        std::vector<int> mended;
                        std::ranges::set_difference(after, before, std::back_inserter(broken));
                        std::ranges::set_difference(before, after, std::back_inserter(mended));
                        QCOMPARE(link.broken, broken);
                        QCOMPARE(link.mended, mended);
                    }
                    longest = std::max(longest, move.chain->links.size());
                    QVERIFY(!move.draw || std::abs(move.probability - std::exp(-move.chain->beta * move.cost)) < 1e-5);
                    state = move.accepted ? tried : state;
                }
                QCOMPARE(state, timeline.state(sweep));
                QCOMPARE(timeline.lookUp(sweep, 30, 1).perform({})->state, state);
            }
        }
        QVERIFY(longest > 4);
    }

    /// Stored experiments replay by this stream, on every platform.
    void theStreamIsPinned()
    {
        std::vector<double> pinned;
        for (const SharedDomain& domain : shapes(2)) {
            const Run run = solve(domain, {.reads = 8, .sweeps = 300, .method = {"constrained"}});
            double accepted = 0;
            for (int read = 0; read < 8; ++read) {
                const Timeline timeline = recordRead(run, read);
                for (const Frame& frame : timeline.frames())
                    accepted += frame.flips;
            }
            pinned.insert(pinned.end(), {*(*run.chosen)["moves"], accepted});
        }
        QCOMPARE(pinned, std::vector<double>(
                             {36, 4447, 1024, 132990, 600, 101711, 324, 61212, 156, 14082, 182, 113890, 49, 21269}));
    }

    void aModelTooLargeForAQuboStillRuns()
    {
        IntegerProgram program{.rows = {{"some", {}, 10, 10}}};
        for (int variable = 0; variable < 5000; ++variable) {
            program.variables.push_back({std::to_string(variable) + "x"});
            program.linear.push_back({variable, 1.0 + variable * 37 % 5000});
            program.rows.front().terms.push_back({variable, 1});
        }
        const SharedDomain domain = makeDomain<ProgramDomain>(program);
        QVERIFY_THROWS_EXCEPTION(QuboTooLarge, std::ignore = solve(domain, defaultSettings(*domain)));
        QVERIFY(problemToShow(domain, openingSettings(*domain))->keepsRowsApart());
        QCOMPARE(solve(domain, brief(2, 1000, 300)).tally.bestFeasible()->objective, 55);
    }

    void theSearchEndsInARunThatRepeats()
    {
        const SharedDomain tour = makeDomain<TourDomain>(checks::Instances(4).map(30));
        const double target =
            solve(tour, {.reads = 4, .sweeps = 125, .method = {"constrained"}}).tally.bestFeasible()->objective;
        const Run found = search(tour, {.target = target}, {.threads = 1});
        QCOMPARE(found.tally.successes(), 1);
        QCOMPARE(found.settings.method.name, "constrained");
        QVERIFY(found.sweeps() <= 125);
        QCOMPARE(solve(tour, found.settings).tally.bestFeasible()->state, found.tally.bestFeasible()->state);
        QVERIFY(search(tour, {.target = target}, {.threads = 3}).settings == found.settings);
    }

    void theSearchKeepsToAMethodThatIsNamed()
    {
        const SharedDomain queens = makeDomain<QueensDomain>(6);
        for (const Method* method : allMethods()) {
            const Run found = search(queens, {.method = {method->declared.choice.name}}, {.keepsMethod = true});
            QVERIFY(found.tally.successes() > 0);
            QCOMPARE(found.settings.method.name, method->declared.choice.name);
            QCOMPARE(solve(queens, found.settings).tally.successes(), found.tally.successes());
        }
    }
};

const bool constrainedIsEntered = enterSuite<ConstrainedTest>("constrained");

#include "tst_constrained.moc"
