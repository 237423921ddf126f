// Simulated quantum annealing: path-integral Monte Carlo for H = E - gamma * sum of sigma_x (Martonak, Santoro and
// Tosatti, Phys. Rev. B 66, 2002).
//
// Trotter's formula turns the quantum system into a ring of P classical copies, the slices. Each feels beta / P, and
// each bit is coupled to itself in the two slices beside it. As gamma falls that coupling grows, until all slices
// hold one state. Nothing quantum happens here: it is Metropolis's rule on a model P times as large.
//
// SliceBatch samples: each slice is a batch of the fast engine, which is told the bits of its two neighbours.
// SliceChain replays one read with a scalar chain for each slice, and the same draws.

#include "annealscope/methods/method.h"
#include "annealscope/methods/replicas.h"
#include "annealscope/sampling/fast/fast_engine.h"
#include "annealscope/sampling/fast/layers.h"

namespace annealscope {
namespace {

/// The method's settings, once they have all been chosen.
struct Ring {
    explicit Ring(const MethodChoice& chosen)
        : replicas(replicasIn(chosen)), beta(chosen["beta"].value()), firstGamma(chosen["first-gamma"].value()),
          lastGamma(chosen["last-gamma"].value())
    {
    }

    int replicas;
    double beta;
    double firstGamma;
    double lastGamma;
};

/// Of settings that have all been chosen. Sweeps count from 0.
SliceInsight fieldAt(const Ring& ring, int sweep, int sweeps)
{
    const double share = sweeps > 1 ? std::min(1.0, static_cast<double>(sweep) / (sweeps - 1)) : 1;
    const double gamma = std::lerp(ring.firstGamma, ring.lastGamma, share);
    const double sliceBeta = ring.beta / ring.replicas;
    // With no field the slices are locked together. At this least one, a bit leaves both neighbours one time in 10^12.
    constexpr double leastArgument = 1e-6;
    return {sliceBeta, gamma, -2 * std::log(std::tanh(std::max(sliceBeta * gamma, leastArgument))) / sliceBeta};
}

class SliceBatch final : public fast::LayeredBatch {
public:
    SliceBatch(const std::shared_ptr<const fast::LaneModel>& model, const Plan& plan, const Ring& ring, int sweeps)
        : LayeredBatch(model, plan, ring.replicas, true), m_ring(ring), m_sweeps(sweeps)
    {
    }

    void start(int firstRead) override
    {
        LayeredBatch::start(firstRead);
        m_sweep = 0;
    }

    void sweep(double /*beta*/) override
    {
        const SliceInsight field = fieldAt(m_ring, m_sweep++, m_sweeps);
        for (int slice = 0; slice < count(); ++slice) {
            layer(slice).setPull({&layer((slice + count() - 1) % count()).current(),
                                  &layer((slice + 1) % count()).current(), field.coupling});
            layer(slice).sweep(field.sliceBeta);
        }
    }

private:
    Ring m_ring;
    int m_sweeps;
    int m_sweep = 0;
};

class SliceChain final : public fast::LayeredChain {
public:
    SliceChain(const Plan& plan, int read, const Ring& ring, int sweeps)
        : LayeredChain(plan, read, ring.replicas), m_ring(ring), m_sweeps(sweeps), m_field(fieldAt(ring, 0, sweeps))
    {
    }

    int sweep(double /*beta*/, std::vector<Proposal>* log) override
    {
        m_field = fieldAt(m_ring, m_sweep++, m_sweeps);
        int flips = 0;
        for (int slice = 0; slice < count(); ++slice)
            flips += sweepLayer(
                slice, m_field.sliceBeta, log,
                {&stateOf((slice + count() - 1) % count()), &stateOf((slice + 1) % count()), m_field.coupling});
        return flips;
    }

    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<SliceChain>(*this); }
    [[nodiscard]] std::optional<double> ownBeta() const override { return m_ring.beta; }
    [[nodiscard]] Insight insight() const override { return m_field; }

    [[nodiscard]] std::vector<Channel> channels() const override
    {
        std::vector<Channel> all{{"gamma", m_field.gamma}};
        for (int slice = 0; slice < count(); ++slice)
            all.push_back({energyChannel(slice), energyOf(slice)});
        return all;
    }

private:
    Ring m_ring;
    int m_sweeps;
    int m_sweep = 0;
    SliceInsight m_field;
};

class SimulatedQuantumAnnealing final : public Method {
public:
    SimulatedQuantumAnnealing()
        : Method({.choice = {"sqa", translatable("Parameter", "Quantum (SQA)")},
                  .account = translatable("Parameter", "A classical simulation. β stays as it is while the transverse "
                                                       "field Γ falls, and that pulls the slices together."),
                  .control = Control::Field})
    {
    }

    [[nodiscard]] std::vector<Parameter> parameters() const override
    {
        Parameter beta =
            chosenParameter("beta", translatable("Parameter", "β"),
                            translatable("Parameter", "The inverse temperature. It is chosen so that each slice, which "
                                                      "feels its share of it, is about to freeze."),
                            1e-290);
        beta.scanRange = [](const ModelScales& model) {
            return std::pair(model.betas.hot * model.layers, model.betas.cold * model.layers);
        };
        Parameter first = chosenParameter(
            "first-gamma", translatable("Parameter", "First Γ"),
            translatable(
                "Parameter",
                "The transverse field at the start. It is chosen so that the slices are almost free of each other."),
            0);
        Parameter last = chosenParameter(
            "last-gamma", translatable("Parameter", "Last Γ"),
            translatable("Parameter", "The transverse field at the end. At 0 the slices are locked together."), 0);
        first.scanRange = last.scanRange = [](const ModelScales& model) {
            return std::pair(1 / model.betas.cold, 1 / model.betas.hot);
        };
        return {replicasParameter(), beta, first, last};
    }

    [[nodiscard]] int layers(const MethodChoice& own) const override { return replicasIn(own); }

    [[nodiscard]] std::optional<MethodChoice> chosenFor(const MethodChoice& own, const Plan& plan,
                                                        const std::stop_token& stop) const override
    {
        MethodChoice chosen = own;
        if (!own["beta"]) {
            const std::optional<Activity> activity = activityOf(plan, stop);
            if (!activity)
                return std::nullopt;
            chosen.values["beta"] = toThreeDigits(replicasIn(own) * activity->betaAt(0.1));
        }
        chosen.values.try_emplace("first-gamma", toThreeDigits(1.75 * replicasIn(own) / *chosen["beta"]));
        chosen.values.try_emplace("last-gamma", 0);
        return chosen;
    }

    bool sample(const Settings& settings, const Plan& plan, const ReadSink& sink,
                const SampleOptions& options) const override
    {
        checkPlan(plan);
        const std::optional<MethodChoice> chosen = chosenFor(settings.method, plan, options.stop);
        if (!chosen)
            return false;
        const Ring ring(*chosen);
        const Plan ofLayers = layerPlan(plan, ring.beta / ring.replicas);
        const auto model = std::make_shared<const fast::LaneModel>(plan.model);
        const auto sweeps = static_cast<int>(plan.betas.size());
        return fast::sampleBatches(
            plan, [&] { return std::make_unique<SliceBatch>(model, ofLayers, ring, sweeps); }, sink, options);
    }

    [[nodiscard]] std::unique_ptr<Chain> replay(const Settings& settings, const Plan& plan, int read,
                                                const ReadOrigin& /*origin*/) const override
    {
        checkPlan(plan);
        return std::make_unique<SliceChain>(layerPlan(plan, 0), read, Ring(*chosenFor(settings.method, plan, {})),
                                            static_cast<int>(plan.betas.size()));
    }
};

} // namespace

/// A classical simulation of quantum annealing, on a ring of slices. A read ends with the lowest slice.
const Method& simulatedQuantumAnnealing()
{
    static const SimulatedQuantumAnnealing method;
    return method;
}

} // namespace annealscope
