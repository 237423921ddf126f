#pragma once

#include "annealscope/sampling/fast/batch.h"
#include "annealscope/sampling/fast/scalar_chain.h"

namespace annealscope::fast {

/// The layers of a batch of reads that have several states each. A read ends with its lowest.
class LayeredBatch : public Batch {
public:
    [[nodiscard]] int width() const final { return m_layers.front()->width(); }
    void start(int firstRead) override;
    /// Of the last layer.
    void gather(SweepStatistics& statistics, int row) final { m_layers.back()->gather(statistics, row); }
    [[nodiscard]] BatchStates states() const final;

protected:
    /// The plan must outlive it.
    LayeredBatch(const std::shared_ptr<const LaneModel>& model, const Plan& plan, int count, bool arePulled);

    [[nodiscard]] int count() const { return static_cast<int>(m_layers.size()); }
    [[nodiscard]] KernelBatch& layer(int index) const { return *m_layers[index]; }
    /// As the replay computes it.
    [[nodiscard]] double exactEnergy(int index, int lane) const;

private:
    const Qubo& m_model;
    std::vector<std::unique_ptr<KernelBatch>> m_layers;
};

/// One such read in plain code.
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
