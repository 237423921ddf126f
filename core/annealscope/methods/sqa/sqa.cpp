#include "annealscope/methods/sqa/sqa.h"

#include "annealscope/methods/replicas.h"
#include "annealscope/sampling/fast/fast_engine.h"
#include "annealscope/sampling/fast/layers.h"
#include "annealscope/settings/settings.h"

namespace annealscope {
namespace {

/// Of settings that have all been chosen. Sweeps count from 0.
SliceInsight fieldAt(const SimulatedQuantumAnnealing& method, int sweep, int sweeps)
{
    const double share = sweeps > 1 ? std::min(1.0, static_cast<double>(sweep) / (sweeps - 1)) : 1;
    const double gamma = std::lerp(*method.firstGamma, *method.lastGamma, share);
    const double sliceBeta = *method.beta / method.replicas;
    // With no field the slices are locked together. At this least one, a bit leaves both neighbours one time in 10^12.
    constexpr double leastArgument = 1e-6;
    return {sliceBeta, gamma, -2 * std::log(std::tanh(std::max(sliceBeta * gamma, leastArgument))) / sliceBeta};
}

class SliceBatch final : public fast::LayeredBatch {
public:
    SliceBatch(const std::shared_ptr<const fast::LaneModel>& model, const Plan& plan,
               const SimulatedQuantumAnnealing& method, int sweeps)
        : LayeredBatch(model, plan, method.replicas, true), m_method(method), m_sweeps(sweeps)
    {
    }

    void start(int firstRead) override
    {
        LayeredBatch::start(firstRead);
        m_sweep = 0;
    }

    void sweep(double /*beta*/) override
    {
        const SliceInsight field = fieldAt(m_method, m_sweep++, m_sweeps);
        for (int slice = 0; slice < count(); ++slice) {
            layer(slice).setPull({&layer((slice + count() - 1) % count()).current(),
                                  &layer((slice + 1) % count()).current(), field.coupling});
            layer(slice).sweep(field.sliceBeta);
        }
    }

private:
    SimulatedQuantumAnnealing m_method;
    int m_sweeps;
    int m_sweep = 0;
};

class SliceChain final : public fast::LayeredChain {
public:
    SliceChain(const Plan& plan, int read, const SimulatedQuantumAnnealing& method, int sweeps)
        : LayeredChain(plan, read, method.replicas), m_method(method), m_sweeps(sweeps),
          m_field(fieldAt(method, 0, sweeps))
    {
    }

    int sweep(double /*beta*/, std::vector<Proposal>* log) override
    {
        m_field = fieldAt(m_method, m_sweep++, m_sweeps);
        int flips = 0;
        for (int slice = 0; slice < count(); ++slice)
            flips += sweepLayer(
                slice, m_field.sliceBeta, log,
                {&stateOf((slice + count() - 1) % count()), &stateOf((slice + 1) % count()), m_field.coupling});
        return flips;
    }

    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<SliceChain>(*this); }
    [[nodiscard]] std::optional<double> ownBeta() const override { return m_method.beta; }
    [[nodiscard]] Insight insight() const override { return m_field; }

    [[nodiscard]] std::vector<Channel> channels() const override
    {
        std::vector<Channel> all{{"gamma", m_field.gamma}};
        for (int slice = 0; slice < count(); ++slice)
            all.push_back({energyChannel(slice), energyOf(slice)});
        return all;
    }

private:
    SimulatedQuantumAnnealing m_method;
    int m_sweeps;
    int m_sweep = 0;
    SliceInsight m_field;
};

} // namespace

std::vector<Parameter> SimulatedQuantumAnnealing::parameters()
{
    using Self = SimulatedQuantumAnnealing;
    const auto member = [](auto Self::* pointer) {
        return Accessor::of([pointer](auto& settings) -> auto& { return std::get<Self>(settings.method).*pointer; });
    };
    return {
        replicasParameter(member(&Self::replicas)),
        chosenParameter("beta", translatable("Parameter", "β"),
                        translatable("Parameter", "The inverse temperature. It is chosen so that each slice, which "
                                                  "feels its share of it, is about to freeze."),
                        member(&Self::beta), 1e-290),
        chosenParameter(
            "first-gamma", translatable("Parameter", "First Γ"),
            translatable(
                "Parameter",
                "The transverse field at the start. It is chosen so that the slices are almost free of each other."),
            member(&Self::firstGamma), 0),
        chosenParameter(
            "last-gamma", translatable("Parameter", "Last Γ"),
            translatable("Parameter", "The transverse field at the end. At 0 the slices are locked together."),
            member(&Self::lastGamma), 0)};
}

std::optional<SimulatedQuantumAnnealing> SimulatedQuantumAnnealing::chosenFor(const Plan& plan,
                                                                              const std::stop_token& stop) const
{
    SimulatedQuantumAnnealing chosen = *this;
    if (!beta) {
        const auto survey = surveyOf(plan);
        const Activity* activity = survey->activity(stop);
        if (!activity)
            return std::nullopt;
        chosen.beta = toThreeDigits(replicas * activity->betaAt(0.1));
    }
    chosen.firstGamma = firstGamma.value_or(toThreeDigits(1.75 * replicas / *chosen.beta));
    chosen.lastGamma = lastGamma.value_or(0);
    return chosen;
}

bool SimulatedQuantumAnnealing::sample(Engine /*engine*/, const Plan& plan, const ReadSink& sink,
                                       const SampleOptions& options) const
{
    checkPlan(plan);
    const auto chosen = chosenFor(plan, options.stop);
    if (!chosen)
        return false;
    const Plan ofLayers = layerPlan(plan, *chosen->beta / replicas);
    const auto model = std::make_shared<const fast::LaneModel>(plan.model);
    const auto sweeps = static_cast<int>(plan.betas.size());
    return fast::sampleBatches(
        plan, [&] { return std::make_unique<SliceBatch>(model, ofLayers, *chosen, sweeps); }, sink, options);
}

std::unique_ptr<Chain> SimulatedQuantumAnnealing::replay(Engine /*engine*/, const Plan& plan, int read,
                                                         const ReadOrigin& /*origin*/) const
{
    checkPlan(plan);
    return std::make_unique<SliceChain>(layerPlan(plan, 0), read, *chosenFor(plan),
                                        static_cast<int>(plan.betas.size()));
}

} // namespace annealscope
