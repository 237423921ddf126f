// Parallel tempering, or replica exchange (Hukushima and Nemoto, J. Phys. Soc. Jpn. 65, 1996).
//
// A read keeps one state on each rung of a geometric ladder of betas. Each rung sweeps once, and then neighbours are
// offered a swap, the even and the odd pairs in turn. A swap is accepted with probability exp(d beta * d E), which
// keeps every rung in its own Boltzmann distribution, and lets a state that is trapped when cold melt and come back.
//
// LadderBatch samples: each rung is a batch of the fast engine, with one read in each lane, and a swap exchanges
// lanes between two batches. LadderChain replays one read with a scalar chain for each rung, and the same draws.

#include "annealscope/methods/method.h"
#include "annealscope/methods/replicas.h"
#include "annealscope/sampling/fast/fast_engine.h"
#include "annealscope/sampling/fast/layers.h"

#include <bit>
#include <mutex>
#include <numeric>

namespace annealscope {
namespace {

/// The pairs that start on an even rung are offered a swap after the first sweep.
int firstRungOffered(std::uint64_t sweep)
{
    return static_cast<int>(sweep % 2);
}

double swapChance(double betaGap, double hotEnergy, double coldEnergy)
{
    const double exponent = betaGap * (coldEnergy - hotEnergy);
    return exponent >= 0 ? 1 : std::exp(exponent);
}

/// Bounds on -ln(draw), which settle nearly every swap without exp(). Those of a draw are at its first bits and the
/// next.
class DrawCosts {
public:
    DrawCosts()
    {
        for (int step = 0; step <= steps; ++step)
            m_costs[step] = -std::log(static_cast<double>(step) / steps);
    }

    [[nodiscard]] double atMost(double draw) const { return m_costs[static_cast<int>(draw * steps)]; }
    [[nodiscard]] double atLeast(double draw) const { return m_costs[static_cast<int>(draw * steps) + 1]; }

private:
    static constexpr int steps = 1024;
    std::array<double, steps + 1> m_costs{};
};

/// Of swaps, for each pair of neighbours.
struct SwapCounts {
    std::vector<double> offered;
    std::vector<double> accepted;

    explicit SwapCounts(std::size_t rungs) : offered(rungs - 1), accepted(rungs - 1) {}

    [[nodiscard]] std::vector<double> rates() const
    {
        std::vector<double> shares(offered.size());
        std::ranges::transform(accepted, offered, shares.begin(),
                               [](double some, double all) { return some / std::max(all, 1.0); });
        return shares;
    }
};

class LadderBatch final : public fast::LayeredBatch {
public:
    LadderBatch(const std::shared_ptr<const fast::LaneModel>& model, const Plan& plan, std::vector<double> betas,
                std::shared_ptr<SwapCounts> counts)
        : LayeredBatch(model, plan, static_cast<int>(betas.size()), false), m_betas(std::move(betas)),
          m_draws(plan.seed), m_counts(std::move(counts)), m_choices(width()), m_hot(width()), m_cold(width())
    {
        const Qubo& qubo = model->qubo();
        qubo.forEachCoefficient([&](double coefficient) { m_rounding += 1e-11 * std::abs(coefficient); });
        m_rounding += 1e-16 * qubo.size() * std::abs(qubo.offset());
    }

    void start(int firstRead) override
    {
        LayeredBatch::start(firstRead);
        for (int lane = 0; lane < width(); ++lane)
            m_choices[lane] = m_draws.choices(firstRead + lane);
        m_sweep = 0;
    }

    void sweep(double /*beta*/) override
    {
        // Pair by pair, so that both are still in the cache when they trade.
        for (int rung = 0; rung < count(); ++rung) {
            layer(rung).sweep(m_betas[rung]);
            if (rung > 0 && (rung - 1) % 2 == firstRungOffered(m_sweep))
                offerSwaps(rung - 1);
        }
        ++m_sweep;
    }

private:
    void offerSwaps(int rung)
    {
        layer(rung + 1).energies(m_cold);
        layer(rung).energies(m_hot);
        const fast::BatchStates& states = layer(rung).current();
        const double gap = m_betas[rung + 1] - m_betas[rung];
        const double doubt = 4 * std::abs(gap) * m_rounding + 1e-12; // the batch's energies round in their own way
        static const DrawCosts drawCosts;

        std::array<std::uint64_t, 4> traded{};
        int accepted = 0;
        for (int first = 0; first < states.reads; first += states.readsPerWord) {
            std::uint64_t word = 0;
            for (int lane = first; lane < std::min(first + states.readsPerWord, states.reads); ++lane) {
                const double draw = m_choices[lane].at(m_sweep * count() + rung);
                const double cost = gap * (m_hot[lane] - m_cold[lane]);
                bool swaps = cost + doubt < drawCosts.atLeast(draw);
                if (swaps == (cost - doubt > drawCosts.atMost(draw))) [[unlikely]] {
                    const double margin = -std::log(draw) - cost;
                    swaps = std::abs(margin) > doubt
                                ? margin > 0
                                : draw < swapChance(gap, exactEnergy(rung, lane), exactEnergy(rung + 1, lane));
                }
                word |= std::uint64_t{swaps} << (lane - first);
            }
            traded[first / states.readsPerWord] = word;
            accepted += std::popcount(word);
        }
        layer(rung).exchange(layer(rung + 1), std::span(traded).first(states.words));
        m_counts->offered[rung] += states.reads;
        m_counts->accepted[rung] += accepted;
    }

    std::vector<double> m_betas;
    fast::Draws m_draws;
    std::shared_ptr<SwapCounts> m_counts;
    std::vector<fast::Draws::Choices> m_choices;
    std::vector<double> m_hot;
    std::vector<double> m_cold;
    double m_rounding = 0;

    std::uint64_t m_sweep = 0;
};

class LadderChain final : public fast::LayeredChain {
public:
    LadderChain(const Plan& plan, int read, std::vector<double> betas)
        : LayeredChain(plan, read, static_cast<int>(betas.size())),
          m_ladder{std::move(betas), std::vector<int>(count())}, m_counts(count()),
          m_choices(fast::Draws(plan.seed).choices(read))
    {
        std::iota(m_ladder.origins.begin(), m_ladder.origins.end(), 0);
    }

    int sweep(double /*beta*/, std::vector<Proposal>* log) override
    {
        int flips = 0;
        for (int rung = 0; rung < count(); ++rung)
            flips += sweepLayer(rung, m_ladder.betas[rung], log);
        m_ladder.swaps.clear();
        for (int rung = firstRungOffered(m_sweep); rung + 1 < count(); rung += 2) {
            const double chance =
                swapChance(m_ladder.betas[rung + 1] - m_ladder.betas[rung], energyOf(rung), energyOf(rung + 1));
            const double draw = m_choices.at(m_sweep * count() + rung);
            m_ladder.swaps.push_back({rung, energyOf(rung), energyOf(rung + 1), chance, draw, draw < chance});
            ++m_counts.offered[rung];
            if (draw < chance) {
                ++m_counts.accepted[rung];
                exchange(rung, rung + 1);
                std::swap(m_ladder.origins[rung], m_ladder.origins[rung + 1]);
            }
        }
        ++m_sweep;
        return flips;
    }

    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<LadderChain>(*this); }
    [[nodiscard]] std::optional<double> ownBeta() const override { return m_ladder.betas.back(); }

    [[nodiscard]] std::vector<Channel> channels() const override
    {
        std::vector<Channel> all(2 * m_ladder.betas.size());
        for (int rung = 0; rung < count(); ++rung) {
            all[rung] = {energyChannel(rung), energyOf(rung)};
            all[count() + m_ladder.origins[rung]] = {rungChannel(m_ladder.origins[rung]), rung + 1.0};
        }
        return all;
    }

    [[nodiscard]] Insight insight() const override
    {
        LadderInsight ladder = m_ladder;
        ladder.swapRates = m_counts.rates();
        return ladder;
    }

private:
    LadderInsight m_ladder;
    SwapCounts m_counts;
    fast::Draws::Choices m_choices;
    std::uint64_t m_sweep = 0;
};

class Tempering final : public Method {
public:
    Tempering()
        : Method({.choice = {"tempering", translatable("Parameter", "Tempering")},
                  .account =
                      translatable("Parameter", "It follows no schedule. Each rung keeps its own β, and neighbours "
                                                "trade their states. A pair that seldom swaps cuts the ladder in two."),
                  .control = Control::Ladder})
    {
    }

    [[nodiscard]] std::vector<Parameter> parameters() const override
    {
        return {
            replicasParameter(),
            chosenParameter(
                "hot-beta", translatable("Parameter", "Hottest β"),
                translatable("Parameter", "The ladder's hottest rung. It is chosen where the model begins to melt."),
                1e-290),
            chosenParameter(
                "cold-beta", translatable("Parameter", "Coldest β"),
                translatable("Parameter", "The ladder's coldest rung. It is chosen where the model has nearly frozen."),
                1e-290)};
    }

    [[nodiscard]] const char* objection(const MethodChoice& own) const override
    {
        return own["hot-beta"] > own["cold-beta"].value_or(INFINITY)
                   ? translatable("Parameter", "The ladder's hot end must have the lower beta.")
                   : nullptr;
    }

    [[nodiscard]] int layers(const MethodChoice& own) const override { return replicasIn(own); }

    [[nodiscard]] std::vector<double> betasOfLayers(const MethodChoice& chosen) const override
    {
        return betaSteps(Schedule::between({chosen["hot-beta"].value(), chosen["cold-beta"].value()}), {},
                         replicasIn(chosen));
    }

    [[nodiscard]] std::optional<MethodChoice> chosenFor(const MethodChoice& own, const Plan& plan,
                                                        const std::stop_token& stop) const override
    {
        if (own["hot-beta"] && own["cold-beta"])
            return own;
        const std::optional<Activity> activity = activityOf(plan, stop);
        if (!activity)
            return std::nullopt;
        MethodChoice chosen = own;
        chosen.values.try_emplace("hot-beta", std::min(activity->betaAt(0.25), own["cold-beta"].value_or(INFINITY)));
        chosen.values.try_emplace("cold-beta", std::max(activity->betaAt(0.01), *chosen["hot-beta"]));
        return chosen;
    }

    bool sample(const Settings& settings, const Plan& plan, const ReadSink& sink,
                const SampleOptions& options) const override
    {
        checkPlan(plan);
        const std::optional<MethodChoice> chosen = chosenFor(settings.method, plan, options.stop);
        if (!chosen)
            return false;
        const std::vector<double> betas = betasOfLayers(*chosen);
        const Plan ofLayers = layerPlan(plan, std::ranges::max(betas));
        const auto model = std::make_shared<const fast::LaneModel>(plan.model);
        std::mutex mutex;
        std::vector<std::shared_ptr<SwapCounts>> shares;
        const auto makeBatch = [&] {
            const auto share = std::make_shared<SwapCounts>(betas.size());
            auto batch = std::make_unique<LadderBatch>(model, ofLayers, betas, share);
            const std::scoped_lock lock(mutex);
            shares.push_back(share);
            return batch;
        };
        const bool isComplete = fast::sampleBatches(plan, makeBatch, sink, options);
        SwapCounts all(betas.size());
        for (const auto& share : shares) {
            std::ranges::transform(all.offered, share->offered, all.offered.begin(), std::plus());
            std::ranges::transform(all.accepted, share->accepted, all.accepted.begin(), std::plus());
        }
        if (options.swapRates)
            *options.swapRates = all.rates();
        return isComplete;
    }

    [[nodiscard]] std::unique_ptr<Chain> replay(const Settings& settings, const Plan& plan, int read,
                                                const ReadOrigin& /*origin*/) const override
    {
        checkPlan(plan);
        return std::make_unique<LadderChain>(layerPlan(plan, 0), read,
                                             betasOfLayers(*chosenFor(settings.method, plan, {})));
    }
};

} // namespace

/// Parallel tempering: a state on each rung of a ladder of betas. A read ends with the lowest of them.
const Method& tempering()
{
    static const Tempering method;
    return method;
}

} // namespace annealscope
