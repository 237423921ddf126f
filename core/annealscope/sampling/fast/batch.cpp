#include "annealscope/sampling/fast/batch.h"

#include "annealscope/sampling/fast/scalar_chain.h"

#include <bit>
#include <cassert>
#include <numbers>
#include <numeric>
#include <utility>

// The kernels keep vectors in arrays, which vectors of no fixed size do not allow. SSSE3 without
// SSE4 is too rare to be worth its compile time.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#ifdef __aarch64__
// Every AArch64 processor has NEON, so this turns the choice at run time off. Highway 1.0.3 would otherwise use NEON
// only where the crypto extension is present too.
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "annealscope/sampling/fast/batch.cpp"
#include <hwy/foreach_target.h> // compiles this file once for each instruction set

#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR
#include "annealscope/sampling/fast/vector_batch-inl.h"

#include "annealscope/sampling/fast/paged_table-inl.h"

#include "annealscope/sampling/fast/narrow_chance-inl.h"
#include "annealscope/sampling/fast/product_table-inl.h"
#include "annealscope/sampling/fast/threshold_table-inl.h"

#include "annealscope/sampling/fast/estimating_batch-inl.h"
#include "annealscope/sampling/fast/fields-inl.h"
#include "annealscope/sampling/fast/narrow_batch-inl.h"
#include "annealscope/sampling/fast/table_batch-inl.h"
#endif

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR

/// The quickest kernel that suits the model, the plan and the role. All of them give the same reads.
std::unique_ptr<KernelBatch> makeTargetKernel(const std::shared_ptr<const LaneModel>& model, const Plan& plan,
                                              LayerRole role)
{
    using enum LayerRole::Force;
    if (model->kernel() == Kernel::RuleTable
        && (role.force == None || (role.force == Neighbours && ThresholdTable::canBePulled(*model))))
        return std::make_unique<TableBatch<ThresholdTable>>(model, plan, role);
    if (model->kernel() == Kernel::RuleProduct && role.force == None && plan.acceptance == Acceptance::Metropolis)
        return std::make_unique<TableBatch<ProductTable>>(model, plan, role);
    if (model->narrowing() && model->narrowing()->suits(*model, plan)
        && model->narrowing()->holdsTiltsOf(role.tiltStrength)) {
        if (model->countsRules())
            return std::make_unique<NarrowBatch<true>>(model, plan, role);
        return std::make_unique<NarrowBatch<false>>(model, plan, role);
    }
    switch (model->kernel()) {
    case Kernel::RuleTable:
    case Kernel::RuleProduct:
    case Kernel::RuleWeighted: return std::make_unique<EstimatingBatch<RuleFields>>(model, plan, role);
    case Kernel::Pairs8:
    case Kernel::Pairs16: return std::make_unique<EstimatingBatch<WholeFields<std::uint16_t>>>(model, plan, role);
    case Kernel::Pairs32: return std::make_unique<EstimatingBatch<WholeFields<std::int32_t>>>(model, plan, role);
    case Kernel::PairsReal: break;
    }
    return std::make_unique<EstimatingBatch<RealFields>>(model, plan, role);
}

#else

/// A batch of one read, run by ScalarChain, for a processor without vectors.
class SingleRead final : public KernelBatch {
public:
    SingleRead(std::shared_ptr<const LaneModel> model, const Plan& plan, LayerRole role)
        : m_model(std::move(model)), m_plan(plan), m_role(role)
    {
    }

    [[nodiscard]] int width() const override { return 1; }
    void start(int firstRead) override
    {
        m_chain.emplace(m_model, m_plan, firstRead, m_role.number);
        m_flips = 0;
        publish();
    }
    void sweep(double beta) override
    {
        State before;
        State after;
        if (m_pull.before) {
            before.assign(m_pull.before->bits.begin(), m_pull.before->bits.end());
            after.assign(m_pull.after->bits.begin(), m_pull.after->bits.end());
        }
        m_flips =
            m_chain->sweep(beta, nullptr, {m_pull.before ? &before : nullptr, &after, m_pull.strength, m_pull.tilts});
        publish();
    }
    void energies(std::span<double> found) override { found[0] = m_model->qubo().energy(m_chain->state()); }
    void gather(SweepStatistics& statistics, int row) override
    {
        statistics.addState(row, m_chain->state(), m_model->qubo().energy(m_chain->state()), m_flips);
    }
    [[nodiscard]] const BatchStates& current() const override { return m_states; }
    void setPull(const Pull<BatchStates>& pull) override { m_pull = pull; }
    void exchange(KernelBatch& other, std::span<const std::uint64_t> lanes) override
    {
        if (auto& twin = static_cast<SingleRead&>(other); lanes.front() != 0) {
            m_chain->exchange(*twin.m_chain);
            std::swap(m_states, twin.m_states);
        }
    }

private:
    void publish() { m_states.bits.assign(m_chain->state().begin(), m_chain->state().end()); }

    std::shared_ptr<const LaneModel> m_model;
    const Plan& m_plan;
    LayerRole m_role;
    std::optional<ScalarChain> m_chain;
    BatchStates m_states{.reads = 1};
    Pull<BatchStates> m_pull;
    int m_flips = 0;
};

std::unique_ptr<KernelBatch> makeTargetKernel(const std::shared_ptr<const LaneModel>& model, const Plan& plan,
                                              LayerRole role)
{
    return std::make_unique<SingleRead>(model, plan, role);
}

#endif

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace annealscope::fast {

#ifdef ANNEALSCOPE_HIGHWAY_HEADERS_ONLY
// Highway's own choice of target is in its shared library, which a wheel cannot count on.
std::unique_ptr<KernelBatch> makeKernelBatch(const std::shared_ptr<const LaneModel>& model, const Plan& plan,
                                             LayerRole role)
{
    using Maker = decltype(&makeKernelBatch);
    Maker make = &HWY_STATIC_DISPATCH(makeTargetKernel);
#if HWY_ARCH_X86
    const bool hasSse4 =
        __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("aes") && __builtin_cpu_supports("pclmul");
    const bool hasAvx2 =
        hasSse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    const bool hasAvx3 = hasAvx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq")
                         && __builtin_cpu_supports("avx512bw");
    // A target that was not compiled is null.
    for (const auto& [isThere, maker] : {std::pair<bool, Maker>(hasSse4, HWY_CHOOSE_SSE4(makeTargetKernel)),
                                         std::pair<bool, Maker>(hasAvx2, HWY_CHOOSE_AVX2(makeTargetKernel)),
                                         std::pair<bool, Maker>(hasAvx3, HWY_CHOOSE_AVX3(makeTargetKernel))})
        make = isThere && maker ? maker : make;
#endif
    return make(model, plan, role);
}
#else
HWY_EXPORT(makeTargetKernel);

std::unique_ptr<KernelBatch> makeKernelBatch(const std::shared_ptr<const LaneModel>& model, const Plan& plan,
                                             LayerRole role)
{
    return HWY_DYNAMIC_DISPATCH(makeTargetKernel)(model, plan, role);
}
#endif

} // namespace annealscope::fast
#endif
