// Uses all that release 641995c installs, as its users may. If this stops compiling, so do their programs.
#include <annealscope/anneal/book/book_chain.h>
#include <annealscope/anneal/book/book_engine.h>
#include <annealscope/anneal/book/rule_chain.h>
#include <annealscope/anneal/chain.h>
#include <annealscope/anneal/engine.h>
#include <annealscope/anneal/plan.h>
#include <annealscope/anneal/schedule.h>
#include <annealscope/anneal/sweep_statistics.h>
#include <annealscope/encoding/encoding.h>
#include <annealscope/encoding/penalties.h>
#include <annealscope/encoding/rules.h>
#include <annealscope/proof/exact_check.h>
#include <annealscope/qubo/builder.h>
#include <annealscope/qubo/fixing.h>
#include <annealscope/qubo/labelled_qubo.h>
#include <annealscope/qubo/qubo.h>
#include <annealscope/run/job.h>
#include <annealscope/run/problem.h>
#include <annealscope/run/run.h>
#include <annealscope/run/scan.h>
#include <annealscope/run/score.h>
#include <annealscope/run/search.h>
#include <annealscope/run/settings.h>
#include <annealscope/run/tally.h>
#include <annealscope/run/timeline.h>
#include <annealscope/sudoku/board.h>
#include <annealscope/sudoku/text.h>
#include <annealscope/sudoku/validator.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <stdexcept>
#include <tuple>

#define CHECK(...) released::require(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

namespace released {
using namespace annealscope;
using Ints = std::vector<int>;
using Reals = std::vector<double>;

int failures = 0;

void require(bool holds, const char* text, int line)
{
    if (!holds) {
        std::cerr << "Line " << line << ": " << text << '\n';
        ++failures;
    }
}

bool isNear(double actual, double expected)
{
    return std::abs(actual - expected) <= 1e-12 * std::abs(expected);
}

template <class Error, class Action>
bool throws(const Action& action)
{
    try {
        action();
    } catch (const Error&) {
        return true;
    }
    return false;
}

/// True if the names that a structured binding gave are these members, in this order.
template <class... Members>
bool areSame(const std::tuple<Members&...>& bound, Members&... members)
{
    return std::apply([&](auto&... names) { return ((&names == &members) && ...); }, bound);
}

Board puzzle()
{
    return boardFromLine(".3.....42.....4.");
}

Board answer()
{
    return boardFromLine("4321123424133142");
}

/// 5 + x0 - 2 x1 + 3 x2 + 4 x0 x1 - 6 x1 x2, whose least value is 0, at 011.
Qubo smallModel()
{
    QuboBuilder builder(3);
    builder.addOffset(5);
    builder.addLinear(0, 1);
    builder.addLinear(1, -2);
    builder.addQuadratic(2, 2, 3);
    builder.addQuadratic(0, 1, 4);
    builder.addQuadratic(2, 1, -6);
    return std::move(builder).build();
}

Settings shortRun()
{
    return {.reads = 4, .sweeps = 50};
}

// Switches with no default, which give each enumerator's released number.

int numberOf(Engine value)
{
    switch (value) {
    case Engine::Book: return 0;
    case Engine::Fast: return 1;
    }
    return -1;
}

int numberOf(Acceptance value)
{
    switch (value) {
    case Acceptance::Metropolis: return 0;
    case Acceptance::Gibbs: return 1;
    }
    return -1;
}

int numberOf(Order value)
{
    switch (value) {
    case Order::Sequential: return 0;
    case Order::Random: return 1;
    }
    return -1;
}

int numberOf(ScheduleKind value)
{
    switch (value) {
    case ScheduleKind::Geometric: return 0;
    case ScheduleKind::Linear: return 1;
    case ScheduleKind::Listed: return 2;
    }
    return -1;
}

int numberOf(Family value)
{
    switch (value) {
    case Family::Cell: return 0;
    case Family::Row: return 1;
    case Family::Column: return 2;
    case Family::Block: return 3;
    case Family::Given: return 4;
    }
    return -1;
}

int numberOf(ExactVerdict value)
{
    switch (value) {
    case ExactVerdict::Unsat: return 0;
    case ExactVerdict::Unique: return 1;
    case ExactVerdict::Multiple: return 2;
    }
    return -1;
}

int numberOf(Sense value)
{
    switch (value) {
    case Sense::Minimize: return 0;
    case Sense::Maximize: return 1;
    }
    return -1;
}

int numberOf(Vartype value)
{
    switch (value) {
    case Vartype::Binary: return 0;
    case Vartype::Spin: return 1;
    }
    return -1;
}

int numberOf(ScanKind value)
{
    switch (value) {
    case ScanKind::HeldBeta: return 0;
    case ScanKind::Sweeps: return 1;
    case ScanKind::Weight: return 2;
    }
    return -1;
}

int numberOf(Setting value)
{
    switch (value) {
    case Setting::Seed: return 0;
    case Setting::Reads: return 1;
    case Setting::Sweeps: return 2;
    case Setting::SweepsPerBeta: return 3;
    case Setting::Beta: return 4;
    case Setting::Weight: return 5;
    case Setting::Penalty: return 6;
    case Setting::Target: return 7;
    case Setting::Threads: return 8;
    case Setting::TimeLimit: return 9;
    case Setting::ShownSolutions: return 10;
    }
    return -1;
}

int numberOf(SettingsFault::Reason value)
{
    switch (value) {
    case SettingsFault::Reason::OutOfRange: return 0;
    case SettingsFault::Reason::UnevenSweeps: return 1;
    case SettingsFault::Reason::EmptySchedule: return 2;
    case SettingsFault::Reason::GeometricFromZero: return 3;
    case SettingsFault::Reason::PointsOutOfOrder: return 4;
    }
    return -1;
}

int numberOf(SamplingStatus value)
{
    switch (value) {
    case SamplingStatus::Unknown: return 0;
    case SamplingStatus::Solved: return 1;
    }
    return -1;
}

int numberOf(MultiplicityEvidence value)
{
    switch (value) {
    case MultiplicityEvidence::Unknown: return 0;
    case MultiplicityEvidence::AtLeastTwo: return 1;
    }
    return -1;
}

int numberOf(Outcome value)
{
    switch (value) {
    case Outcome::Missed: return 0;
    case Outcome::Rejected: return 1;
    case Outcome::Success: return 2;
    }
    return -1;
}

template <class Enum>
bool keepsNumbers(int count)
{
    for (int number = 0; number < count; ++number) {
        if (released::numberOf(static_cast<Enum>(number)) != number)
            return false;
    }
    return std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>;
}

void useEnums()
{
    CHECK(keepsNumbers<Engine>(2));
    CHECK(keepsNumbers<Acceptance>(2));
    CHECK(keepsNumbers<Order>(2));
    CHECK(keepsNumbers<ScheduleKind>(3));
    CHECK(keepsNumbers<Family>(5));
    CHECK(keepsNumbers<ExactVerdict>(3));
    CHECK(keepsNumbers<Sense>(2));
    CHECK(keepsNumbers<Vartype>(2));
    CHECK(keepsNumbers<ScanKind>(3));
    CHECK(keepsNumbers<Setting>(11));
    CHECK(keepsNumbers<SettingsFault::Reason>(5));
    CHECK(keepsNumbers<SamplingStatus>(2));
    CHECK(keepsNumbers<MultiplicityEvidence>(2));
    CHECK(keepsNumbers<Outcome>(3));
}

/// A structured binding fixes a record's members, in number and order.
void useRecords()
{
    {
        book::Stream record{};
        auto& [older, newer] = record;
        CHECK(areSame(std::tie(older, newer), record.older, record.newer));
    }
    {
        Proposal record{};
        auto& [variable, cost, probability, draw, accepted] = record;
        CHECK(areSame(std::tie(variable, cost, probability, draw, accepted), record.variable, record.cost,
                      record.probability, record.draw, record.accepted));
    }
    {
        BetaRange record{};
        auto& [hot, cold] = record;
        CHECK(areSame(std::tie(hot, cold), record.hot, record.cold));
    }
    {
        SchedulePoint record{};
        auto& [position, beta] = record;
        CHECK(areSame(std::tie(position, beta), record.position, record.beta));
    }
    {
        Hold record{};
        auto& [sweep, beta] = record;
        CHECK(areSame(std::tie(sweep, beta), record.sweep, record.beta));
    }
    {
        SweepStatistics::Sums record{};
        auto& [energy, energySquared, flips] = record;
        CHECK(areSame(std::tie(energy, energySquared, flips), record.energy, record.energySquared, record.flips));
    }
    {
        BrokenRule record{};
        auto& [rule, bitsOn, cost] = record;
        CHECK(areSame(std::tie(rule, bitsOn, cost), record.rule, record.bitsOn, record.cost));
    }
    {
        PerFamily record{};
        auto& [values] = record;
        CHECK(areSame(std::tie(values), record.values));
    }
    {
        Rule record{};
        auto& [family, unit, digit] = record;
        CHECK(areSame(std::tie(family, unit, digit), record.family, record.unit, record.digit));
    }
    {
        ExactResult record{};
        auto& [verdict, solutions, conflictingGivens, starvedRule] = record;
        CHECK(areSame(std::tie(verdict, solutions, conflictingGivens, starvedRule), record.verdict, record.solutions,
                      record.conflictingGivens, record.starvedRule));
    }
    {
        Coupling record{};
        auto& [variable, coefficient] = record;
        CHECK(areSame(std::tie(variable, coefficient), record.variable, record.coefficient));
    }
    {
        ExactlyOne record{};
        auto& [members, weight, fixedOn] = record;
        CHECK(areSame(std::tie(members, weight, fixedOn), record.members, record.weight, record.fixedOn));
    }
    {
        EnergyParts record{};
        auto& [offset, linear, quadratic] = record;
        CHECK(areSame(std::tie(offset, linear, quadratic), record.offset, record.linear, record.quadratic));
    }
    {
        ScanPoint record{};
        auto& [value, score] = record;
        CHECK(areSame(std::tie(value, score), record.value, record.score));
    }
    {
        Interval record{};
        auto& [low, high] = record;
        CHECK(areSame(std::tie(low, high), record.low, record.high));
    }
    {
        FreezingWindow record{};
        auto& [hotBeta, coldBeta] = record;
        CHECK(areSame(std::tie(hotBeta, coldBeta), record.hotBeta, record.coldBeta));
    }
    {
        Limit record{};
        auto& [least, most] = record;
        CHECK(areSame(std::tie(least, most), record.least, record.most));
    }
    {
        SettingsFault record{};
        auto& [reason, setting, value] = record;
        CHECK(areSame(std::tie(reason, setting, value), record.reason, record.setting, record.value));
    }
    {
        Read record{};
        auto& [energy, origin, outcome] = record;
        CHECK(areSame(std::tie(energy, origin, outcome), record.energy, record.origin, record.outcome));
    }
    {
        Sightings record{};
        auto& [count, firstRead] = record;
        CHECK(areSame(std::tie(count, firstRead), record.count, record.firstRead));
    }
    {
        Frame record{};
        auto& [energy, flips] = record;
        CHECK(areSame(std::tie(energy, flips), record.energy, record.flips));
    }
    {
        Shape record{};
        auto& [blockRows, blockColumns] = record;
        CHECK(areSame(std::tie(blockRows, blockColumns), record.blockRows, record.blockColumns));
    }
    {
        Clash record{};
        auto& [first, second] = record;
        CHECK(areSame(std::tie(first, second), record.first, record.second));
    }
}

/// These may gain members at the end, so they are initialised in order but not bound.
void useSettings()
{
    const Formulation formulation{{{1, 2, 3, 4, 5}}, false, 7};
    CHECK(formulation.weights[Family::Block] == 4 && !formulation.fix && formulation.penalty == 7);
    CHECK(Formulation{} == Formulation{unitWeights, true, 10});
    const Schedule schedule{ScheduleKind::Listed, {{0, 1}}, {1, 2}};
    CHECK(schedule.kind == ScheduleKind::Listed && schedule.points.size() == 1 && schedule.listed == Reals{1, 2});
    const Settings settings{1,           2,   6,       3, Engine::Fast, schedule, Acceptance::Gibbs, Order::Random,
                            formulation, 8.0, State{1}};
    CHECK(settings.seed == 1 && settings.reads == 2 && settings.sweeps == 6 && settings.sweepsPerBeta == 3);
    CHECK(settings.engine == Engine::Fast && settings.schedule == schedule && settings.sweepCount() == 6);
    CHECK(settings.acceptance == Acceptance::Gibbs && settings.order == Order::Random);
    CHECK(settings.formulation == formulation && settings.target == 8 && settings.start == State{1});
    CHECK(Settings{} == Settings{20260808, 500, 2000, 1, Engine::Book, {}, Acceptance::Metropolis, Order::Sequential});

    const std::stop_source source;
    const RunOptions options{2, true, source.get_token()};
    CHECK(options.threads == 2 && options.gatherStatistics && options.stop.stop_possible());

    constexpr Limit seeds = limitOf(Setting::Seed);
    static_assert(seeds.admits(0) && seeds.admits(2'147'483'647) && !seeds.admits(-1));
    CHECK(limitOf(Setting::Reads).admits(1e7) && limitOf(Setting::Sweeps).admits(5e6));
    CHECK(limitOf(Setting::SweepsPerBeta).admits(5e6) && limitOf(Setting::Beta).admits(1e300));
    CHECK(limitOf(Setting::Weight).admits(1e6) && limitOf(Setting::Penalty).admits(1e6));
    CHECK(limitOf(Setting::Target).admits(-1e300) && limitOf(Setting::Threads).admits(256));
    CHECK(limitOf(Setting::TimeLimit).admits(86'400) && limitOf(Setting::ShownSolutions).admits(1e7));
    using Reason = SettingsFault::Reason;
    CHECK(!validate(Settings{}) && validate(Setting::Reads, 0).value().reason == Reason::OutOfRange);
    CHECK(validate(Settings{.sweepsPerBeta = 3}).value().reason == Reason::UnevenSweeps);
    CHECK(validate(Schedule::fromList({})).value().reason == Reason::EmptySchedule);
    CHECK(validate(Schedule::between({0, 1})).value().reason == Reason::GeometricFromZero);
    CHECK(validate(Schedule{ScheduleKind::Linear, {{1, 1}, {0, 2}}}).value().reason == Reason::PointsOutOfOrder);
}

void useBoards()
{
    constexpr Shape shape{2, 3};
    static_assert(shape.side() == 6 && shape.cellCount() == 36 && shape.cellAt(2, 4) == 16 && shape < Shape{});
    static_assert(shape.rowOf(16) == 2 && shape.columnOf(16) == 4 && shape.blockOf(16) == 3);
    static_assert(shape.cellInBlock(3, 1) == 16 && knownShapes[1] == shape && knownShapes[5].side() == 25);
    CHECK(shapeOfSide(12) == Shape{3, 4} && !shapeOfSide(7));

    Board board(Shape{2, 2});
    board.setDigit(0, 3);
    board.setDigit(2, 3);
    CHECK(Board().shape() == Shape{3, 3} && board.digit(2) == 3 && board.filledCount() == 2);
    CHECK(Board(board.shape(), board.cells()) == board && puzzle() < answer());
    CHECK(throws<std::invalid_argument>([] { std::ignore = Board(Shape{2, 2}, {1}); }));
    CHECK(differingCells(board, Board(Shape{2, 2})) == Ints{0, 2});
    CHECK(findClashes(board) == std::vector<Clash>{{0, 2}});
    CHECK(isSolution(answer(), puzzle()) && !isSolution(answer(), board));
    CHECK(toLine(board) == "3.3............." && toRows(puzzle()) == "0300\n0004\n2000\n0040\n");
    CHECK(throws<std::invalid_argument>([] { std::ignore = boardFromLine("123"); }));

    const std::optional<ExactResult> unique = checkExactly(puzzle());
    CHECK(unique.value().verdict == ExactVerdict::Unique && unique->solutions == std::vector{answer()});
    const std::optional<ExactResult> unsat = checkExactly(board, std::stop_token());
    CHECK(unsat.value().verdict == ExactVerdict::Unsat && unsat->conflictingGivens == Ints{0, 2});
    CHECK(checkExactly(Board(Shape{2, 2})).value().verdict == ExactVerdict::Multiple);
}

void useModels()
{
    const Qubo model = smallModel();
    const State ones{1, 1, 1};
    CHECK(model.size() == 3 && model.pairCount() == 2 && model.offset() == 5 && model.linear(2) == 3);
    CHECK(model.quadratic(1, 2) == -6 && model.neighbours(1).size() == 2 && model.neighbours(1)[0] == Coupling{0, 4});
    CHECK(model.energy(ones) == 5 && model.field(ones, 1) == -4 && model.flipCost(StateView(ones), 1) == 4);
    CHECK(model.energyParts(ones).quadratic == -2 && EnergyParts{1, 2, 4}.total() == 7);
    Reals pairs;
    model.forEachPair(
        [&](int first, int second, double value) { pairs.insert(pairs.end(), {1.0 * first, 1.0 * second, value}); });
    CHECK(pairs == Reals{0, 1, 4, 1, 2, -6} && !model.pairsComeFromRules() && Qubo().size() == 0);

    QuboBuilder scaled(3);
    scaled.addModel(model);
    scaled.addModel(model, 2);
    CHECK(throws<std::out_of_range>([&] { scaled.addLinear(3, 1); }));
    CHECK(std::move(scaled).build().energy(ones) == 15);
    QuboBuilder builder(3);
    builder.addExactlyOne({{0, 1, 2}, 2, 0});
    const Qubo rule = std::move(builder).build();
    CHECK(rule.energy(ones) == 8 && rule.pairsComeFromRules() && pairTermCount(rule) == 3 && rule != model);
    CHECK(rule.rules().size() == 1 && rule.rules()[0] == ExactlyOne{{0, 1, 2}, 2});

    const Fixing fixing(std::vector<std::optional<bool>>{std::nullopt, true, std::nullopt});
    CHECK(fixing.isFixed(1) && fixing.freeIndex(1) == -1 && fixing.freeIndex(2) == 1 && fixing.freeVariables()[1] == 2);
    CHECK(fixing.substitute(model).energy(State{0, 1}) == 0 && fixing.expand(State{0, 1}) == State{0, 1, 1});
    CHECK(fixing.expand(std::vector{0.5F, 0.25F}) == std::vector{0.5F, 1.0F, 0.25F});
    CHECK(fixing.freePart(State{0, 1, 1}) == State{0, 1} && fixing.admits(ones) && !fixing.admits(State(3)));
    CHECK(Fixing().freeVariables().empty());
}

void useEncoding()
{
    constexpr Shape shape{2, 2};
    static_assert(bitCount(shape) == 64 && bitOf(shape, 1, 3) == 6 && cellOfBit(shape, 6) == 1);
    static_assert(digitOfBit(shape, 6) == 3 && families.size() == 5 && families[4] == Family::Given);
    Weights weights = unitWeights;
    weights[Family::Given] = 3;
    CHECK(weights == PerFamily{{1, 1, 1, 1, 3}} && allRules(puzzle()).size() == 68);
    const Rule row{Family::Row, 0, 3};
    CHECK(membersOf(shape, row) == Ints{2, 6, 10, 14} && rulesOfBit(shape, 6)[1] == row);
    CHECK(rivalsOf(shape, 0) == Ints{1, 2, 3, 4, 8, 12, 16, 20, 32, 48});

    const State solved = toState(answer());
    CHECK(encode(puzzle()).offset() == 68 && encode(puzzle(), weights).offset() == 76);
    CHECK(encode(puzzle()).energy(solved) == 0 && decode(shape, solved) == answer());
    CHECK(settlingGiven(puzzle(), weights, 2) == 1 && !settlingGiven(puzzle(), weights, 0));
    CHECK(fixGivens(puzzle()).freeVariables().size() == 24 && fixGivens(puzzle(), weights).admits(solved));
    const std::vector<BrokenRule> broken = brokenRules(puzzle(), weights, State(64));
    CHECK(broken.size() == 68 && costByFamily(broken) == PerFamily{{16, 16, 16, 16, 12}});
    CHECK(bitsOnIn(shape, row, solved) == 1);
}

void useSchedules()
{
    const Qubo model = smallModel();
    const Schedule linear = Schedule::between({1, 3}, ScheduleKind::Linear);
    CHECK(betaSteps(linear, model, 3) == Reals{1, 2, 3} && betaSteps(Schedule::held(2), model, 2) == Reals{2, 2});
    CHECK(isNear(betaSteps(Schedule::between({1, 4}), model, 3).at(1), 2));
    CHECK(betaSteps(Schedule::fromList({3, 1}), model, 2) == Reals{3, 1});
    CHECK(Schedule().isAutomatic() && !linear.isAutomatic() && linear.points[1] == SchedulePoint{1, 3});
    const BetaRange range = defaultBetaRange(Problem(puzzle()).sampled());
    CHECK(isNear(range.hot, 0.057762265046662105) && isNear(range.cold, 7.783224016336037) && range != BetaRange{});
    CHECK(asCurve({}, model) == Schedule::between(defaultBetaRange(model)));
    const std::vector<Hold> holds{{1, 9.0}, {3}};
    CHECK(applyHolds({1, 2, 3, 4}, holds) == Reals{1, 9, 9, 4} && holds[1] == Hold{3, std::nullopt});
}

/// Overrides all that the release left abstract.
class StillChain final : public Chain {
public:
    int sweep(double /*beta*/, std::vector<Proposal>* /*log*/) override { return 0; }
    const State& state() const override { return m_state; }
    std::unique_ptr<Chain> clone() const override { return std::make_unique<StillChain>(*this); }

private:
    State m_state{1};
};

/// The book engine on a flat model, through BookChain's protected members.
class FlatChain final : public book::BookChain {
public:
    explicit FlatChain(const Plan& plan) : BookChain(plan, State(3), {1, 2}) {}
    int sweep(double beta, std::vector<Proposal>* log) override
    {
        Read& own = read();
        own = {own.acceptance, own.order, own.stream, own.state, own.energyChange};
        return plainSweep(beta, log, [](int) { return 0.0; }, [](int, double) {});
    }
    std::unique_ptr<Chain> clone() const override { return std::make_unique<FlatChain>(*this); }
};

void useEngines()
{
    const auto model = std::make_shared<const Qubo>(encode(puzzle()));
    const State start(64);
    const Plan plan{model, {0.5, 1}, 7, 2, Acceptance::Gibbs, Order::Random, start};
    CHECK(plan.model == model && plan.betas.size() == 2 && plan.seed == 7 && plan.reads == 2);
    CHECK(plan.acceptance == Acceptance::Gibbs && plan.order == Order::Random && plan.start == start);
    CHECK(threadsToUse(3) == 3 && threadsToUse(0) >= 1 && acceptanceProbability(Acceptance::Gibbs, 1, 0) == 0.5);

    std::vector<State> states;
    const ReadSink sink = [&](StateView state, const ReadOrigin&) { states.emplace_back(state.begin(), state.end()); };
    for (const Engine engine : {Engine::Fast, Engine::Book}) {
        states.clear();
        SweepStatistics statistics(2, 64);
        const SampleOptions options{1, &statistics, {}};
        CHECK(options.threads == 1 && options.statistics == &statistics && !options.stop.stop_possible());
        CHECK(sample(engine, plan, sink, options) && statistics.reads() == 2 && statistics.meanEnergy(0) == 68);
        const std::unique_ptr<Chain> chain = replay(engine, plan, 0, originInAdvance(engine, plan, 0).value());
        chain->sweep(0.5, nullptr);
        chain->sweep(1, nullptr);
        CHECK(chain->clone()->state() == states.at(0));
    }
    CHECK(book::sample(plan, sink, {}) && states.at(2) == states.at(0) && !originInAdvance(Engine::Book, plan, 1));

    const ReadOrigin origin = book::firstOrigin(7);
    const std::shared_ptr<const book::RuleLayout> layout = book::ruleLayoutOf(model);
    book::FieldChain fields(plan, start, origin);
    book::RuleChain rules(layout, plan, start, origin);
    CHECK(fields.sweep(0.5, nullptr) == rules.sweep(0.5, nullptr) && fields.stream() == rules.stream());
    CHECK(fields.clone()->state() == rules.clone()->state() && book::replay(plan, 0, origin)->state() == start);
    CHECK(fields.energyChange() == model->energy(fields.state()) - 68);
    CHECK(book::Stream{1, 2}.next() == 0x800045 && book::drawRange == 0x1p64 && book::hopeless == 44.36142);
    CHECK(book::passesMetropolis(1, 1, 0x1p62) && !book::passesMetropolis(1, 1, 0x1p63));
    CHECK(StillChain().clone()->state() == State{1} && FlatChain(Plan{}).sweep(1, nullptr) == 3);
}

void useStatistics()
{
    SweepStatistics part(2, 4);
    part.sums(1).add(1);
    part.sums(1).add(3);
    part.sums(1).flips = 2;
    part.onCounts(1)[3] = 1;
    part.addReads(2);
    SweepStatistics all(2, 4);
    all.merge(part);
    CHECK(all.reads() == 2 && all.rowCount() == 3 && all.sweepOfRow(1) == 1 && all.rowOfSweep(2) == 2 && all.keeps(1));
    CHECK(all.meanEnergy(1) == 2 && isNear(all.energySpread(1), 1) && all.acceptance(1) == 0.25);
    CHECK(all.occupancy(1) == std::vector<float>{0, 0, 0, 0.5F});

    const Score score{1, 2, 10, 4, 3};
    CHECK(score.successes == 1 && score.reads == 2 && score.sweeps == 10 && score.seconds == 4
          && score.meanEnergy == 3);
    CHECK(score.rate() == 0.5 && score.secondsFor(10) == 2 && readsToSolution(1) == 1
          && std::isinf(readsToSolution(0)));
    CHECK(isNear(score.sweepsToSolution(), 10 * std::log2(100))
          && isNear(score.secondsToSolution(), 2 * std::log2(100)));
    CHECK(isNear(wilsonInterval(0, 4).high, 0.4898908364545973)
          && score.rateInterval().low == wilsonInterval(1, 2).low);
    CHECK(isNear(score.sweepsToSolutionInterval().high, 10 * readsToSolution(score.rateInterval().low)));
}

/// A visitor with no fallback, which a third kind of subject would break.
struct SizeOfSubject {
    int operator()(const Board& board) const { return board.shape().cellCount(); }
    int operator()(const std::shared_ptr<const LabelledQubo>& qubo) const { return qubo->model.size(); }
};

void useProblems()
{
    const Problem sudoku(puzzle());
    const State solved = toState(answer());
    CHECK(std::visit(SizeOfSubject{}, sudoku.subject()) == 16 && *sudoku.givens() == puzzle() && !sudoku.labelled());
    CHECK(sudoku.full().size() == 64 && sudoku.sampled().size() == 24 && sudoku.sharedSampled()->size() == 24);
    CHECK(sudoku.energy(sudoku.fixing().freePart(solved)) == 0 && sudoku.fullEnergy(State(64)) == 68);
    CHECK(sudoku.goalEnergy({}) == 0 && sudoku.solutionIn(solved) == answer() && sudoku.formulation().fix);

    const LabelledQubo qubo{smallModel(), {"0", "1", "2"}, Sense::Maximize, Vartype::Spin, {{0, 1}}};
    CHECK(qubo.model == smallModel() && qubo.labels[2] == "2" && qubo.sense == Sense::Maximize);
    CHECK(qubo.vartype == Vartype::Spin && qubo.constraints.at(0) == Ints{0, 1});
    const Subject subject = std::make_shared<const LabelledQubo>(qubo);
    const Problem problem(subject, {.penalty = 3});
    CHECK(subject.index() == 1 && std::visit(SizeOfSubject{}, subject) == 3 && *problem.labelled() == qubo);
    CHECK(problem.energy(State(3)) == 8 && problem.brokenConstraints(State(3)) == Ints{0}
          && problem.objective(2) == -2);
    CHECK(!problem.goalEnergy({}) && std::abs(problem.goalEnergy(-1).value() - 1) < 1e-6);

    Tally tally;
    tally.add(problem, 0.0, State{0, 1, 0}, {1, 2});
    CHECK(tally.status() == SamplingStatus::Unknown && tally.reads().at(0).origin == ReadOrigin{1, 2});
    Tally later;
    later.add(problem, 0.0, State{0, 1, 1}, {});
    tally.append(later);
    CHECK(tally.size() == 2 && tally.successes() == 1 && tally.rejections() == 0 && tally.goalReads() == 1);
    CHECK(tally.bestEnergy() == 0 && tally.bestRead() == 1 && tally.bestState() == State{0, 1, 1});
    CHECK(tally.histogram().at(3).count == 1 && tally.reads().at(1).outcome == Outcome::Success);
}

Reals energiesOf(const Run& run)
{
    Reals energies;
    for (const Read& read : run.tally.reads())
        energies.push_back(read.energy);
    return energies;
}

void useRuns()
{
    const auto problem = std::make_shared<const Problem>(puzzle());
    const Run run = solve(problem, shortRun(), {.gatherStatistics = true});
    CHECK(energiesOf(run) == Reals{4, 0, 4, 6} && run.sweeps() == 50 && run.isComplete() && run.originOf(3));
    CHECK(run.tally.solutions().at(answer()).firstRead == 1
          && run.tally.multiplicity() == MultiplicityEvidence::Unknown);
    CHECK(scoreOf(run).meanEnergy == 3.5 && run.statistics->meanEnergy(50) == 3.5);
    const Run copy{problem, run.settings, run.plan, run.tally, 2, run.statistics};
    CHECK(copy.problem == problem && copy.settings == shortRun() && copy.seconds == 2 && copy.tally.size() == 4);
    CHECK(energiesOf(solve(problem, shortRun())) == energiesOf(solve(puzzle(), shortRun())));
    const Run whole = solve(puzzle());
    CHECK(whole.tally.size() == 500 && !freezingWindow(whole));
    const FreezingWindow window = freezingWindow(solve(Subject(puzzle()), {.sweeps = 200}, {1, true})).value();
    CHECK(window.hotBeta > 0 && window.hotBeta < window.coldBeta);

    Run streamed = prepareRun(problem, shortRun());
    CHECK(!streamed.isComplete() && !streamed.originOf(1));
    streamRun(prepareRun(problem, shortRun()), [&](const RunProgress& progress) { applyProgress(streamed, progress); });
    CHECK(energiesOf(streamed) == energiesOf(run));
    const RunProgress progress{run.tally, 2, run.statistics};
    CHECK(progress.tally.size() == 4 && progress.seconds == 2 && progress.statistics == run.statistics);
    CHECK(throws<std::invalid_argument>([&] { std::ignore = prepareRun(problem, {.reads = 0}); }));
    std::stop_source stopped;
    stopped.request_stop();
    int delivered = 0;
    streamRun(prepareRun(problem, {}), [&](const RunProgress& more) { delivered += more.tally.size(); },
              {.stop = stopped.get_token()});
    CHECK(delivered == 0);

    const Timeline record = recordRead(run, 1);
    CHECK(record.sweeps() == 50 && record.isComplete() && record.frames()[50].energy == 0);
    CHECK(record.beta(1) == run.plan->betas[0] && record.acceptance(1) == record.frames()[1].flips / 24.0);
    CHECK(problem->fixing().expand(record.state(50)) == toState(answer()) && record.proposals(1).size() == 24);
    CHECK(std::ranges::equal(record.recentAverage(50, 1), record.state(50)));
    const std::vector<Hold> holds{{10, 0.25}};
    CHECK(recordRead(run, 1, holds, std::stop_token()).beta(11) == 0.25);
    Timeline pieces(run, 1, {}, Timeline::defaultStateBytes);
    CHECK(pieces.recorded() == -1);
    Timeline(run, 1).record([&](Stretch stretch) { pieces.append(std::move(stretch)); });
    CHECK(pieces.recorded() == 50 && pieces.state(20) == record.state(20));
    int frames = 0;
    Timeline(run, 1).record([&](const Stretch& more) { frames += std::ssize(more.frames); }, stopped.get_token());
    const Stretch stretch{{{1, 2}}, {3, 4}, {nullptr}};
    CHECK(frames < 51 && stretch.frames[0].flips == 2 && stretch.packedStates[1] == 4 && !stretch.checkpoints[0]);
}

void useScansAndSearch()
{
    const auto problem = std::make_shared<const Problem>(puzzle());
    const Scan weights{ScanKind::Weight, {-1}, Family::Row};
    CHECK(weights.kind == ScanKind::Weight && weights.values == Reals{-1} && weights.family == Family::Row);
    CHECK(validate(weights, shortRun()).value().setting == Setting::Weight && mostScanPoints >= 1000);
    CHECK(settingsAt(weights, 2, *problem, {}).formulation.weights == Weights{{1, 2, 1, 1, 1}});
    CHECK(scanValues(ScanKind::Sweeps, 1, 100, 3) == Reals{1, 10, 100} && Scan{}.family == Family::Block);
    Ints successes;
    const auto note = [&](ScanPoint point) { successes.push_back(point.score.successes); };
    runScan({ScanKind::HeldBeta, {0.1}}, problem, shortRun(), note);
    runScan({ScanKind::HeldBeta, {2}}, problem, shortRun(), note, RunOptions{});
    CHECK(successes == Ints{0, 4});

    const SearchProgress progress{1, 2, 3, 4.0};
    CHECK(progress.seconds == 1 && progress.beta == 2 && progress.sweeps == 3 && progress.bestEnergy == 4);
    const SearchOptions options{60, 1, {}, [](const SearchProgress&) {}};
    CHECK(options.timeLimit == 60 && options.threads == 1 && !options.stop.stop_possible() && options.progress);
    const Run found = search(problem, {}, options);
    CHECK(found.tally.status() == SamplingStatus::Solved
          && energiesOf(solve(problem, found.settings)) == energiesOf(found));
    CHECK(search(problem, {}).settings.engine == Engine::Fast);
}

void useJobs()
{
    Ints received;
    const auto finish = [&](Job<int>& job) {
        while (!job.drain([&](int message) { received.push_back(message); }))
            std::this_thread::yield();
    };
    const Job<int>::Work work = [](const Job<int>::Send& send, const std::stop_token& stop) {
        send(1);
        while (!stop.stop_requested())
            std::this_thread::yield();
        send(2);
    };
    Job<int> job(work);
    job.stop();
    finish(job);
    CHECK(received == Ints{1, 2});
    Job<int> failing([](const Job<int>::Send&, const std::stop_token&) { throw std::range_error("work"); });
    CHECK(throws<std::range_error>([&] { finish(failing); }));
}

} // namespace released

int main()
{
    using namespace released;
    for (const auto use : {useEnums, useRecords, useSettings, useBoards, useModels, useEncoding, useSchedules,
                           useEngines, useStatistics, useProblems, useRuns, useScansAndSearch, useJobs}) {
        try {
            use();
        } catch (const std::exception& error) {
            require(false, error.what(), __LINE__);
        }
    }
    return released::failures == 0 ? 0 : 1;
}
