#include "annealscope/anneal/fast/batch.h"

#include "annealscope/anneal/fast/scalar_chain.h"

#include <bit>
#include <numbers>
#include <numeric>
#include <utility>

// The kernels keep vectors in arrays, which vectors of no fixed size do not allow. SSSE3 without
// SSE4 is too rare to be worth its compile time.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#ifdef __aarch64__
// Every such processor has NEON. To choose at run time, Highway 1.0.3 would ask for the crypto extension too.
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "annealscope/anneal/fast/batch.cpp"
#include <hwy/foreach_target.h> // compiles this file once for each instruction set

#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "annealscope/anneal/fast/vector_batch-inl.h"

#include "annealscope/anneal/fast/threshold_table-inl.h"

#include "annealscope/anneal/fast/estimating_batch-inl.h"
#include "annealscope/anneal/fast/fields-inl.h"
#include "annealscope/anneal/fast/table_batch-inl.h"
#endif

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR

std::unique_ptr<Batch> makeTargetBatch(const std::shared_ptr<const LaneModel>& model, const Plan& plan)
{
    switch (model->kernel()) {
    case Kernel::RuleTable: return std::make_unique<TableBatch>(model, plan);
    case Kernel::RuleWeighted: return std::make_unique<EstimatingBatch<RuleFields>>(model, plan);
    case Kernel::Pairs8: return std::make_unique<EstimatingBatch<WholeFields<std::uint8_t>>>(model, plan);
    case Kernel::Pairs16: return std::make_unique<EstimatingBatch<WholeFields<std::uint16_t>>>(model, plan);
    case Kernel::PairsReal: break;
    }
    return std::make_unique<EstimatingBatch<RealFields>>(model, plan);
}

#else

/// For a processor without vectors.
class SingleRead final : public Batch {
public:
    SingleRead(std::shared_ptr<const LaneModel> model, const Plan& plan) : m_model(std::move(model)), m_plan(plan) {}

    [[nodiscard]] int width() const override { return 1; }
    void start(int firstRead) override
    {
        m_chain.emplace(m_model, m_plan, firstRead);
        m_flips = 0;
    }
    void sweep(double beta) override { m_flips = m_chain->sweep(beta, nullptr); }
    void energies(std::span<double> found) override { found[0] = m_model->qubo().energy(m_chain->state()); }
    void gather(SweepStatistics& statistics, int row) override
    {
        statistics.addEnergies(row, std::array{m_model->qubo().energy(m_chain->state())});
        statistics.sums(row).flips += m_flips;
        const auto counts = statistics.onCounts(row);
        std::ranges::transform(counts, m_chain->state(), counts.begin(), std::plus());
    }
    [[nodiscard]] BatchStates states() const override
    {
        return {.reads = 1, .bits = {m_chain->state().begin(), m_chain->state().end()}};
    }

private:
    std::shared_ptr<const LaneModel> m_model;
    const Plan& m_plan;
    std::optional<ScalarChain> m_chain;
    int m_flips = 0;
};

std::unique_ptr<Batch> makeTargetBatch(const std::shared_ptr<const LaneModel>& model, const Plan& plan)
{
    return std::make_unique<SingleRead>(model, plan);
}

#endif

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace annealscope::fast {

HWY_EXPORT(makeTargetBatch);

std::unique_ptr<Batch> makeBatch(const std::shared_ptr<const LaneModel>& model, const Plan& plan)
{
    return HWY_DYNAMIC_DISPATCH(makeTargetBatch)(model, plan);
}

} // namespace annealscope::fast
#endif
