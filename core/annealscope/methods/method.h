#pragma once

#include "annealscope/settings/parameter.h"

namespace annealscope {

/// One way to make a run's reads. It holds no state: its settings come with each call.
///
/// Its flags, its keys in files, its place in races, its description and its plot all follow from what it declares.
class Method {
public:
    /// The plot that shows what steers a read.
    enum class Control : std::uint8_t {
        None,
        Temperature, ///< Of the plan, or else the chain's ownBeta().
        Ladder,      ///< Each state's path over the rungs, from the chain's rungChannel()s.
        Field,       ///< The chain's channel "gamma".
        Weights      ///< The chain's channels "temperature" and "mean_weight".
    };

    struct Declaration {
        Choice choice;
        const char* account = ""; ///< A sentence or two on how it searches, for the translators.
        /// True if it goes by the plan's betas. Otherwise those are all 0, and only count its sweeps.
        bool followsSchedule = false;
        Control control = Control::None;
        /// False if it keeps the constraints apart from the objective, so that no penalty or encoding plays a part.
        bool searchesQubo = true;
        int usualReads = Settings().reads;
    };

    explicit Method(const Declaration& declaration) : declared(declaration) {}
    virtual ~Method() = default;

    const Declaration declared;

    [[nodiscard]] virtual std::vector<Parameter> parameters() const { return {}; }
    /// Why these values of its settings cannot go together, for the translators. Null if they can.
    [[nodiscard]] virtual const char* objection(const MethodChoice& /*own*/) const { return nullptr; }
    /// How many states one read keeps. A race divides the sweeps by this, so that all methods make as many proposals.
    [[nodiscard]] virtual int layers(const MethodChoice& /*own*/) const { return 1; }
    /// The proposals of one sweep, in a model of so many bits. Its settings must have been chosen.
    [[nodiscard]] virtual double proposalsPerSweep(const MethodChoice& chosen, int bits) const
    {
        return 1.0 * layers(chosen) * bits;
    }
    /// For a method whose layers have betas of their own. Its settings must have been chosen.
    [[nodiscard]] virtual std::vector<double> betasOfLayers(const MethodChoice& /*chosen*/) const { return {}; }
    /// With the settings filled in that were left to the model. Nothing if it is stopped.
    [[nodiscard]] virtual std::optional<MethodChoice> chosenFor(const MethodChoice& own, const Plan& /*plan*/,
                                                                const std::stop_token& /*stop*/) const
    {
        return own;
    }

    // These three are described in engines/engine.h. A replay must repeat exactly what sample() did.
    virtual bool sample(const Settings& settings, const Plan& plan, const ReadSink& sink,
                        const SampleOptions& options) const = 0;
    [[nodiscard]] virtual std::optional<ReadOrigin> originInAdvance(const Settings& /*settings*/, const Plan& /*plan*/,
                                                                    int /*read*/) const
    {
        return ReadOrigin();
    }
    [[nodiscard]] virtual std::unique_ptr<Chain> replay(const Settings& settings, const Plan& plan, int read,
                                                        const ReadOrigin& origin) const = 0;
};

} // namespace annealscope
