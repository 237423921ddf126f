#include "annealscope/sampling/fast/layers.h"

#include <algorithm>
#include <cassert>

namespace annealscope::fast {

LayeredBatch::LayeredBatch(const std::shared_ptr<const LaneModel>& model, const Plan& plan, int count, bool arePulled)
    : m_model(model->qubo())
{
    assert(count > 0);
    for (int number = 1; number <= count; ++number)
        m_layers.push_back(
            makeKernelBatch(model, plan, {number, arePulled ? LayerRole::Force::Neighbours : LayerRole::Force::None}));
}

void LayeredBatch::start(int firstRead)
{
    for (const auto& each : m_layers)
        each->start(firstRead);
}

double LayeredBatch::exactEnergy(int index, int lane) const
{
    State state(m_model.size());
    layer(index).current().unpack(lane, state);
    return m_model.energy(state);
}

BatchStates LayeredBatch::states() const
{
    BatchStates lowest = layer(0).current();
    std::vector<double> energies(count());
    for (int lane = 0; lane < lowest.reads; ++lane) {
        for (int index = 0; index < count(); ++index)
            energies[index] = exactEnergy(index, lane);
        const BatchStates& source = m_layers[std::ranges::min_element(energies) - energies.begin()]->current();
        const std::uint64_t mask = std::uint64_t{1} << (lane % lowest.readsPerWord);
        for (std::size_t word = lane / lowest.readsPerWord; word < lowest.bits.size(); word += lowest.words)
            lowest.bits[word] ^= (lowest.bits[word] ^ source.bits[word]) & mask;
    }
    return lowest;
}

LayeredChain::LayeredChain(const Plan& plan, int read, int count) : m_model(plan.model)
{
    assert(count > 0);
    const auto lanes = std::make_shared<const LaneModel>(plan.model);
    for (int number = 1; number <= count; ++number)
        m_energies.push_back(m_model->energy(m_layers.emplace_back(lanes, plan, read, number).state()));
}

const State& LayeredChain::state() const
{
    return m_layers[std::ranges::min_element(m_energies) - m_energies.begin()].state();
}

std::vector<StateView> LayeredChain::layers() const
{
    std::vector<StateView> views(m_layers.size());
    std::ranges::transform(m_layers, views.begin(), [](const ScalarChain& layer) { return StateView(layer.state()); });
    return views;
}

int LayeredChain::sweepLayer(int index, double beta, std::vector<Proposal>* log, const Pull<State>& pull)
{
    assert(index >= 0 && index < count());
    const int flips = m_layers[index].sweep(beta, log, pull);
    if (flips > 0)
        m_energies[index] = m_model->energy(stateOf(index));
    for (Proposal& proposal : log ? std::span(*log).last(m_model->size()) : std::span<Proposal>())
        proposal.variable += index * m_model->size();
    return flips;
}

void LayeredChain::exchange(int first, int second)
{
    m_layers[first].exchange(m_layers[second]);
    std::swap(m_energies[first], m_energies[second]);
}

} // namespace annealscope::fast
