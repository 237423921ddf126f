#include "annealscope/methods/given_reads.h"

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

} // namespace

bool GivenReads::sample(Engine /*engine*/, const Plan& plan, const ReadSink& sink, const SampleOptions& options)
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

std::unique_ptr<Chain> GivenReads::replay(Engine /*engine*/, const Plan& plan, int read, const ReadOrigin& /*origin*/)
{
    return std::make_unique<StillChain>(plan.starts->at(read));
}

} // namespace annealscope
