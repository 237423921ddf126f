#pragma once

// Models and checks that the tests of both engines use.

#include "annealscope/engines/engine.h"
#include "annealscope/problem/problem.h"
#include "annealscope/qubo/builder.h"
#include "annealscope/sampling/schedule.h"
#include "support/fixtures.h"

#include <QScopeGuard>
#include <QTest>

#include <hwy/targets.h>

#include <numeric>
#include <random>
#include <thread>
#include <utility>

namespace annealscope::checks {

using Model = std::shared_ptr<const Qubo>;

inline Model finish(QuboBuilder& builder)
{
    return std::make_shared<const Qubo>(std::move(builder).build());
}

/// Half of all pairs. Coefficients are `grain` times a whole number up to `most`, or any real if it is 0.
inline Model randomPairs(unsigned seed, int size, int most, double grain = 1)
{
    std::mt19937 random(seed);
    const auto coefficient = [&] {
        return grain > 0 ? grain * std::uniform_int_distribution(-most, most)(random)
                         : most * std::uniform_real_distribution(-1.0, 1.0)(random);
    };
    QuboBuilder builder(size);
    builder.addOffset(coefficient());
    for (int first = 0; first < size; ++first) {
        for (int second = first; second < size; ++second) {
            if (first == second || random() % 2 == 0)
                builder.addQuadratic(first, second, coefficient());
        }
    }
    return finish(builder);
}

/// An exactly-one rule for each row and column of a grid, and `bonus` on its diagonal.
inline Model gridRules(int rows, int columns, double rowWeight = 1, double columnWeight = 1, double bonus = -1)
{
    std::vector<ExactlyOne> rules(rows, {{}, rowWeight});
    rules.resize(rows + columns, {{}, columnWeight});
    QuboBuilder builder(rows * columns);
    for (int variable = 0; variable < rows * columns; ++variable) {
        rules[variable / columns].members.push_back(variable);
        rules[rows + variable % columns].members.push_back(variable);
        builder.addLinear(variable, variable / columns == variable % columns ? bonus : 0);
    }
    for (ExactlyOne& rule : rules)
        builder.addExactlyOne(std::move(rule));
    return finish(builder);
}

/// Small enough to enumerate, and between them they take every kernel.
inline std::vector<Model> smallModels()
{
    return {gridRules(2, 3),      gridRules(2, 3, 0.5, 1.5),     gridRules(2, 3, 1, std::sqrt(2.0)),
            randomPairs(1, 6, 2), randomPairs(2, 6, 400, 0.005), randomPairs(3, 6, 2, 0)};
}

inline Plan coolingPlan(const Model& model, int reads, int sweeps)
{
    return {model, betaSteps({}, *model, sweeps), 7, reads};
}

inline std::vector<Plan> withEveryRuleAndOrder(Plan plan)
{
    std::vector<Plan> plans;
    for (const Acceptance acceptance : {Acceptance::Metropolis, Acceptance::Gibbs}) {
        for (const Order order : {Order::Sequential, Order::Random}) {
            plan.acceptance = acceptance;
            plan.order = order;
            plans.push_back(plan);
        }
    }
    return plans;
}

inline void onEveryTarget(const std::function<void()>& check)
{
    const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
    for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
        const std::int64_t target = targets & -targets;
        hwy::SetSupportedTargetsForTest(target);
        check();
        QVERIFY2(!QTest::currentTestFailed(), hwy::TargetName(target));
    }
}

struct Samples {
    std::vector<State> states;
    std::vector<ReadOrigin> origins;
};

inline Samples sampleAll(Engine engine, const Plan& plan, const SampleOptions& options = {})
{
    Samples samples;
    sample(
        engine, plan,
        [&](StateView state, const ReadOrigin& origin) {
            samples.states.emplace_back(state.begin(), state.end());
            samples.origins.push_back(origin);
        },
        options);
    return samples;
}

/// Bit i of the number is variable i.
inline State stateNumbered(unsigned number, int size)
{
    State state(size);
    for (int variable = 0; variable < size; ++variable)
        state[variable] = (number >> variable) & 1U;
    return state;
}

inline int numberOf(StateView state)
{
    return std::accumulate(state.rbegin(), state.rend(), 0, [](int bits, int bit) { return 2 * bits + bit; });
}

inline std::vector<double> everyEnergy(const Qubo& model)
{
    std::vector<double> energies(1U << model.size());
    for (unsigned number = 0; number < energies.size(); ++number)
        energies[number] = model.energy(stateNumbered(number, model.size()));
    return energies;
}

/// Pearson's statistic of counts against weights that need not add up to 1.
inline double chiSquaredOf(const std::vector<int>& seen, const std::vector<double>& weights)
{
    const double scale = std::reduce(seen.begin(), seen.end()) / std::reduce(weights.begin(), weights.end());
    double sum = 0;
    for (std::size_t index = 0; index < seen.size(); ++index)
        sum += std::pow(seen[index] - scale * weights[index], 2) / std::max(scale * weights[index], 5.0);
    return sum;
}

/// The same terms with no word of the rules, as a file would hold them.
inline Model multipliedOut(const Qubo& model)
{
    QuboBuilder builder(model.size());
    builder.addModel(model);
    return finish(builder);
}

inline bool isNear(double first, double second, double scale = 1)
{
    return std::abs(first - second) <= 1e-9 * (scale + std::abs(second));
}

/// Replays every read, and holds the batch's final states and statistics against plain sums over the replays.
inline void compareWithReplays(
    Engine engine, const Plan& plan,
    const std::function<void(const std::function<void()>&)>& eachWay = [](const auto& check) { check(); })
{
    const int size = plan.model->size();
    const int sweeps = static_cast<int>(plan.betas.size());
    const std::vector<ReadOrigin> origins = sampleAll(engine, plan).origins;
    QCOMPARE(std::ssize(origins), plan.reads);

    struct Row {
        double energy = 0;
        double square = 0;
        int flips = 0;
        std::vector<int> on;
    };
    std::vector<Row> rows(sweeps + 1, {.on = std::vector<int>(size)});
    std::vector<State> ends;
    for (int read = 0; read < plan.reads; ++read) {
        const auto chain = replay(engine, plan, read, origins[read]);
        for (int sweep = 0; sweep <= sweeps; ++sweep) {
            Row& row = rows[sweep];
            row.flips += sweep > 0 ? chain->sweep(plan.betas[sweep - 1], nullptr) : 0;
            const double energy = plan.model->energy(chain->state());
            row.energy += energy;
            row.square += energy * energy;
            std::ranges::transform(row.on, chain->state(), row.on.begin(), std::plus());
        }
        ends.push_back(chain->state());
    }

    eachWay([&] {
        SweepStatistics statistics(sweeps, size);
        QVERIFY(sampleAll(engine, plan, {.threads = 2, .statistics = &statistics}).states == ends);
        QCOMPARE(statistics.reads(), plan.reads);
        for (int index = 0; index < statistics.rowCount(); ++index) {
            const Row& row = rows[statistics.sweepOfRow(index)];
            QVERIFY(isNear(statistics.meanEnergy(index), row.energy / plan.reads));
            QVERIFY(isNear(statistics.sums(index).energySquared, row.square));
            QCOMPARE(statistics.sums(index).flips, row.flips);
            QVERIFY(std::ranges::equal(statistics.onCounts(index), row.on,
                                       [](auto a, auto b) { return std::cmp_equal(a, b); }));
        }
    });
}

/// The log of a replay tells the truth, and neither logging nor cloning changes the read.
inline void checkProposals(Engine engine, const Plan& plan)
{
    const auto chain = replay(engine, plan, 0, *originInAdvance(engine, plan, 0));
    for (const double beta : plan.betas) {
        const auto unlogged = chain->clone();
        State state = chain->state();
        std::vector<Proposal> log;
        const int flips = chain->sweep(beta, &log);
        QCOMPARE(log.size(), state.size());
        QCOMPARE(std::ranges::count_if(log, &Proposal::accepted), flips);
        for (const Proposal& proposal : log) {
            const double cost = plan.model->flipCost(state, proposal.variable);
            QVERIFY(isNear(proposal.cost, cost));
            QVERIFY(isNear(proposal.probability, plan.acceptance == Acceptance::Gibbs
                                                     ? 1 / (1 + std::exp(beta * cost))
                                                     : std::exp(-beta * std::max(cost, 0.0))));
            QCOMPARE(proposal.accepted,
                     proposal.draw ? *proposal.draw < proposal.probability : proposal.probability == 1);
            state[proposal.variable] ^= proposal.accepted ? 1 : 0;
        }
        QCOMPARE(chain->state(), state);
        QCOMPARE(unlogged->sweep(beta, nullptr), flips);
        QCOMPARE(unlogged->state(), state);
    }
}

/// Pearson's test of final states against the exact Boltzmann distribution.
inline void checkBoltzmann(Engine engine, const Model& model)
{
    constexpr double beta = 0.4;
    constexpr int reads = 6000;
    std::vector<double> weights = everyEnergy(*model);
    for (double& weight : weights)
        weight = std::exp(-beta * weight);
    for (const Plan& plan : withEveryRuleAndOrder({model, std::vector(30, beta), 11, reads})) {
        std::vector<int> seen(weights.size());
        for (const State& state : sampleAll(engine, plan).states)
            ++seen[numberOf(state)];
        QCOMPARE_LT(chiSquaredOf(seen, weights), 125); // 63 degrees of freedom pass this 5 times in a million
    }
}

inline void checkMinima(Engine engine)
{
    for (unsigned seed = 0; seed < 24; ++seed) {
        const Model model =
            randomPairs(seed, 4 + static_cast<int>(seed) % 9, seed % 3 == 1 ? 3000 : 9, seed % 3 == 2 ? 0 : 1);
        double best = std::numeric_limits<double>::infinity();
        for (const State& state : sampleAll(engine, coolingPlan(model, 30, 100)).states)
            best = std::min(best, model->energy(state));
        QCOMPARE(best, std::ranges::min(everyEnergy(*model)));
    }
}

/// Each run would take minutes if the stop were missed.
inline void checkStopping(Engine engine)
{
    Plan plan = coolingPlan(gridRules(3, 3), 10'000'000, 1000);
    std::stop_source fromSink;
    int delivered = 0;
    const ReadSink stopAtThird = [&](StateView, const ReadOrigin&) {
        if (++delivered == 3)
            fromSink.request_stop();
    };
    QVERIFY(!sample(engine, plan, stopAtThird, {.threads = 3, .stop = fromSink.get_token()}));
    QCOMPARE(delivered, 3);

    const ReadSink fail = [](StateView, const ReadOrigin&) { throw std::runtime_error("the sink is full"); };
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, sample(engine, plan, fail, {.threads = 3}));

    plan.model = gridRules(60, 60);
    plan.betas.assign(5'000'000, 0.1);
    std::stop_source inMidRead;
    const std::jthread stopper([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        inMidRead.request_stop();
    });
    QVERIFY(!sample(engine, plan, fail, {.threads = 3, .stop = inMidRead.get_token()}));
}

} // namespace annealscope::checks
