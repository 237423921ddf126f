#include "annealscope/run/run.h"
#include "annealscope/run/timeline.h"
#include "engine_checks.h"
#include "small_problems.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <set>

using namespace annealscope;

class MethodsTest : public QObject {
    Q_OBJECT

    using Model = checks::Model;

    static std::vector<State> statesOf(const MethodChoice& method, const Plan& plan, const SampleOptions& options = {})
    {
        std::vector<State> states;
        const ReadSink keep = [&](StateView state, const ReadOrigin&) {
            states.emplace_back(state.begin(), state.end());
        };
        const Settings settings{.engine = Engine::Fast, .method = method};
        methodOf(settings).sample(settings, plan, keep, options);
        return states;
    }

    static std::unique_ptr<Chain> chainOf(const MethodChoice& method, const Plan& plan, int read = 0)
    {
        const Settings settings{.engine = Engine::Fast, .method = method};
        return methodOf(settings).replay(settings, plan, read, {});
    }

    /// How often each layer of one long read is in each state, with sweeps enough between the looks.
    static std::vector<std::vector<int>> visitsOf(Chain& chain, int states)
    {
        std::vector seen(chain.layers().size(), std::vector<int>(states));
        for (int sweep = 1; sweep <= 24'000; ++sweep) {
            chain.sweep(0, nullptr);
            for (std::size_t layer = 0; sweep % 8 == 0 && layer < seen.size(); ++layer)
                ++seen[layer][checks::numberOf(chain.layers()[layer])];
        }
        return seen;
    }

    static std::vector<double> boltzmann(std::vector<double> energies, double beta)
    {
        for (double& energy : energies)
            energy = std::exp(-beta * energy);
        return energies;
    }

    /// The diagonal of the transfer matrix's power: the weight of each state of one slice of the ring.
    static std::vector<double> sliceWeights(const Qubo& model, double beta, double gamma, int slices)
    {
        const std::vector<double> heat = boltzmann(checks::everyEnergy(model), beta / slices);
        std::vector<double> weights;
        for (unsigned start = 0; start < heat.size(); ++start) {
            std::vector<double> reach(heat.size());
            reach[start] = 1;
            for (int slice = 0; slice < slices; ++slice) {
                const std::vector<double> before = std::exchange(reach, std::vector<double>(heat.size()));
                for (unsigned from = 0; from < heat.size(); ++from) {
                    for (unsigned to = 0; to < heat.size(); ++to)
                        reach[to] += before[from] * heat[to]
                                     * std::pow(std::tanh(beta * gamma / slices), std::popcount(from ^ to));
                }
            }
            weights.push_back(reach[start]);
        }
        return weights;
    }

    static constexpr double chiSquaredBar = 55; // 15 degrees of freedom pass this twice in a million

private slots:
    void eachRungIsAtItsOwnBeta()
    {
        const Model model = checks::randomPairs(3, 4, 2, 0);
        const MethodChoice method = fixtures::tempering(3, 0.4, 1.6);
        const auto seen = visitsOf(*chainOf(method, {model, {0}, 5}), 16);
        for (int rung = 0; rung < 3; ++rung)
            QCOMPARE_LT(checks::chiSquaredOf(seen[rung], boltzmann(checks::everyEnergy(*model), 0.4 * (1 << rung))),
                        chiSquaredBar);
    }

    void swapsComeAtTheirExactRate()
    {
        const Model model = checks::randomPairs(1, 6, 3);
        const std::vector<double> energies = checks::everyEnergy(*model);
        std::vector<double> rates;
        statesOf(fixtures::tempering(3, 0.2, 1.8), {model, std::vector<double>(600), 5, 128}, {.swapRates = &rates});
        QCOMPARE(rates.size(), 2);
        for (int rung = 0; rung < 2; ++rung) {
            const std::vector<double> hot = boltzmann(energies, 0.2 * std::pow(3, rung));
            const std::vector<double> cold = boltzmann(energies, 0.6 * std::pow(3, rung));
            double accepted = 0;
            for (int pair = 0; pair < 64 * 64; ++pair)
                accepted += std::min(hot[pair / 64] * cold[pair % 64], hot[pair % 64] * cold[pair / 64]);
            QCOMPARE_LT(
                std::abs(rates[rung]
                         - accepted / std::reduce(hot.begin(), hot.end()) / std::reduce(cold.begin(), cold.end())),
                0.015);
        }
    }

    void slicesFollowTheTransferMatrix()
    {
        const Model model = checks::randomPairs(3, 4, 2, 0);
        for (const auto& [slices, beta, gamma] : {std::tuple(2, 1.0, 1.2), std::tuple(5, 2.5, 1.1)}) {
            const auto seen = visitsOf(*chainOf(fixtures::sqa(slices, beta, gamma, gamma), {model, {0}, 5}), 16);
            QCOMPARE_LT(checks::chiSquaredOf(seen.back(), sliceWeights(*model, beta, gamma, slices)), chiSquaredBar);
        }
    }

    void theFieldFallsLinearly()
    {
        const auto chain = chainOf(fixtures::sqa(4, 2, 3, 1), {checks::randomPairs(1, 4, 2), std::vector<double>(5)});
        for (const double gamma : {3.0, 2.5, 2.0, 1.5, 1.0}) {
            chain->sweep(0, nullptr);
            QCOMPARE(std::get<SliceInsight>(chain->insight()).gamma, gamma);
        }
    }

    void tabuSearchFollowsItsDefinition()
    {
        int aspirations = 0;
        for (unsigned seed = 0; seed < 30; ++seed) {
            const Model model = checks::randomPairs(seed, 10, 1'000'000);
            const std::vector<double> energies = checks::everyEnergy(*model);
            const int tenure = static_cast<int>(seed % 8);
            const auto chain = chainOf(fixtures::tabu(tenure), {model, {0}, seed});
            int state = checks::numberOf(chain->state());
            int best = state;
            std::vector<int> moves(tenure, -1);
            for (int move = 0; move < 40; ++move) {
                const auto rests = [&](int variable) {
                    return std::count(moves.end() - tenure, moves.end(), variable) > 0;
                };
                std::map<double, int> allowed;
                for (int variable = 0; variable < 10; ++variable) {
                    if (const double reached = energies[state ^ (1 << variable)];
                        !rests(variable) || reached < energies[best])
                        allowed[reached] = variable;
                }
                const int chosen = allowed.begin()->second;
                chain->sweep(0, nullptr);
                QCOMPARE(std::get<TabuInsight>(chain->insight()).wasResting, rests(chosen));
                aspirations += rests(chosen) ? 1 : 0;
                moves.push_back(chosen);
                state ^= 1 << chosen;
                best = energies[state] < energies[best] ? state : best;
                QCOMPARE(checks::numberOf(chain->state()), state);
                QCOMPARE(checks::numberOf(chain->outcome()), best);
            }
        }
        QCOMPARE_GT(aspirations, 0);
    }

    void multipliersFollowTheirDefinition()
    {
        const Model model = checks::gridRules(3, 4); // which no state keeps
        const auto chain = chainOf(fixtures::multipliers(0x1p-7), {model, {1}, 3});
        std::vector<int> multipliers(model->rules().size());
        for (int sweep = 1; sweep <= 200; ++sweep) {
            State state = chain->state();
            std::vector<Proposal> log;
            chain->sweep(3, &log);
            for (const Proposal& proposal : log) {
                const double tilt =
                    std::clamp(multipliers[proposal.variable / 4] + multipliers[3 + proposal.variable % 4], -127, 127)
                    / 128.0;
                QCOMPARE(proposal.cost,
                         model->flipCost(state, proposal.variable) + (state[proposal.variable] ? -tilt : tilt));
                state[proposal.variable] ^= proposal.accepted ? 1 : 0;
            }
            for (std::size_t rule = 0; sweep % 8 == 0 && rule < multipliers.size(); ++rule) {
                const auto on =
                    std::ranges::count_if(model->rules()[rule].members, [&](int member) { return state[member] != 0; });
                multipliers[rule] += (on == 0 ? -1 : on > 1 ? 1 : 0) * (64 * 200 / (200 + sweep));
            }
        }
        QCOMPARE_LT(std::ranges::min(multipliers), -127);
    }

    void everyTargetEqualsTheReplay_data()
    {
        QTest::addColumn<Model>("model");
        QTest::addColumn<double>("scale");
        const auto row = [](const char* name, const Model& model, double scale = 1) {
            QTest::newRow(name) << model << scale;
        };
        row("no variable", checks::gridRules(0, 0));
        row("table", checks::gridRules(3, 4));
        row("table with steps", checks::gridRules(3, 4, 0.5, 1.5));
        row("table too long to pull", checks::gridRules(1, 45));
        row("product", checks::gridRules(3, 4, 1, 1.37));
        row("weighted rules", checks::gridRules(3, 3, 1, -0.3));
        row("unlike weights", checks::gridRules(3, 3, 1, -1e-6));
        row("small pairs", checks::randomPairs(1, 10, 3));
        row("real pairs", checks::randomPairs(2, 10, 2, 0));
        row("large whole pairs", checks::randomPairs(3, 10, 900'000), 300'000);
        row("tour", Problem(makeDomain<TourDomain>(checks::Instances(1).map(5)), {.penalty = 60}).sharedSampled(), 64);
    }

    void everyTargetEqualsTheReplay()
    {
        QFETCH(Model, model);
        QFETCH(double, scale);
        Plan plan = checks::coolingPlan(model, 133, 24);
        for (const MethodChoice& method : std::vector<MethodChoice>{
                 fixtures::tempering(4, 0.3 / scale, 6 / scale), fixtures::sqa(3, 4 / scale, 2 * scale, 0),
                 fixtures::tabu(3), fixtures::multipliers(scale / 64), fixtures::multipliers(0.03141 * scale),
                 fixtures::multipliers(1000 * scale)}) {
            std::vector<State> ends;
            for (int read = 0; read < plan.reads; ++read) {
                const auto chain = chainOf(method, plan, read);
                for (const double beta : plan.betas)
                    chain->sweep(beta, nullptr);
                ends.push_back(chain->outcome());
            }
            checks::onEveryTarget(
                [&] { QVERIFY2(statesOf(method, plan, {.threads = 3}) == ends, method.name.c_str()); });
            QVERIFY(statesOf(method, plan, {.threads = 1}) == ends);
        }
    }

    void swapRatesAndChosenSettingsDoNotDependOnTheMachine()
    {
        const SharedDomain instance = fixtures::plain(*checks::randomPairs(2, 12, 2, 0));
        const Settings settings{.reads = 300, .sweeps = 10, .method = MethodChoice{"tempering"}};
        const Run first = solve(instance, settings, {1});
        checks::onEveryTarget([&] {
            const Run run = solve(instance, settings, {3});
            QVERIFY(run.chosen == first.chosen);
            QCOMPARE(run.swapRates, first.swapRates);
        });
    }

    void chosenSettingsFollowTheModelsScale()
    {
        const auto ladderAt = [](double grain) {
            const MethodChoice open{"tempering"};
            return *methodOf({.method = open}).chosenFor(open, {checks::randomPairs(1, 30, 5, grain), {}}, {});
        };
        QCOMPARE_LT(*ladderAt(1)["hot-beta"], *ladderAt(1)["cold-beta"]);
        QCOMPARE_LT(std::abs(*ladderAt(1000)["hot-beta"] * 1000 / *ladderAt(1)["hot-beta"] - 1), 0.2);
        QCOMPARE_LT(std::abs(*ladderAt(1000)["cold-beta"] * 1000 / *ladderAt(1)["cold-beta"] - 1), 0.2);
    }

    // Annealing by the book's schedule solves about 5% of reads this long.
    void chosenSettingsBeatTheBooksSchedule()
    {
        for (const auto& [method, least] : {std::pair<MethodChoice, int>(MethodChoice{"tempering"}, 20),
                                            {MethodChoice{"sqa"}, 6},
                                            {MethodChoice{"tabu"}, 9}})
            QCOMPARE_GE(solve(fixtures::standard(),
                              {.reads = 64, .sweeps = 16'000 / layersOf({.method = method}), .method = method})
                            .tally.successes(),
                        least);
    }

    void everyMethodIsNamedAndItsReplayEndsWhereItsSampleDid()
    {
        std::set<std::string> names;
        std::set<std::string> titles;
        for (const Method* method : allMethods()) {
            const Choice& choice = method->declared.choice;
            QVERIFY2(*choice.name != 0 && names.insert(choice.name).second, choice.name);
            QVERIFY2(*choice.title != 0 && titles.insert(choice.title).second, choice.name);
            for (const Engine engine : {Engine::Book, Engine::Fast}) {
                const Run run =
                    solve(fixtures::standard(), {.reads = 3, .sweeps = 40, .engine = engine, .method = {choice.name}});
                QCOMPARE(&methodOf(run.settings), method);
                std::vector<State> ends;
                QVERIFY(
                    forEachFinalState(run, [&](StateView state) { ends.emplace_back(state.begin(), state.end()); }));
                QCOMPARE(ends.size(), 3U);
                Settings chosen = run.settings;
                chosen.method = run.chosen.value_or(chosen.method);
                for (int read = 0; read < 3; ++read) {
                    const auto chain = method->replay(chosen, *run.plan, read, run.originOf(read).value());
                    for (const double beta : run.plan->betas)
                        chain->sweep(beta, nullptr);
                    QVERIFY2(chain->outcome() == ends[read], choice.name);
                    QCOMPARE(run.problem->energy(ends[read]), run.tally.reads()[read].energy);
                }
            }
        }
    }

    void aRecordingEndsWhereItsReadDid()
    {
        for (const MethodChoice& method : std::vector<MethodChoice>{
                 MethodChoice{"tempering"}, MethodChoice{"sqa"}, MethodChoice{"tabu"}, fixtures::multipliers(0.25)}) {
            const Run run =
                solve(fixtures::standard(), {.reads = 3, .sweeps = 40, .engine = Engine::Fast, .method = method});
            QCOMPARE(recordRead(run, 2).lookUp(40, 0, 1).perform({})->energy, run.tally.reads()[2].energy);
        }
    }
};

const bool methodsIsEntered = enterSuite<MethodsTest>("methods");

#include "tst_methods.moc"
