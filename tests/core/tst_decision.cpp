#include "annealscope/basics/stopping.h"
#include "annealscope/kinds/clauses/clause_domain.h"
#include "annealscope/kinds/program/implied_bounds.h"
#include "annealscope/proof/decision.h"
#include "annealscope/run/tally.h"
#include "small_problems.h"
#include "support/suite.h"

#include <thread>

using namespace annealscope;

class DecisionTest : public QObject {
    Q_OBJECT

    static void append(IntegerProgram& whole, const IntegerProgram& part)
    {
        const int first = static_cast<int>(whole.variables.size());
        std::ranges::copy(part.variables, std::back_inserter(whole.variables));
        for (const auto& [variable, coefficient] : part.linear)
            whole.linear.push_back({first + variable, coefficient});
        for (IntegerProgram::Row row : part.rows) {
            for (Coupling& term : row.terms)
                term.variable += first;
            whole.rows.push_back(row);
        }
    }

    /// With more free bits than branch and bound takes, which change nothing.
    static IntegerProgram padded(IntegerProgram program)
    {
        program.variables.resize(program.variables.size() + 40, {"pad"});
        return program;
    }

    static Clauses randomClauses(unsigned seed, int variables, int count)
    {
        checks::Instances draw(seed);
        Clauses formula{variables};
        for (int clause = 0; clause < count; ++clause) {
            std::vector<int>& literals = formula.clauses.emplace_back(draw.between(0, 5) == 0 ? draw.between(2, 5) : 3);
            std::ranges::generate(literals, [&] { return draw.between(1, variables) * (2 * draw.between(0, 1) - 1); });
        }
        return formula;
    }

    static int brokenClauses(const Clauses& formula, unsigned bits)
    {
        const auto isTrue = [&](int literal) {
            return ((bits >> (std::abs(literal) - 1)) & 1U) == (literal > 0 ? 1U : 0U);
        };
        return static_cast<int>(std::ranges::count_if(
            formula.clauses, [&](const auto& clause) { return std::ranges::none_of(clause, isTrue); }));
    }

    static int solutionsOf(const Clauses& formula)
    {
        int count = 0;
        for (unsigned bits = 0; bits < 1U << formula.variables; ++bits)
            count += brokenClauses(formula, bits) == 0 ? 1 : 0;
        return count;
    }

    template <class Item>
    static std::vector<Item> chosen(const std::vector<Item>& all, const std::vector<int>& places, int without = -1)
    {
        std::vector<Item> some;
        for (const int place : places) {
            if (place != without)
                some.push_back(all[place]);
        }
        return some;
    }

    /// Cornuejols and Dawande's market split, with a price on what is missed. Branching takes it very long.
    static IntegerProgram marketSplit()
    {
        checks::Instances draw(1);
        IntegerProgram program;
        program.variables.resize(60, {"x"});
        for (int index = 0; index < 7; ++index) {
            IntegerProgram::Row row{"split"};
            for (int variable = 0; const double amount : draw.numbers(60, 0, 99)) {
                row.terms.push_back({variable++, amount});
                row.most += amount / 2;
            }
            row.least = row.most = std::floor(row.most);
            row.terms.push_back({static_cast<int>(program.variables.size()), 1});
            program.linear.push_back(row.terms.back());
            program.variables.push_back({"missed", 0, 4000});
            program.rows.push_back(row);
        }
        return program;
    }

private slots:
    void aLargeOptimumIsTheSumOfItsParts()
    {
        for (unsigned seed = 1; seed <= 25; ++seed) {
            checks::Instances draw(seed);
            IntegerProgram whole{seed % 2 == 0 ? Sense::Minimize : Sense::Maximize, {}, 0.5};
            double sum = 0.5;
            while (whole.variables.size() < 48) {
                IntegerProgram part = draw.linearProgram(6, 2);
                part.sense = whole.sense;
                part.constant = 0;
                if (const std::optional<double> best = checks::bestByTrying(part)) {
                    append(whole, part);
                    sum += *best;
                }
            }
            const ProgramDomain domain(padded(whole));
            const Decision decision = decide(domain);
            QCOMPARE(decision.optimum, sum);
            QVERIFY(domain.accepts(decision.answers.at(0)));
            QCOMPARE(domain.worth(decision.answers.at(0)), sum);
        }
    }

    void aConflictOfRowsIsOneAndHasNoneToSpare()
    {
        int conflicts = 0;
        for (unsigned seed = 1; seed <= 80; ++seed) {
            IntegerProgram program = checks::Instances(seed).linearProgram(6, 6);
            const Decision decision = decide(ProgramDomain(seed % 2 == 0 ? padded(program) : program));
            QCOMPARE(decision.isFeasible, checks::bestByTrying(program).has_value());
            QCOMPARE(decision.conflict.has_value(), !*decision.isFeasible);
            if (!decision.conflict)
                continue;
            conflicts += decision.conflict->size() > 1 ? 1 : 0;
            const std::vector<IntegerProgram::Row> rows = program.rows;
            program.rows = chosen(rows, *decision.conflict);
            QVERIFY(!checks::bestByTrying(program));
            for (const int spared : *decision.conflict) {
                program.rows = chosen(rows, *decision.conflict, spared);
                QVERIFY(checks::bestByTrying(program));
            }
        }
        QVERIFY(conflicts > 15);
    }

    void aConflictNamesTheRowThatBoundsAnInteger()
    {
        IntegerProgram program{.variables = {{"make"}, {"other", 0, 3}},
                               .rows = {{"wood", {{0, 3}}, -INFINITY, 40}, {"order", {{0, 1}, {1, 1}}, 17, INFINITY}}};
        QVERIFY(!deriveBounds(program, {{0, INFINITY}, {0, 3}}));
        QCOMPARE(decide(ProgramDomain(program)).conflict, std::vector({0, 1}));

        // The cap leaves x one value. Without the cap, x = a = b = 1 would do.
        program = {.variables = {{"x"}, {"a", 0, 1}, {"b", 0, 1}, {"c", 0, 1}},
                   .rows = {{"cap", {{0, 1}}, -INFINITY, 0},
                            {"ab", {{0, -1}, {1, 1}, {2, 1}}, 1, 1},
                            {"bc", {{2, 1}, {3, 1}}, 1, 1},
                            {"ac", {{1, 1}, {3, 1}}, 1, 1}}};
        QVERIFY(!deriveBounds(program, {{0, INFINITY}, {0, 1}, {0, 1}, {0, 1}}));
        QCOMPARE(decide(ProgramDomain(program)).conflict, std::vector({0, 1, 2, 3}));
    }

    void clausesAreDecidedAsByTrying()
    {
        std::array<int, 3> seen{};
        for (unsigned seed = 1; seed <= 60; ++seed) {
            const Clauses formula = randomClauses(seed, 10, 52);
            // Forty more variables, which a ring of clauses holds equal and one more sets, but no row settles by
            // itself.
            Clauses large{50, formula.clauses};
            for (int variable = 11; variable <= 50; ++variable)
                large.clauses.push_back({-variable, variable < 50 ? variable + 1 : 11});
            large.clauses.push_back({11, 12});
            const Decision decision = decide(ClauseDomain(large));
            const int verdict = std::min(solutionsOf(formula), 2);
            QCOMPARE(static_cast<int>(decision.verdict.value()), verdict);
            QCOMPARE(std::ssize(decision.answers), verdict);
            ++seen.at(verdict);
            if (verdict > 0)
                continue;
            QCOMPARE(solutionsOf({10, chosen(formula.clauses, decision.conflict.value())}), 0);
            for (const int spared : *decision.conflict)
                QVERIFY(solutionsOf({10, chosen(formula.clauses, *decision.conflict, spared)}) > 0);
        }
        QVERIFY(std::ranges::min(seen) > 2);
    }

    void aClauseOfThreeGetsOneAddedBit()
    {
        QCOMPARE(Encoding(makeDomain<ClauseDomain>(Clauses{3, {{1, -2, 3}, {1, 2}}}), {}).size(), 4);
        for (unsigned seed = 1; seed <= 20; ++seed) {
            const Clauses formula = randomClauses(seed, 5, 6);
            const Problem problem(makeDomain<ClauseDomain>(formula), {.fix = false});
            std::vector<double> lowest(32, INFINITY);
            State state(problem.full().size());
            for (unsigned bits = 0; bits < 1U << state.size(); ++bits) {
                for (std::size_t bit = 0; bit < state.size(); ++bit)
                    state[bit] = (bits >> bit) & 1U;
                lowest[bits % 32] = std::min(lowest[bits % 32], problem.full().energy(state));
                if (bits < 32)
                    QCOMPARE(problem.fullEnergy(problem.encoding().completed({state.begin(), state.begin() + 5})),
                             brokenClauses(formula, bits));
            }
            for (unsigned bits = 0; bits < 32; ++bits)
                QCOMPARE(lowest[bits], brokenClauses(formula, bits));
        }
    }

    void aSolutionIsOneWhateverItsAddedBit()
    {
        const Problem problem(makeDomain<ClauseDomain>(Clauses{3, {{1, 2, 3}}}), {.fix = false});
        Tally tally;
        for (const State& state : {State{1, 1, 1, 0}, State{1, 1, 1, 1}, State{0, 0, 0, 0}})
            tally.add(problem, std::nullopt, state, {});
        QCOMPARE(tally.successes(), 2);
        QCOMPARE(tally.goalReads(), 1);
    }

    void countingRefutesWhatClausesCannot()
    {
        constexpr int holes = 15;
        IntegerProgram program;
        program.rows.resize(holes + 1, {"pigeon", {}, 1, 1});
        program.rows.resize(2 * holes + 1, {"hole", {}, -INFINITY, 1});
        for (int bit = 0; bit < holes * (holes + 1); ++bit) {
            program.variables.push_back({"x"});
            program.rows[bit / holes].terms.push_back({bit, 1});
            program.rows[holes + 1 + bit % holes].terms.push_back({bit, 1});
        }
        QCOMPARE(decide(ProgramDomain(program)).conflict.value().size(), program.rows.size());
    }

    void whatIsNotProvedIsLeftOpen()
    {
        const ProgramDomain hard(marketSplit());
        const Decision bounded = decide(hard, {.timeLimit = 1});
        QVERIFY(bounded.ranOutOfTime && !bounded.optimum && bounded.isFeasible == true);
        QVERIFY(bounded.bound.value() >= 0 && *bounded.bound < hard.worth(bounded.answers.at(0)));

        const Decision quadratic = decide(TourDomain(checks::Instances(1).map(12)));
        QVERIFY(quadratic.isFeasible == true && !quadratic.optimum && !quadratic.bound && !quadratic.ranOutOfTime);

        // One part in 10^12 is below the solver's tolerances, so it is not asked.
        IntegerProgram fine = padded({.variables = {{"a"}, {"b"}},
                                      .linear = {{0, 1e12}, {1, 1e12 + 1}},
                                      .rows = {{"one", {{0, 1}, {1, 1}}, 1, 2}}});
        QVERIFY(!decide(ProgramDomain(fine)).optimum);
    }

    void aSuggestionThatBreaksARowProvesNothing()
    {
        const IntegerProgram program = padded(
            {.variables = {{"a"}, {"b"}}, .linear = {{0, 2}, {1, 3}}, .rows = {{"one", {{0, 2}, {1, 2}}, 1, 1}}});
        QCOMPARE(
            decide(ProgramDomain(program), {.suggest = [](const std::stop_token&) { return State(42); }}).isFeasible,
            false);
    }

    void stopStopsIt()
    {
        std::stop_source source;
        const std::jthread stopper([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            source.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Stopped,
                                 std::ignore = decide(ProgramDomain(marketSplit()), {1e5, source.get_token()}));
    }
};

const bool decisionIsEntered = enterSuite<DecisionTest>("decision");

#include "tst_decision.moc"
