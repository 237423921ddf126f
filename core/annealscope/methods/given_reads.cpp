#include "annealscope/methods/method.h"

namespace annealscope {
namespace {

class StillChain final : public Chain {
public:
    explicit StillChain(State state) : m_state(std::move(state)) {}

    int sweep(double /*beta*/, std::vector<Proposal>* /*log*/) override { return 0; }
    [[nodiscard]] const State& state() const override { return m_state; }
    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<StillChain>(*this); }
    [[nodiscard]] int visitsPerSweep() const override { return 0; }

private:
    State m_state;
};

class GivenReads final : public Method {
public:
    GivenReads()
        : Method({.choice = {"given", translatable("Parameter", "Another sampler's reads")},
                  .account = translatable("Parameter", "They are only judged here. Nothing is sampled.")})
    {
    }

    bool sample(const Settings& /*settings*/, const Plan& plan, const ReadSink& sink,
                const SampleOptions& options) const override
    {
        checkPlan(plan);
        for (const State& state : std::span(*plan.starts).first(plan.reads)) {
            if (options.stop.stop_requested())
                return false;
            for (int row = 0; options.statistics && row < options.statistics->rowCount(); ++row)
                options.statistics->addState(row, state, plan.model->energy(state), 0);
            if (options.statistics)
                options.statistics->addReads(1);
            sink(state, {});
        }
        return true;
    }

    [[nodiscard]] std::unique_ptr<Chain> replay(const Settings& /*settings*/, const Plan& plan, int read,
                                                const ReadOrigin& /*origin*/) const override
    {
        return std::make_unique<StillChain>(plan.starts->at(read));
    }
};

} // namespace

/// Stands in for a method where another sampler has made the reads. They are the plan's start states, and never move.
const Method& givenReads()
{
    static const GivenReads method;
    return method;
}

} // namespace annealscope
