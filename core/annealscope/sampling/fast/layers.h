#pragma once

#include "annealscope/sampling/fast/batch.h"
#include "annealscope/sampling/fast/scalar_chain.h"

// What tempering and SQA share. Their reads have several states each, called layers: the rungs of a ladder, or the
// slices of a ring. A batch has a KernelBatch for each layer, in which a read always has the same lane, and a replay
// has a ScalarChain for each. The method decides each layer's beta, and how the layers act on each other.

namespace annealscope::fast {

/// A batch of reads that have several layers each. A read ends with its layer of lowest energy.
class LayeredBatch : public Batch {
public:
    [[nodiscard]] int width() const final { return m_layers.front()->width(); }
    void start(int firstRead) override;
    /// The statistics are those of the last layer.
    void gather(SweepStatistics& statistics, int row) final { m_layers.back()->gather(statistics, row); }
    [[nodiscard]] BatchStates states() const final;

protected:
    /// The plan must outlive it.
    LayeredBatch(const std::shared_ptr<const LaneModel>& model, const Plan& plan, int count, bool arePulled);

    [[nodiscard]] int count() const { return static_cast<int>(m_layers.size()); }
    [[nodiscard]] KernelBatch& layer(int index) const { return *m_layers[index]; }
    /// The energy of one lane of a layer, rounded exactly as the replay rounds it.
    [[nodiscard]] double exactEnergy(int index, int lane) const;

private:
    const Qubo& m_model;
    std::vector<std::unique_ptr<KernelBatch>> m_layers;
};

/// The replay of one read of a LayeredBatch. Its state is its layer of lowest energy.
class LayeredChain : public Chain {
public:
    [[nodiscard]] const State& state() const final;
    [[nodiscard]] std::vector<StateView> layers() const final;

protected:
    LayeredChain(const Plan& plan, int read, int count);

    [[nodiscard]] int count() const { return static_cast<int>(m_layers.size()); }
    [[nodiscard]] const State& stateOf(int index) const { return m_layers[index].state(); }
    [[nodiscard]] double energyOf(int index) const { return m_energies[index]; }
    int sweepLayer(int index, double beta, std::vector<Proposal>* log, const Pull<State>& pull = {});
    void exchange(int first, int second);

private:
    std::shared_ptr<const Qubo> m_model;
    std::vector<ScalarChain> m_layers;
    std::vector<double> m_energies;
};

} // namespace annealscope::fast
