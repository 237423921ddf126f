#include "annealscope/kinds/sudoku/text.h"
#include "annealscope/kinds/tour/tour_domain.h"
#include "annealscope/proof/enumeration.h"
#include "annealscope/quantum/evolution.h"
#include "annealscope/quantum/spectrum.h"
#include "annealscope/qubo/builder.h"
#include "annealscope/run/timeline.h"
#include "annealscope/search/search.h"
#include "support/fixtures.h"

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include <chrono>
#include <random>
#include <thread>

using namespace annealscope;

namespace {

using Clock = std::chrono::steady_clock;

void timeRun(benchmark::State& state, const SharedDomain& instance, const Settings& settings,
             const RunOptions& options = {1})
{
    const auto problem = std::make_shared<const Problem>(instance, settings.formulation);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(solve(problem, settings, options));
    const double proposals = settings.reads * prepareRun(problem, settings).proposalsPerRead();
    state.counters["proposals"] = {proposals, benchmark::Counter::kIsIterationInvariantRate};
}

void chapter(benchmark::State& state, const Settings& settings, const RunOptions& options = {1})
{
    timeRun(state, fixtures::standard(), settings, options);
}

void instructionSet(benchmark::State& state)
{
    hwy::SetSupportedTargetsForTest(state.range());
    state.SetLabel(hwy::TargetName(state.range()));
    chapter(state, {.engine = Engine::Fast});
    hwy::SetSupportedTargetsForTest(0);
}

void vectorTargets(benchmark::internal::Benchmark* family)
{
    for (std::int64_t left = hwy::SupportedTargets() & (HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_NEON); left != 0;
         left &= left - 1)
        family->Arg(left & -left);
}

enum class Kind : std::uint8_t { MaxCut, Whole, Real };

void pairs(benchmark::State& state, Kind kind, int size, int count)
{
    std::mt19937 random(1);
    std::uniform_int_distribution variable(0, size - 1);
    QuboBuilder builder(size);
    for (int pair = 0; pair < count; ++pair) {
        const int first = variable(random);
        const int second = variable(random);
        const double value = std::uniform_real_distribution(-100.0, 100.0)(random);
        builder.addQuadratic(first, second, kind == Kind::MaxCut ? 2 : kind == Kind::Whole ? std::round(value) : value);
        if (kind == Kind::MaxCut) {
            builder.addLinear(first, -1);
            builder.addLinear(second, -1);
        }
    }
    timeRun(state, fixtures::plain(std::move(builder).build()), {.reads = 128, .sweeps = 1000, .engine = Engine::Fast});
}

/// What typing a given costs: the problem before it is still in use.
void typeAGiven(benchmark::State& state)
{
    const Shape shape{5, 5};
    Board givens(shape);
    for (int count = 0; count < state.range(); ++count) {
        const int cell = count * 263 % shape.cellCount();
        givens.setDigit(cell, (shape.rowOf(cell) % 5 * 5 + shape.rowOf(cell) / 5 + shape.columnOf(cell)) % 25 + 1);
    }
    auto problem = std::make_unique<const Problem>(givens);
    for ([[maybe_unused]] auto iteration : state)
        problem = std::make_unique<const Problem>(givens, Formulation(), std::stop_token(), problem.get());
}

void dragACity(benchmark::State& state)
{
    Cities cities;
    for (int city = 0; city < state.range(); ++city)
        cities.places.push_back({city * 37.0, city * city % 101 * 9.0});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(Problem(makeDomain<TourDomain>(cities)));
}

/// Each variable is tied to four others.
Qubo ring(int size)
{
    std::mt19937 random(1);
    std::uniform_int_distribution coefficient(-3, 3);
    QuboBuilder builder(size);
    for (int variable = 0; variable < size; ++variable) {
        for (const int apart : {0, 1, 5})
            builder.addQuadratic(variable, (variable + apart) % size, coefficient(random));
    }
    return std::move(builder).build();
}

void enumerateThirty(benchmark::State& state)
{
    const Qubo model = ring(30);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(enumerate(model));
}

void evolveTwelve(benchmark::State& state)
{
    const StateSpace space(ring(12));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(evolve(space, static_cast<double>(state.range())));
}

void spectrumOfTwelve(benchmark::State& state)
{
    const StateSpace space(ring(12));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(spectrumOf(space));
}

void replayOneRead(benchmark::State& state, Engine engine)
{
    const Run run = prepareRun(std::make_shared<const Problem>(fixtures::standard()), {.engine = engine});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(recordRead(run, 0));
}

void searchHardPuzzle(benchmark::State& state)
{
    // Arto Inkala's puzzle of 2012.
    const auto problem = std::make_shared<const Problem>(
        boardFromLine("800000000003600000070090200050007000000045700000100030001000068008500010090000400"));
    Settings settings;
    for ([[maybe_unused]] auto iteration : state) {
        settings.seed += 1000;
        benchmark::DoNotOptimize(search(problem, settings));
    }
}

/// From the request to the return, while searching a 25x25 board that has no solution.
void stopSearch(benchmark::State& state)
{
    Board givens(Shape{5, 5});
    givens.setDigit(0, 1);
    givens.setDigit(1, 1);
    const auto problem = std::make_shared<const Problem>(givens);
    std::chrono::milliseconds wait(0);
    for ([[maybe_unused]] auto iteration : state) {
        std::jthread worker(
            [&](const std::stop_token& stop) { benchmark::DoNotOptimize(search(problem, {}, {.stop = stop})); });
        std::this_thread::sleep_for(wait += std::chrono::milliseconds(100));
        const auto asked = Clock::now();
        worker.request_stop();
        worker.join();
        state.SetIterationTime(std::chrono::duration<double>(Clock::now() - asked).count());
    }
}

void byTheClock(benchmark::internal::Benchmark* family)
{
    family->Unit(benchmark::kMillisecond)->UseRealTime();
}

constexpr Engine fast = Engine::Fast;

BENCHMARK_CAPTURE(chapter, book, Settings{})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, book_statistics, Settings{}, RunOptions{1, true})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast, Settings{.engine = fast})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast_statistics, Settings{.engine = fast}, RunOptions{1, true})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast_all_cores, Settings{.engine = fast}, RunOptions{})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast_all_cores_statistics, Settings{.engine = fast}, RunOptions{0, true})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast_10x_reads, Settings{.reads = 5000, .engine = fast})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast_10x_sweeps, Settings{.sweeps = 20000, .engine = fast})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast_gibbs, Settings{.engine = fast, .acceptance = Acceptance::Gibbs})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast_random_order, Settings{.engine = fast, .order = Order::Random})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast_weight_2,
                  Settings{.engine = fast, .formulation = fixtures::weighted({{1, 2, 1, 1, 1}})})
    ->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast_weight_1_37,
                  Settings{.engine = fast, .formulation = fixtures::weighted({{1, 1.37, 1, 1, 1}})})
    ->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, fast_two_odd_weights,
                  Settings{.engine = fast, .formulation = fixtures::weighted({{1, 1.37, 1, 0.81, 1}})})
    ->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, multipliers, Settings{.engine = fast, .method = fixtures::multipliers(0.25)})
    ->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, tempering, Settings{.sweeps = 250, .method = MethodChoice{"tempering"}})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, sqa, Settings{.sweeps = 250, .method = MethodChoice{"sqa"}})->Apply(byTheClock);
BENCHMARK_CAPTURE(chapter, tabu, Settings{.method = MethodChoice{"tabu"}})->Apply(byTheClock);
BENCHMARK(instructionSet)->Apply(vectorTargets)->Apply(byTheClock);
BENCHMARK_CAPTURE(pairs, 8_bit, Kind::MaxCut, 800, 19'000)->Apply(byTheClock);
BENCHMARK_CAPTURE(pairs, 16_bit, Kind::Whole, 500, 12'500)->Apply(byTheClock);
BENCHMARK_CAPTURE(pairs, real, Kind::Real, 500, 12'500)->Apply(byTheClock);
BENCHMARK_CAPTURE(pairs, real_sparse, Kind::Real, 1000, 10'000)->Apply(byTheClock);
BENCHMARK_CAPTURE(pairs, real_large, Kind::Real, 10'000, 100'000)->Apply(byTheClock);
BENCHMARK_CAPTURE(replayOneRead, book, Engine::Book)->Apply(byTheClock);
BENCHMARK_CAPTURE(replayOneRead, fast, fast)->Apply(byTheClock);
BENCHMARK(typeAGiven)->Arg(1)->Arg(100)->Arg(300)->Apply(byTheClock);
BENCHMARK(dragACity)->Arg(10)->Arg(30)->Arg(50)->Apply(byTheClock);
BENCHMARK(enumerateThirty)->Apply(byTheClock);
BENCHMARK(evolveTwelve)->Arg(10)->Arg(100)->Apply(byTheClock);
BENCHMARK(spectrumOfTwelve)->Apply(byTheClock);
BENCHMARK(searchHardPuzzle)->Iterations(100)->Apply(byTheClock);
BENCHMARK(stopSearch)->Iterations(8)->Unit(benchmark::kMillisecond)->UseManualTime();

} // namespace
